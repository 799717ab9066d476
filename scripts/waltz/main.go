// Waltz makes Pavel Veselý's Tzaar program speak UGI, so that "zar match" can
// referee it. It runs the program once for each move, and waits for it, so the
// match counts its CPU time. A movetime is rounded up to whole seconds, which
// is all that the program takes.
//
//	go build -o waltz ./scripts/waltz
//	zar match --game tzaar-hex --engine cmd=zar,movetime=50 --engine cmd=./waltz,arg=PROGRAM,movetime=1000 --time-margin 1m
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
	"zar/scripts/internal/peer"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: waltz PROGRAM")
	}
	program, err := exec.LookPath(os.Args[1])
	if err == nil {
		err = peer.Serve(os.Stdin, os.Stdout, "Waltz", tzaarhex.Game{}, func(position game.Position, limits search.Limits) (game.Move, error) {
			return ask(program, position, limits)
		})
	}
	if err != nil {
		log.Fatal(err)
	}
}

func ask(program string, position game.Position, limits search.Limits) (game.Move, error) {
	hex, ok := position.(tzaarhex.Position)
	if !ok {
		return nil, errors.New("the program plays only tzaar-hex")
	}
	if board := hex.Board(); board.Phase() == tzaarhex.Placing {
		return nil, errors.New("the program does not play the placement phase")
	}
	seconds := time.Duration(1)
	if limits.MoveTime != nil {
		seconds = max((*limits.MoveTime+time.Second-1)/time.Second, 1)
	}
	file, err := os.CreateTemp("", "waltz-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(question(hex))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if err := exec.Command(program, "-a", "42", "-t", strconv.Itoa(int(seconds)), "-b", file.Name()).Run(); err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	answer, err := os.ReadFile(file.Name())
	if err != nil {
		return nil, err
	}
	return readAnswer(hex, string(answer))
}

// question is the side to move, then the pieces and then the heights of a 9×9 grid.
func question(position pieces.Position) string {
	const offBoard = 100
	var kinds, heights [81]int
	for i := range kinds {
		kinds[i] = offBoard
	}
	for _, place := range position.Places() {
		x, y, _ := position.Coordinates(place)
		piece := position.At(place)
		kinds[9*y+x], heights[9*y+x] = sign(piece.Side)*min(piece.Height, 1)*(int(piece.Kind)+1), piece.Height
	}
	return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprintf("%d\n%v\n%v\n", sign(position.Turn()), kinds, heights))
}

func sign(side game.Side) int { return 1 - 2*int(side) }

// readAnswer takes two points, and then -2 for nothing more, -1 for a pass, or a flag and two points.
func readAnswer(position pieces.Position, answer string) (game.Move, error) {
	words := strings.Fields(strings.ToLower(answer))
	if len(words) < 3 {
		return nil, fmt.Errorf("the answer %.40q is cut off", answer)
	}
	hand, err := position.Begin().Do(pieces.Action{Verb: pieces.Capture, From: pieces.Place(words[0]), To: pieces.Place(words[1])})
	if err != nil {
		return nil, err
	}
	if len(hand.Next()) == 0 {
		return hand.Move()
	}
	second := pieces.Action{Verb: pieces.Pass}
	if len(words) >= 5 && !strings.HasPrefix(words[2], "-") {
		// The flag is not reliable, so the board tells a capture from a stacking move.
		second = pieces.Action{Verb: pieces.Capture, From: pieces.Place(words[3]), To: pieces.Place(words[4])}
		if hand.At(second.To).Side == position.Turn() {
			second.Verb = pieces.Stack
		}
	}
	if hand, err = hand.Do(second); err != nil {
		return nil, err
	}
	return hand.Move()
}
