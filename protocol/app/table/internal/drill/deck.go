// Package drill asks positions until a player knows them. It is a Leitner system: a right answer
// moves a card up one box, and so makes it wait longer, and a wrong one sends it back to the first.
package drill

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

const (
	// MaxCards is the most cards in a deck.
	MaxCards = 2000
	// gap is the number of other questions before a missed one comes back.
	gap = 3
	// learntBox is the first box whose cards count as learnt.
	learntBox = 3
)

// waits are the days that a card waits in each box.
var waits = [...]int{0, 1, 3, 7, 16, 35, 90}

// Saved is a deck as it is stored.
type Saved struct {
	// Cards are in the order in which they are asked.
	Cards []SavedCard `json:"cards"`
	Asked int         `json:"asked"`
	Right int         `json:"right"`
	Open  *SavedOpen  `json:"open,omitempty"`
}

// Deck is the cards of one player, and the question in hand. The zero value is empty.
type Deck struct {
	cards        []*entry
	asked, right int
	open         *Question
}

// Restore returns a stored deck.
func Restore(saved Saved) (*Deck, error) {
	if len(saved.Cards) > MaxCards || saved.Right < 0 || saved.Asked < saved.Right || saved.Asked > 1<<30 {
		return nil, errors.New("its numbers are impossible")
	}
	d := &Deck{asked: saved.Asked, right: saved.Right}
	for n, card := range saved.Cards {
		e, err := restoreCard(card)
		if err != nil {
			return nil, fmt.Errorf("position %d: %w", n+1, err)
		}
		d.cards = append(d.cards, e)
	}
	if saved.Open == nil {
		return d, nil
	}
	if saved.Open.Card < 0 || saved.Open.Card >= len(d.cards) {
		return nil, errors.New("the position in hand is not in the list")
	}
	var err error
	d.open, err = restoreQuestion(d.cards[saved.Open.Card], *saved.Open)
	return d, err
}

// Saved returns the deck as it is stored, or nil if it is empty.
func (d *Deck) Saved() *Saved {
	if len(d.cards) == 0 {
		return nil
	}
	saved := &Saved{Asked: d.asked, Right: d.right}
	for n, e := range d.cards {
		saved.Cards = append(saved.Cards, e.saved)
		if d.open != nil && d.open.card == e {
			saved.Open = d.open.saved(n)
		}
	}
	return saved
}

// Addition tells what became of the cards that were to be added.
type Addition struct {
	// New counts those that the deck has gained, and LeftOut those for which it had no room.
	New, LeftOut int
	// Displaced counts the cards that gave way to a mistake.
	Displaced int
}

// Add puts cards at the front, in order. One that the deck has keeps its progress. In a full deck
// only a mistake finds room, in place of a card that is no mistake and was never answered.
func (d *Deck) Add(cards []Card) (Addition, error) {
	known := map[key]*entry{}
	for _, e := range d.cards {
		known[e.key()] = e
	}
	var front []*entry
	moved, isNew := map[*entry]bool{}, map[*entry]bool{}
	for _, card := range cards {
		e, err := newEntry(card)
		if err != nil {
			return Addition{}, err
		}
		if old := known[e.key()]; old != nil {
			old.learnMistake(e)
			e = old
		} else {
			known[e.key()], isNew[e] = e, true
		}
		if !moved[e] {
			moved[e] = true
			front = append(front, e)
		}
	}
	d.cards = append(front, slices.DeleteFunc(d.cards, func(e *entry) bool { return moved[e] })...)
	var sum Addition
	sum.LeftOut = d.trim(func(e *entry) bool { return isNew[e] && e.Played == nil })
	sum.Displaced = d.trim(func(e *entry) bool {
		return e.Played == nil && e.saved.Due == "" && (d.open == nil || d.open.card != e)
	})
	sum.LeftOut += d.trim(func(e *entry) bool { return isNew[e] })
	sum.New = len(isNew) - sum.LeftOut
	return sum, nil
}

// trim removes cards of one kind from the back while there are too many, and returns their number.
func (d *Deck) trim(ofKind func(*entry) bool) (removed int) {
	for n := len(d.cards) - 1; n >= 0 && len(d.cards) > MaxCards; n-- {
		if ofKind(d.cards[n]) {
			d.cards = slices.Delete(d.cards, n, n+1)
			removed++
		}
	}
	return removed
}

// Open is the question in hand, or nil.
func (d *Deck) Open() *Question { return d.open }

// Close puts the question in hand back.
func (d *Deck) Close() { d.open = nil }

// Remove deletes the card of the question in hand.
func (d *Deck) Remove() {
	d.cards, d.open = slices.DeleteFunc(d.cards, func(e *entry) bool { return e == d.open.card }), nil
}

// MakeDue makes every card due.
func (d *Deck) MakeDue(today time.Time) {
	for _, e := range d.cards {
		e.saved.Due = min(e.saved.Due, today.Format(time.DateOnly))
	}
}

// Ask opens the next card that is due, and reports whether there is one. A missed card comes
// first once its gap has passed, and within it only if nothing else is due.
func (d *Deck) Ask(today time.Time) bool {
	var missed, next *entry
	for _, e := range d.cards {
		switch {
		case !e.due(today):
		case e.saved.After > 0 && (missed == nil || e.saved.After < missed.saved.After):
			missed = e
		case e.saved.After == 0 && next == nil:
			next = e
		}
	}
	if missed != nil && (next == nil || missed.saved.After <= d.asked) {
		next = missed
	}
	if d.open = nil; next != nil {
		d.open = &Question{card: next, turn: hand.Begin(next.Position)}
	}
	return next != nil
}

// NextDate is the first date on which a card is due, or "" in an empty deck.
func (d *Deck) NextDate() (date string) {
	for n, e := range d.cards {
		if n == 0 || e.saved.Due < date {
			date = e.saved.Due
		}
	}
	return date
}

// enter records an answer to a card.
func (d *Deck) enter(e *entry, right bool, today time.Time) {
	d.asked++
	box, after := 0, d.asked+gap
	if right {
		box, after = min(e.saved.Box+1, len(waits)-1), 0
		d.right++
	}
	e.saved.Box, e.saved.After, e.saved.Due = box, after, today.AddDate(0, 0, waits[box]).Format(time.DateOnly)
}

// Progress sums the deck up. It is nil for an empty one.
func (d *Deck) Progress(today time.Time) *schema.Progress {
	if len(d.cards) == 0 {
		return nil
	}
	progress := &schema.Progress{Positions: len(d.cards), Asked: d.asked, Right: d.right}
	for _, e := range d.cards {
		if e.due(today) {
			progress.Due++
		}
		if e.saved.Box >= learntBox {
			progress.Learnt++
		}
	}
	return progress
}
