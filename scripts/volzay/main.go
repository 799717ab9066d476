// Volzay makes the long nardy bot of volzay/online-backgammon speak UGI, so that "zar match" can referee it.
// It takes the folder that holds that project's game.js and long-bot-engine.js, and runs them under Node.
// The bot knows no score and no cube.
//
//	go build -o volzay ./scripts/volzay
//	zar match --game nardy --engine cmd=zar,depth=2 --engine cmd=./volzay,arg=FOLDER
package main

import (
	_ "embed" // the script that drives the bot
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/scripts/internal/peer"
)

//go:embed driver.cjs
var driver string

// question is a turn in the bot's terms. The mover is its White, whose numbering is ours.
type question struct {
	// White and Dark count the checkers by White's points, with those that are off at 0.
	White [tavla.Bar]int `json:"white"`
	Dark  [tavla.Bar]int `json:"dark"`
	Dice  []int          `json:"dice"`
}

type step struct {
	From int `json:"from"`
	Die  int `json:"die"`
}

// bot is the running Node process.
type bot struct {
	questions *json.Encoder
	answers   *json.Decoder
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: volzay FOLDER")
	}
	if err := serve(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func serve(folder string) error {
	node := exec.Command("node", "--eval", driver, "--", folder)
	node.Stderr = os.Stderr
	in, inErr := node.StdinPipe()
	out, outErr := node.StdoutPipe()
	if err := errors.Join(inErr, outErr, node.Start()); err != nil {
		return err
	}
	b := bot{json.NewEncoder(in), json.NewDecoder(out)}
	err := peer.Serve(os.Stdin, os.Stdout, "volzay", tavla.Game{Variant: tavla.Nardy}, b.choose)
	return errors.Join(err, in.Close(), node.Wait())
}

func (b bot) choose(at game.Position, _ search.Limits) (game.Move, error) {
	position, ok := at.(tavla.Position)
	if !ok || position.Variant() != tavla.Nardy || position.Roll().IsZero() {
		return nil, errors.New("the bot plays only a roll of nardy")
	}
	if err := b.questions.Encode(questionOf(position)); err != nil {
		return nil, err
	}
	var steps []step
	if err := b.answers.Decode(&steps); err != nil {
		return nil, fmt.Errorf("the bot gave no answer: %w", err)
	}
	text := ""
	for _, s := range steps {
		text += fmt.Sprintf(" %d/%d", s.From, max(s.From-s.Die, tavla.Off))
	}
	if text == "" {
		text = "pass"
	}
	return position.ParseMove(text)
}

func questionOf(position tavla.Position) question {
	board, roll := position.Board(), position.Roll()
	q := question{Dice: []int{roll.High(), roll.Low()}}
	if roll.Double() {
		q.Dice = append(q.Dice, q.Dice...)
	}
	q.White[tavla.Off], q.Dark[tavla.Off] = int(board.Mover[tavla.Off]), int(board.Opponent[tavla.Off])
	for point := 1; point <= tavla.Head; point++ {
		q.White[point], q.Dark[point] = int(board.Mover[point]), int(board.Opponent[tavla.Nardy.Across(point)])
	}
	return q
}
