package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
)

// player is a program that speaks UGI. Unlike "zar match", this trusts it to answer.
type player struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
	limits  string
}

func start(spec string, rules game.Rules) (*player, error) {
	p, path := new(player), "zar"
	setup := fmt.Sprintf("ugi\nsetoption name MoveOverhead value 0\nsetoption name TripleMars value %t\n", rules.TripleMars)
	for field := range strings.SplitSeq(spec, ",") {
		key, value, _ := strings.Cut(field, "=")
		switch option, isOption := strings.CutPrefix(key, "option."); {
		case key == "cmd":
			path = value
		case key == "go":
			p.limits = value
		case isOption:
			setup += fmt.Sprintf("setoption name %s value %s\n", option, value)
		default:
			return nil, fmt.Errorf("%q: the keys are cmd, go and option.NAME", field)
		}
	}
	p.process = exec.Command(path)
	p.process.Stderr = os.Stderr
	in, inErr := p.process.StdinPipe()
	out, outErr := p.process.StdoutPipe()
	if err := cmp.Or(inErr, outErr, p.process.Start()); err != nil {
		return nil, err
	}
	p.in, p.out = in, bufio.NewScanner(out)
	_, err := p.ask(setup+"isready", "readyok")
	return p, err
}

// ask sends lines, and returns the rest of the first line that starts with a word.
func (p *player) ask(lines, word string) (string, error) {
	if _, err := fmt.Fprintln(p.in, lines); err != nil {
		return "", err
	}
	for p.out.Scan() {
		if rest, found := strings.CutPrefix(p.out.Text(), word); found {
			return strings.TrimSpace(rest), nil
		} else if strings.HasPrefix(rest, "info string error") || strings.HasPrefix(rest, "error") {
			return "", fmt.Errorf("%s: %s", p.process.Path, rest)
		}
	}
	return "", fmt.Errorf("%s ended before %q", p.process.Path, word)
}

func (p *player) choose(position tavla.Position) (game.Move, error) {
	move, err := p.ask(fmt.Sprintf("position gnubgid %s\ngo %s", position, p.limits), "bestmove")
	if err != nil {
		return nil, err
	}
	return position.ParseMove(move)
}

// quit ends the program, and returns the CPU time that it used.
func (p *player) quit() (time.Duration, error) {
	if err := cmp.Or(p.in.Close(), p.process.Wait()); err != nil {
		return 0, err
	}
	return p.process.ProcessState.UserTime() + p.process.ProcessState.SystemTime(), nil
}
