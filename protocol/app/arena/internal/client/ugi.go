package client

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/format/ledger"
)

type ugi struct{ *Client }

func greetUGI(c *Client) error {
	c.dialect = ugi{c}
	offered := map[string]bool{}
	_, err := c.Ask("ugiok", func(word, rest string) {
		c.hearID(word, rest)
		if name, _, _ := strings.Cut(strings.TrimPrefix(rest, "name "), " type "); word == "option" {
			offered[strings.ToLower(name)] = true
		}
	}, "ugi")
	if err != nil {
		return err
	}
	settings := []string{setOption("Game", c.config.Game)}
	for _, option := range slices.Concat(houseRules(c.config.Rules), c.config.Engine.Options) {
		settings = append(settings, setOption(option.Name, option.Value))
		if !offered[strings.ToLower(option.Name)] {
			c.Warnings = append(c.Warnings, "lists no option "+option.Name)
		}
	}
	return c.setUp(settings)
}

func setOption(name, value string) string { return "setoption name " + name + " value " + value }

func houseRules(rules game.Rules) []ledger.Option {
	var options []ledger.Option
	add := func(name string, on bool) {
		if on {
			options = append(options, ledger.Option{Name: name, Value: "true"})
		}
	}
	add("OpeningDice", rules.OpeningDice)
	add("TripleMars", rules.TripleMars)
	add("NoHitAndRun", rules.NoHitAndRun)
	return options
}

func (u ugi) newGame() error {
	_, err := u.Ask("readyok", nil, "uginewgame", "isready")
	return err
}

func (u ugi) move(history *game.History, clocks Clocks) (string, error) {
	answer, err := u.Ask("bestmove", nil, append(UGIPosition(history), goLine(u.config.Engine.Limit, clocks))...)
	return WithoutPonder(answer), err
}

// WithoutPonder returns the move of a bestmove line, to which UCI allows a guess at the reply to be added.
func WithoutPonder(answer string) string {
	move, _, _ := strings.Cut(answer, " ponder ")
	return move
}

// UGIPosition returns the lines that set a game's current position in UGI.
func UGIPosition(history *game.History) []string {
	if diced, ok := history.Position().(game.Diced); ok {
		return dicedPosition(diced.WithRoll(dice.Roll{}).String(), diced)
	}
	words := []string{"position fen", history.At(0).String()}
	if history.Len() > 0 {
		words = append(words, "moves")
	}
	for n := range history.Len() {
		words = append(words, history.Move(n).String())
	}
	return []string{strings.Join(words, " ")}
}

func goLine(limit ledger.Limit, clocks Clocks) string {
	line := "go"
	add := func(word string, value int64) {
		if value > 0 {
			line += " " + word + " " + strconv.FormatInt(value, 10)
		}
	}
	add("depth", int64(limit.Depth))
	add("nodes", limit.Nodes)
	add("movetime", limit.MoveTime)
	if limit.Clock > 0 {
		line += fmt.Sprintf(" p1time %d p2time %d p1inc %d p2inc %d",
			clocks.Left[game.P1].Milliseconds(), clocks.Left[game.P2].Milliseconds(),
			clocks.Increment[game.P1].Milliseconds(), clocks.Increment[game.P2].Milliseconds())
		add("movestogo", int64(clocks.MovesToGo))
	}
	return line
}
