package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
	"zar/protocol/format/plaintext"
)

// ErrRefused is the result of plain lines that ended after one of them was refused.
var ErrRefused = errors.New("a line was refused")

// plain is a conversation in lines.
type plain struct {
	client  Client
	ctx     context.Context
	text    strings.Builder // said, and not yet written
	state   schema.State
	picture string // the board as it was last written
	refused bool
}

// Lines plays by lines of text, until they end or say "quit", or ctx ends.
// A line is a table command or a move, and an empty one rolls or finishes the turn.
func (c Client) Lines(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &plain{client: c, ctx: ctx}
	p.take(p.send(c.Opening))
	for lines := readLines(ctx, in); ctx.Err() == nil; {
		p.prompt()
		if _, err := io.WriteString(out, p.text.String()); err != nil {
			return err
		}
		p.text.Reset()
		var next line
		select {
		case <-ctx.Done():
			return nil
		case next = <-lines:
		}
		switch words := strings.Fields(next.text); {
		case errors.Is(next.err, plaintext.ErrLongLine):
			p.refuse(next.err.Error())
		case errors.Is(next.err, io.EOF) && p.refused:
			return ErrRefused
		case errors.Is(next.err, io.EOF), len(words) == 1 && strings.EqualFold(words[0], "quit"):
			return nil
		case next.err != nil:
			return next.err
		default:
			p.obey(words)
		}
	}
	return nil
}

type line struct {
	text string
	err  error
}

// readLines reads on its own goroutine, so that a signal need not wait for the next line.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		for scanner := plaintext.NewScanner(in); ; {
			text, err := scanner.Next()
			select {
			case lines <- line{text, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

func (p *plain) send(words []string) schema.Answer { return p.client.send(p.ctx, nil, words) }

func (p *plain) say(lines ...string) {
	for _, line := range lines {
		p.text.WriteString(line + "\n")
	}
}

func (p *plain) refuse(message string) {
	p.refused = true
	p.say("Refused: " + sentence(plaintext.OneLine(message)))
}

func (p *plain) obey(words []string) {
	if len(words) > 0 && strings.EqualFold(words[0], "table") {
		words = words[1:]
	}
	named := func(usage string) bool { return strings.EqualFold(strings.Fields(usage)[0], words[0]) }
	switch {
	case len(words) == 0:
		if action := onward(p.state); action != "" {
			p.take(p.send(command(action)))
		}
	case strings.HasPrefix(words[0], "#"):
	case named("help") || named("?"):
		p.say("Type a step like 8/5 or c3 d4, or a whole turn like 8/5 6/5. An empty line rolls,", "finishes a turn or starts the next game. The commands are:")
		p.say(paint.Wrap(strings.Join(table.Usages(), ", ")+", quit", paint.Width-1)...)
	case slices.ContainsFunc(table.Usages(), named) || p.state.Board == nil:
		if named(string(schema.DoState)) {
			p.picture = ""
		}
		p.take(p.send(words))
	default:
		p.take(playText(strings.Join(words, " "), p.send))
	}
}

// take tells an answer, and lets the computer play for as long as it is its turn.
func (p *plain) take(answer schema.Answer) {
	p.tell(answer)
	for p.ctx.Err() == nil && p.state.Allows(schema.DoAdvance) {
		if answer = p.send(command(schema.DoAdvance)); !p.tell(answer) {
			return
		}
	}
}

func (p *plain) tell(answer schema.Answer) bool {
	p.state = answer.State
	if !answer.OK {
		p.refuse(answer.Error.Message)
	}
	for _, event := range answer.Events {
		if event.Text != "" {
			p.say(event.Text)
		}
		if event.Kind == schema.MatchEndEvent && p.state.Match.Dice != nil {
			p.say(diceLines(*p.state.Match.Dice)...)
		}
	}
	for _, route := range answer.Routes {
		p.say(stepTexts(route.Steps))
	}
	if answer.Review != nil {
		p.say(reviewLines(answer.Review)...)
	}
	if answer.Export != nil {
		if text, err := saveExport(answer.Export); err != nil {
			p.refuse(err.Error())
		} else {
			p.say(text)
		}
	}
	return answer.OK
}

func stepTexts(steps []schema.Step) string {
	var texts []string
	for _, step := range steps {
		texts = append(texts, step.Text)
	}
	return strings.Join(texts, " ")
}

// prompt shows the table if it has changed, and what may come next.
func (p *plain) prompt() {
	if picture := p.describe(); picture != p.picture {
		p.picture = picture
		p.text.WriteString(picture)
	}
	if turn := p.state.Turn; turn != nil && len(turn.Targets) > 0 {
		p.say(paint.Wrap("Steps: "+stepTexts(turn.Targets), paint.Width-1)...)
	}
	var next []string
	for _, action := range p.state.Actions {
		switch action {
		case schema.DoState, schema.DoSet, schema.DoRoutes, schema.DoStep, schema.DoMove:
		case schema.DoNew, schema.DoCoffeehouse, schema.DoDaily, schema.DoResume:
			if p.state.Phase == schema.InLobby || p.state.Phase == schema.Over {
				next = append(next, string(action))
			}
		case onward(p.state):
			next = append(next, string(action)+" (Enter)")
		default:
			next = append(next, string(action))
		}
	}
	p.say("Next: " + strings.Join(append(next, "help", "quit"), ", "))
}

func (p *plain) describe() string {
	switch state := p.state; {
	case state.Phase == schema.Opening && state.Match.Dice != nil:
		return "The dice's hash is " + state.Match.Dice.Hash + "\n"
	case state.Board != nil:
		canvas := paint.NewCanvas(false)
		drawTable(canvas, state, sceneOf(state))
		return canvas.String()
	case state.Lobby != nil:
		master := state.Lobby.Masters[nextMaster(state.Lobby)]
		text := fmt.Sprintf("%s waits in the coffeehouse. Your streak is %d.\n", master.Name, state.Profile.Streak)
		for _, match := range state.Lobby.Matches {
			if !match.Over {
				text += fmt.Sprintf("A %s match against %s is in hand, at %d-%d.\n", match.Mode, match.Opponent, match.Score[0], match.Score[1])
			}
		}
		return text
	}
	return ""
}
