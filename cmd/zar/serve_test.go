package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/gnubg"
)

// "gnubg-match ADDRESS SIDE CUBE SEED" has the real gnubg play a 5-point match against a server.
// gnubg drops an illegal answer without a word, so the command listens in, and
// compares each answer with the match as gnubg recorded it.
var _ = addCommand("gnubg-match", func(ts *testscript.TestScript, _ bool, args []string) {
	side, err := strconv.Atoi(args[1])
	ts.Check(err)
	tap, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	defer tap.Close()
	var heard []exchange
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
new match 5
export match mat %s
`, 1-side, side, tap.Addr(), args[2], args[3], file))
	said, err := cmd.CombinedOutput()
	_, _ = ts.Stdout().Write(said)
	ts.Check(errors.Join(err, tap.Close(), <-relayed))
	ts.Check(checkRecord(ts.ReadFile(file), side, heard))
	fmt.Fprintf(ts.Stdout(), "\n%d moves stand in the record\n", len(heard))
})

// exchange is a position that gnubg asked about, and the move that it was told.
type exchange struct {
	position tavla.Position
	move     tavla.Move
}

// relay passes one client's lines to the server and back, and notes each move.
func relay(tap net.Listener, address string, heard *[]exchange) error {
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
		answer, readErr := answers.ReadString('\n')
		request, err := gnubg.ParseRequest(question, game.Rules{})
		if err := errors.Join(readErr, err); err != nil {
			return err
		}
		if !request.Position.Roll().IsZero() {
			move, err := gnubg.ParseAnswer(request.Position, answer)
			if err != nil {
				return err
			}
			*heard = append(*heard, exchange{request.Position, move})
		}
	}
}

// checkRecord compares one side's plays in a .mat file with the moves that were heard.
func checkRecord(record string, side int, heard []exchange) error {
	const secondColumn = 30
	play := regexp.MustCompile(`([1-6][1-6]):((?: \d+/\d+\*?)*)`)
	for line := range strings.Lines(record) {
		for _, at := range play.FindAllStringSubmatchIndex(line, -1) {
			if (at[0] >= secondColumn) != (side == 1) {
				continue
			}
			if len(heard) == 0 {
				return fmt.Errorf("the server was never asked for the play in %q", line)
			}
			if move, err := gnubg.ParseAnswer(heard[0].position, line[at[4]:at[5]]); err != nil || move != heard[0].move {
				return fmt.Errorf("the server said %v, but gnubg recorded %q", heard[0].move, line)
			}
			heard = heard[1:]
		}
	}
	if len(heard) > 0 {
		return fmt.Errorf("%d moves are not in the record, from %v on", len(heard), heard[0].move)
	}
	return nil
}
