// Package client speaks UGI as a manager.
package client

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

// Protocol is the name of the protocol in an engine's settings.
const Protocol = "ugi"

// showTuning is the option with which an engine lists the parameters of its search too.
const showTuning = "ShowTuning"

type dialect struct{ engine *peer.Engine }

// Start starts an engine and sets it up, as [peer.Launch] describes.
func Start(ctx context.Context, config peer.Config) (*peer.Engine, error) {
	return peer.Launch(ctx, config, greet)
}

func greet(e *peer.Engine) error {
	e.Dialect, e.Farewell = dialect{e}, "quit"
	if err := listOptions(e); err != nil {
		return err
	}
	gameOption := ledger.Option{Name: "Game", Value: e.Config.Game.Name()}
	if hidesWanted(e) {
		if err := e.SetUp([]ledger.Option{gameOption, {Name: showTuning, Value: "true"}}); err != nil {
			return err
		}
		if err := listOptions(e); err != nil {
			return err
		}
	}
	options := slices.Concat(ledger.HouseRules(e.Config.Rules), e.Config.Engine.Options)
	e.Vet("option", options)
	return e.SetUp(slices.Insert(options, 0, gameOption))
}

func listOptions(e *peer.Engine) error {
	_, err := e.Ask("ugiok", func(word, rest string) {
		e.HearID(word, rest)
		if word == "option" {
			e.Offers.Add(peer.ParseOption(rest))
		}
	}, "ugi")
	return err
}

// hidesWanted reports whether the engine lists more options on request, and the run may need them.
func hidesWanted(e *peer.Engine) bool {
	unlisted := func(option ledger.Option) bool {
		_, listed := e.Offers.Find(option.Name)
		return !listed
	}
	_, hides := e.Offers.Find(showTuning)
	return hides && (e.Config.Tuned || slices.ContainsFunc(e.Config.Engine.Options, unlisted))
}

func (d dialect) NewGame(game.Position) error {
	_, err := d.engine.Ask("readyok", nil, "uginewgame", "isready")
	return err
}

func (d dialect) Decide(question peer.Question) (answer peer.Answer, err error) {
	request := append(Position(question.History), goLine(d.engine.Config.Engine.Limit, question))
	text, err := d.engine.Ask("bestmove", answer.Hear, request...)
	answer.Text = WithoutPonder(text)
	return answer, err
}

// WithoutPonder returns the move of a bestmove line, to which UCI allows a guess at the reply to be added.
func WithoutPonder(answer string) string {
	if !strings.Contains(answer, "ponder") {
		return answer
	}
	words := strings.Fields(answer)
	if at := slices.Index(words, "ponder"); at > 0 {
		return strings.Join(words[:at], " ")
	}
	return answer
}

// Position returns the lines that set a game's current position.
func Position(history *game.History) []string {
	position := history.Position()
	diced, isDiced := position.(game.Diced)
	if _, identified := position.(game.Identified); isDiced && identified {
		return peer.WithDice("position gnubgid "+diced.WithRoll(dice.Roll{}).String(), position)
	}
	words := []string{"position fen", history.At(0).String()}
	if history.Len() > 0 {
		words = append(words, "moves")
	}
	for n := range history.Len() {
		words = append(words, history.Move(n).String())
	}
	return peer.WithDice(strings.Join(words, " "), position)
}

func goLine(limit ledger.Limit, question peer.Question) string {
	line := "go"
	if question.Cube {
		line = "go cube"
	}
	add := func(word string, value int64) {
		if value > 0 {
			line += " " + word + " " + strconv.FormatInt(value, 10)
		}
	}
	add("depth", int64(limit.Depth))
	add("nodes", limit.Nodes)
	add("movetime", limit.MoveTime)
	if clocks := question.Clocks; limit.Clock > 0 {
		line += fmt.Sprintf(" p1time %d p2time %d p1inc %d p2inc %d",
			clocks.Left[game.P1].Milliseconds(), clocks.Left[game.P2].Milliseconds(),
			clocks.Increment[game.P1].Milliseconds(), clocks.Increment[game.P2].Milliseconds())
		add("movestogo", int64(clocks.MovesToGo))
	}
	return line
}
