package drill

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

// maxSource is the most characters that are kept of a card's source.
const maxSource = 100

// Card is a position to ask.
type Card struct {
	// Position has its roll, in a game with dice, or else a double that is possible or offered.
	Position game.Position
	// Best is a right answer, and Played the mistake that was made. Either may be nil, or a [game.CubeAction].
	Best, Played game.Move
	// Source tells a person where the position comes from.
	Source string
}

// Check tells why a card cannot be asked, or returns nil.
func (c Card) Check() error {
	_, err := newEntry(c)
	return err
}

// SavedCard is a card as it is stored, with its progress.
type SavedCard struct {
	Rules    string `json:"rules"`
	Position string `json:"position"`
	Best     string `json:"best,omitempty"`
	Played   string `json:"played,omitempty"`
	Source   string `json:"source,omitempty"`
	// Box is the number of right answers in a row. Due is a date, or empty for a card that was never answered.
	Box int    `json:"box,omitempty"`
	Due string `json:"due,omitempty"`
	// After is set in a missed card: it comes back once the deck has had so many answers.
	After int `json:"after,omitempty"`
}

// entry is a card in a deck.
type entry struct {
	Card
	game  game.Game
	saved SavedCard
}

type key struct{ rules, position string }

func (e *entry) key() key { return key{e.saved.Rules, e.saved.Position} }

// learnMistake notes that a card of a list has now been got wrong in play.
func (e *entry) learnMistake(again *entry) {
	if e.Played == nil && again.Played != nil {
		e.Played, e.saved.Played = again.Played, again.saved.Played
		e.Source, e.saved.Source = again.Source, again.saved.Source
	}
}

func (e *entry) due(today time.Time) bool { return e.saved.Due <= today.Format(time.DateOnly) }

// newEntry takes a card through its stored form, so that it is the same after a restart.
func newEntry(card Card) (*entry, error) {
	if _, ok := games.Of(card.Position); !ok {
		return nil, errors.New("the position is of no game that zar knows")
	}
	// Only a position's notation names the limit of its cube.
	_, named := tavla.CutRules(game.Notation(card.Position))
	saved := SavedCard{Rules: cmp.Or(named, games.RulesOf(card.Position)), Position: card.Position.String(), Source: card.Source}
	if card.Best != nil {
		saved.Best = card.Best.String()
	}
	if card.Played != nil {
		saved.Played = card.Played.String()
	}
	return restoreCard(saved)
}

func restoreCard(saved SavedCard) (*entry, error) {
	g, rules, err := games.ParseRules(saved.Rules)
	if err != nil {
		return nil, err
	}
	if _, err := hand.ShapeOf(g); err != nil {
		return nil, err
	}
	if _, err := time.Parse(time.DateOnly, cmp.Or(saved.Due, time.DateOnly)); err != nil || saved.Box < 0 || saved.Box >= len(waits) || saved.After < 0 {
		return nil, errors.New("its progress is impossible")
	}
	saved.Source = fmt.Sprintf("%.*s", maxSource, plaintext.OneLine(strings.ToValidUTF8(saved.Source, "?")))
	e := &entry{Card: Card{Source: saved.Source}, game: g, saved: saved}
	if e.Position, err = g.Parse(saved.Position, rules); err != nil {
		return nil, err
	}
	if !hasChoice(e.Position) {
		return nil, words.Refuse(schema.BadValue, "the position asks nothing: it needs a choice of moves, with its dice, or a cube decision")
	}
	var bestErr error
	e.Best, bestErr = ParseAnswer(e.Position, saved.Best)
	e.Played, err = ParseAnswer(e.Position, saved.Played)
	return e, cmp.Or(bestErr, err)
}

// ParseAnswer reads a move or a cube decision of a position. Empty text is nil.
func ParseAnswer(position game.Position, text string) (game.Move, error) {
	if text == "" {
		return nil, nil
	}
	return hand.ParseChoice(position, text)
}

func hasChoice(position game.Position) bool {
	choices := 2 * len(game.Decisions(position))
	for range position.Moves() {
		if choices++; choices > 1 {
			break
		}
	}
	return choices > 1
}
