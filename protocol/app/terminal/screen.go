package terminal

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// ErrNoScreen tells that the terminal cannot show a full screen. Plain lines still work.
var ErrNoScreen = errors.New("this terminal cannot show the board")

// Screen plays on the whole terminal until the person quits or ctx ends, and then restores the terminal.
func (c Client) Screen(ctx context.Context) error {
	ctx, release := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer release()
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoScreen, err)
	}
	defer screen.Fini() // also under a panic
	screen.EnableMouse(tcell.MouseButtonEvents)
	a := c.newApp(ctx, screen)
	defer a.quit()
	go screen.ChannelEvents(a.events, a.ctx.Done())
	a.run()
	return nil
}

// app is a running screen. Each of its pages is a method that returns when the person leaves the page.
type app struct {
	voice
	client Client
	ctx    context.Context
	quit   context.CancelFunc
	screen tcell.Screen
	colour bool
	// second scales every pause, and idle is called before the app waits for the person. Tests set both.
	second time.Duration
	idle   func()

	events  chan tcell.Event
	pending []input // typed while the table was busy
	pressed bool    // the mouse button is down
	page    func(*paint.Canvas)
	canvas  *paint.Canvas

	state   schema.State
	log     []string
	refusal string
	// last is the computer's turn, until the person has answered it.
	last []schema.Step
}

func (c Client) newApp(ctx context.Context, screen tcell.Screen) *app {
	if screen.CharacterSet() != "UTF-8" && c.Language == lang.Russian {
		c.Language = lang.English // its letters have no plain twins
	}
	a := &app{voice: c.speak(), client: c, screen: screen, second: time.Second, idle: func() {}, events: make(chan tcell.Event, 64), page: func(*paint.Canvas) {}}
	a.ctx, a.quit = context.WithCancel(ctx)
	a.colour = screen.Colors() >= 256 && screen.CharacterSet() == "UTF-8"
	for letter, plain := range map[rune]string{'ş': "s", 'ç': "c", 'ü': "u", 'ı': "i", 'ğ': "g", 'ö': "o", 'â': "a", 'İ': "I", 'Ş': "S", 'Ç': "C", 'Ü': "U", 'Ö': "O", '…': "~"} {
		screen.RegisterRuneFallback(letter, plain)
	}
	return a
}

func (a *app) running() bool { return a.ctx.Err() == nil }

// input is a key or a click. The zero value is neither: the wait ended for another reason.
type input struct {
	key    tcell.Key
	letter rune
	click  *image.Point
}

func (in input) confirms() bool { return in.key == tcell.KeyEnter || in.letter == ' ' }

func (in input) cancels() bool { return in.key == tcell.KeyEscape || in.is('q') }

// is reports whether the input is a command's letter, on either keyboard layout.
func (in input) is(letter rune) bool { return latinKey(in.letter) == letter }

// origin centres the canvas on a larger terminal.
func (a *app) origin() image.Point {
	width, height := a.screen.Size()
	return image.Pt(max(width-paint.Width, 0)/2, max(height-paint.Height, 0)/2)
}

// paint draws the page, without showing it yet.
func (a *app) paint() {
	a.canvas = paint.NewCanvas(a.colour)
	if width, height := a.screen.Size(); width < paint.Width || height < paint.Height {
		for y, line := range paint.Wrap(a.say("The window is %dx%d. Please make it %dx%d or larger.", width, height, paint.Width, paint.Height), max(width, 1)) {
			a.canvas.Text(0, y, paint.Strong(), line)
		}
	} else {
		a.page(a.canvas)
	}
}

// read shows the page, and waits for a key or a click.
func (a *app) read() input {
	if len(a.pending) == 0 {
		a.idle()
	}
	if len(a.pending) > 0 {
		a.paint() // a click and the arrows go by what is drawn
		in := a.pending[0]
		a.pending = a.pending[1:]
		return in
	}
	return a.await(nil)
}

// await shows the page, and waits for a key or a click, or until done is closed or the app quits.
func (a *app) await(done <-chan struct{}) input {
	for a.running() {
		a.paint()
		a.canvas.Show(a.screen, a.origin())
		select {
		case <-a.ctx.Done():
		case <-done:
			return input{}
		case event := <-a.events:
			if in := a.translate(event); in != (input{}) {
				return in
			}
		}
	}
	return input{}
}

func (a *app) translate(event tcell.Event) input {
	switch event := event.(type) {
	case nil, *tcell.EventError: // the terminal has gone
		a.quit()
	case *tcell.EventResize:
		a.screen.Sync()
	case *tcell.EventMouse:
		wasPressed := a.pressed
		if a.pressed = event.Buttons()&tcell.ButtonPrimary != 0; a.pressed && !wasPressed {
			return input{click: new(image.Pt(event.Position()).Sub(a.origin()))}
		}
	case *tcell.EventKey:
		switch event.Key() {
		case tcell.KeyCtrlC, tcell.KeyCtrlD:
			a.quit()
		case tcell.KeyCtrlL:
			a.screen.Sync()
		case tcell.KeyRune:
			return input{key: tcell.KeyRune, letter: event.Rune()}
		default:
			return input{key: event.Key()}
		}
	}
	return input{}
}

// pause shows the page for some hundredths of a second. A key cuts it short, and is kept for the next read.
func (a *app) pause(hundredths int) {
	if len(a.pending) > 0 {
		return
	}
	over, cancel := context.WithTimeout(a.ctx, a.second*time.Duration(hundredths)/100)
	defer cancel()
	if in := a.await(over.Done()); in != (input{}) {
		a.pending = append(a.pending, in)
	}
}

// send carries out a command while the screen stays alive. Esc hurries a search.
func (a *app) send(words []string) schema.Answer {
	var answer schema.Answer
	var panicked any
	done, hurry := make(chan struct{}), make(chan struct{}, 1)
	go func() {
		defer close(done)
		defer func() { panicked = recover() }() // it goes on below, where the terminal is restored
		answer = a.client.send(a.ctx, hurry, words)
	}()
	for a.client.Table.Searches(words) {
		in := a.await(done)
		if in == (input{}) {
			break
		} else if in.key != tcell.KeyEscape {
			a.pending = append(a.pending, in)
		} else if len(hurry) == 0 {
			hurry <- struct{}{}
		}
	}
	if <-done; panicked != nil {
		panic(panicked)
	}
	return answer
}

// do carries out a command, plays its events on the board, and takes the new state.
func (a *app) do(action schema.Action, args ...string) schema.Answer {
	return a.take(a.send(command(action, args...)))
}

func (a *app) take(answer schema.Answer) schema.Answer {
	a.follow(answer.State)
	a.refusal = ""
	if answer.Error != nil {
		a.refusal = a.sentence(answer.Error.Message)
	}
	a.animate(answer)
	a.state = answer.State
	return answer
}
