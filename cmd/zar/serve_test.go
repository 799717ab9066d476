package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"zar/engine/game"
	"zar/protocol/format/record"
	"zar/protocol/gnubg"
)

// "gnubg-match ADDRESS SIDE CUBE SEED" has the real gnubg play a 7-point match against a server.
// gnubg drops an illegal answer without a word, so the command listens in, and
// compares each answer with the match as gnubg recorded it.
var _ = addCommand("gnubg-match", func(ts *testscript.TestScript, _ bool, args []string) {
	side, err := strconv.Atoi(args[1])
	ts.Check(err)
	tap, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	defer tap.Close()
	var heard []game.Move
	relayed := make(chan error, 1)
	go func() { relayed <- relay(tap, args[0], &heard) }()

	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file := fmt.Sprintf("match-%s.mat", strings.Join(args[1:], "-"))
	cmd := exec.CommandContext(ctx, "gnubg", "-t", "-q", "-r")
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"HOME=" + ts.Getenv("HOME")}
	cmd.Stdin = strings.NewReader(fmt.Sprintf(`set player %[1]d gnubg
set player %[1]d chequerplay evaluation plies 0
set player %[1]d cubedecision evaluation plies 0
set player %d external %v
set cube use %s
set seed %s
set display off
new match 7
export match mat %s
`, 1-side, side, tap.Addr(), args[2], args[3], file))
	said, err := cmd.CombinedOutput()
	_, _ = ts.Stdout().Write(said)
	ts.Check(errors.Join(err, tap.Close(), <-relayed))
	ts.Check(checkRecord(ts.ReadFile(file), game.Side(side), heard))
	fmt.Fprintf(ts.Stdout(), "\n%d answers stand in the record: %v\n", len(heard), heard)
})

// relay passes one client's lines to the server and back, and notes each move and cube action.
func relay(tap net.Listener, address string, heard *[]game.Move) error {
	client, err := tap.Accept()
	if err != nil {
		return err
	}
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer server.Close()
	questions, answers := bufio.NewReader(io.TeeReader(client, server)), bufio.NewReader(io.TeeReader(server, client))
	for {
		question, err := questions.ReadString('\n')
		if err != nil {
			return nil // gnubg has gone
		}
		answer, err := answers.ReadString('\n')
		if err != nil {
			return err
		}
		if answer == "roll\n" {
			continue
		}
		move, err := resolveAnswer(question, answer)
		if err != nil {
			return fmt.Errorf("%q was answered %q: %w", question, answer, err)
		}
		*heard = append(*heard, move)
	}
}

// resolveAnswer returns the legal move or cube action that answers a board line.
func resolveAnswer(line, answer string) (game.Move, error) {
	board, err := gnubg.ParseBoard(line)
	if err != nil {
		return nil, err
	}
	position, err := board.Position(game.Rules{Cube: true, Beaver: true})
	if err != nil {
		return nil, err
	}
	return position.ParseMove(cmp.Or(strings.TrimSpace(answer), "pass"))
}

// checkRecord compares one side's turns in a .mat file with the answers that were heard.
func checkRecord(text string, side game.Side, heard []game.Move) error {
	var recorded []game.Move
	for match, err := range record.Read(strings.NewReader(text), record.Options{Rules: "backgammon+Cube"}) {
		if err != nil || len(match.Faults) > 0 {
			return fmt.Errorf("gnubg's record is faulty: %v, %w", match, err)
		}
		for _, played := range match.Games {
			for _, turn := range played.Turns {
				if turn.Position.Turn() == side {
					recorded = append(recorded, turn.Move)
				}
			}
		}
	}
	if fmt.Sprint(recorded) != fmt.Sprint(heard) {
		return fmt.Errorf("the server said\n%v\nbut gnubg recorded\n%v", heard, recorded)
	}
	return nil
}
