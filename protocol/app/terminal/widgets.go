package terminal

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/lang"
	"zar/protocol/app/terminal/internal/paint"
)

// item is one line of a menu.
type item struct {
	title, value string
	// about is shown while the cursor is on the line.
	about string
	// do is called on Enter, and turn on the left and right arrows, with -1 or 1. Either may be nil.
	do   func()
	turn func(by int)
	// remove, if set, is called on x.
	remove func()
}

// The place of a menu on the screen.
const (
	menuLeft  = 10
	menuTop   = 7
	menuWidth = 60
	// menuRows is how many lines show at once, which leaves three for what is said about one.
	menuRows = promptRow - menuTop - 3
)

// menu shows the items that build returns, anew after every key, until it returns none or the person goes back.
func (a *app) menu(heading func(*paint.Canvas), back lang.Key, cursor int, build func() []item) {
	for items := build(); a.running() && len(items) > 0; items = build() {
		cursor = min(cursor, len(items)-1)
		a.page = func(canvas *paint.Canvas) {
			heading(canvas)
			a.drawMenu(canvas, items, cursor, back)
		}
		in := a.read()
		a.refusal = ""
		if in.click != nil && in.click.Y >= menuTop && in.click.Y < menuTop+min(len(items), menuRows) {
			cursor = firstShown(cursor) + in.click.Y - menuTop
			if in = (input{key: tcell.KeyRight}); items[cursor].turn == nil {
				in.key = tcell.KeyEnter
			}
		}
		switch chosen := items[cursor]; {
		case in.cancels():
			return
		case in.key == tcell.KeyUp || in.key == tcell.KeyBacktab || in.is('k'):
			cursor = (cursor + len(items) - 1) % len(items)
		case in.key == tcell.KeyDown || in.key == tcell.KeyTab || in.is('j'):
			cursor = (cursor + 1) % len(items)
		default:
			chosen.react(in)
		}
	}
}

// firstShown is the menu's top line: a long menu scrolls with its cursor.
func firstShown(cursor int) int { return max(cursor+1-menuRows, 0) }

func (it item) react(in input) {
	switch {
	case in.confirms() && it.do != nil:
		it.do()
	case in.is('x') && it.remove != nil:
		it.remove()
	case it.turn == nil:
	case in.key == tcell.KeyLeft:
		it.turn(-1)
	case in.key == tcell.KeyRight || in.confirms():
		it.turn(1)
	}
}

func (a *app) drawMenu(canvas *paint.Canvas, items []item, cursor int, back lang.Key) {
	first := firstShown(cursor)
	shown := items[first:min(first+menuRows, len(items))]
	if first+len(shown) < len(items) {
		canvas.Text(menuLeft+2, menuTop+menuRows, paint.Faint(), "…")
	}
	for i, it := range shown {
		style, value := paint.Plain(), it.value
		if it.turn != nil {
			value = "< " + value + " >"
		}
		if first+i == cursor {
			style = paint.Chosen()
		} else if it.do == nil && it.turn == nil {
			style = paint.Faint()
		}
		canvas.Text(menuLeft, menuTop+i, style, fmt.Sprintf("  %-*.*s", menuWidth-2, menuWidth-2, fmt.Sprintf("%-22s %s", it.title, value)))
	}
	text, style := items[cursor].about, paint.Faint()
	if a.refusal != "" {
		text, style = a.refusal, paint.Alarm()
	}
	for i, line := range paint.Wrap(text, menuWidth-4) {
		canvas.Text(menuLeft+2, menuTop+len(shown)+1+i, style, line)
	}
	keys := []key{{a.say("Up Down"), "choose"}}
	if items[cursor].turn != nil {
		keys = append(keys, key{a.say("Left Right"), "change"})
	}
	if items[cursor].remove != nil {
		keys = append(keys, key{"x", "delete"})
	}
	a.drawKeys(canvas, append(keys, key{"Enter", "go"}, key{"q", back})...)
}

// titled is the heading of a menu that has only a title.
func titled(title string) func(*paint.Canvas) {
	return func(canvas *paint.Canvas) { canvas.Text(menuLeft+2, menuTop-2, paint.Accent(), title) }
}

// reader shows lines of text, which the arrows scroll, until the person goes back.
// A line at the margin that has an indented one below it is a heading.
func (a *app) reader(title string, lines []string) {
	const rows = paint.Height - 3
	for top := 0; a.running(); {
		a.page = func(canvas *paint.Canvas) {
			canvas.Text(1, 0, paint.Accent(), title)
			for i, line := range lines[top:min(top+rows, len(lines))] {
				style := paint.Plain()
				if next := top + i + 1; next < len(lines) && strings.HasPrefix(lines[next], "  ") && !strings.HasPrefix(line, " ") {
					style = paint.Strong()
				}
				canvas.Text(1, 2+i, style, line)
			}
			if len(lines) > rows {
				a.drawKeys(canvas, key{a.say("Up Down"), "scroll"}, key{a.say("Space"), "next page"}, key{"q", "back"})
			} else {
				a.drawKeys(canvas, key{"q", "back"})
			}
		}
		in := a.read()
		by, scrolls := map[tcell.Key]int{tcell.KeyUp: -1, tcell.KeyDown: 1, tcell.KeyPgUp: -rows, tcell.KeyPgDn: rows}[in.key]
		if in.letter == ' ' && top+rows < len(lines) {
			by = rows
		} else if !scrolls {
			return
		}
		top = max(min(top+by, len(lines)-rows), 0)
	}
}

// overlay puts a question in the last two rows of the current page, and waits for a key.
func (a *app) overlay(question string, keys ...key) input {
	page := a.page
	defer func() { a.page = page }()
	a.page = func(canvas *paint.Canvas) {
		page(canvas)
		for _, row := range []int{promptRow, keysRow} {
			canvas.Text(0, row, paint.Plain(), strings.Repeat(" ", paint.Width))
		}
		canvas.Text(0, promptRow, paint.Strong(), question)
		a.drawKeys(canvas, keys...)
	}
	return a.read()
}

func (a *app) confirm(question string) bool {
	return a.overlay(question, key{"y", "yes"}, key{"n", "no"}).is('y')
}

// ask lets the person edit a line of text. It reports false if they gave up.
func (a *app) ask(question, text string) (string, bool) {
	for letters := []rune(text); a.running(); {
		shown := letters[min(max(len([]rune(question))+len(letters)+3-paint.Width, 0), len(letters)):]
		switch in := a.overlay(question+" "+string(shown)+"_", key{"Enter", "keep"}, key{"Esc", "cancel"}); in.key {
		case tcell.KeyEnter:
			return string(letters), true
		case tcell.KeyEscape:
			return "", false
		case tcell.KeyBackspace, tcell.KeyBackspace2:
			letters = letters[:max(len(letters)-1, 0)]
		case tcell.KeyCtrlU:
			letters = nil
		case tcell.KeyRune:
			letters = append(letters, in.letter)
		}
	}
	return "", false
}
