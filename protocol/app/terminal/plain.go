package terminal

import (
	"context"
	"errors"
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
	voice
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
	p := &plain{voice: c.speak(), client: c, ctx: ctx}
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
		for scanner := plaintext.NewScanner(in, nil); ; {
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

func (p *plain) write(lines ...string) {
	for _, line := range lines {
		p.text.WriteString(line + "\n")
	}
}

func (p *plain) refuse(message string) {
	p.refused = true
	p.write(p.say("Refused: %s", p.sentence(plaintext.OneLine(message))))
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
	case len(words) == 1 && (named("help") || named("?")):
		p.write(paint.Wrap(p.say("Type a step like 8/5 or c3 d4, or a whole turn like 8/5 6/5. An empty line rolls, finishes a turn or goes on. For a game's rules and tips, type %s. The commands are:", "help tavla"), paint.Width-1)...)
		p.write(paint.Wrap(strings.Join(table.Usages(), ", ")+", quit", paint.Width-1)...)
	case asksDice(p.state) && '1' <= words[0][0] && words[0][0] <= '6':
		p.take(p.send(command(onward(p.state), words...)))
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
	p.follow(p.state)
	if !answer.OK && answer.Error.Code == schema.NothingDue {
		p.write(p.sentence(answer.Error.Message)) // that is good news
	} else if !answer.OK {
		p.refuse(answer.Error.Message)
	}
	for _, event := range answer.Events {
		if event.Text != "" {
			p.write(event.Text)
		}
		if event.Kind == schema.MatchEndEvent && p.state.Match.Dice != nil {
			p.write(p.diceLines(*p.state.Match.Dice)...)
		}
	}
	for _, route := range answer.Routes {
		p.write(stepTexts(route.Steps))
	}
	if answer.Review != nil {
		p.write(p.reviewLines(answer.Review)...)
	}
	p.write(helpLines(answer.Help)...)
	if answer.Dump != "" {
		p.write(answer.Dump)
	}
	if answer.Export != nil {
		if text, err := p.saveExport(answer.Export); err != nil {
			p.refuse(err.Error())
		} else {
			p.write(text)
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
