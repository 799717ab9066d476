package table

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"zar/ai/tavla/daily"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/schema"
)

// cards are the positions of some days, each with its best move and a wrong one.
func cards(count int) []Card {
	var all []Card
	for n := range count {
		posed := daily.On(time.Unix(0, 0).AddDate(0, 0, n))
		card := Card{Position: posed.Position, Best: posed.Best, Source: strconv.Itoa(n)}
		for move := range posed.Position.Moves() {
			if move != card.Best {
				card.Played = move
			}
		}
		all = append(all, card)
	}
	return all
}

func (s *sitter) add(cards []Card, want int) {
	s.Helper()
	if sum, err := s.table.ChangeDrill(DrillChange{Cards: cards}); sum.New != want || err != nil {
		s.Fatalf("%d cards are added (%v), want %d", sum.New, err, want)
	}
	s.do("state")
}

// study answers all that is due, wrongly the first time for one card, and returns the cards in the order asked.
func (s *sitter) study(all []Card, miss string) (asked string) {
	s.Helper()
	for s.try("drill"); s.state.Drill != nil; s.do("next") {
		source := s.state.Drill.Source
		n, _ := strconv.Atoi(source)
		answer, right := all[n].Best, source != miss || strings.Contains(asked, miss)
		if !right {
			answer = all[n].Played
		}
		if result := s.do("move " + answer.String()).State.Drill.Result; result.Right != right || result.Best.Move != all[n].Best.String() {
			s.Fatalf("the verdict on %v is %+v", answer, result)
		}
		s.checkRestart()
		asked += source
	}
	return asked
}

func TestAMissedPositionComesBackSooner(t *testing.T) {
	s, all := sit(t, nil), cards(6)
	s.add(all, 6)
	for _, test := range []struct {
		days       time.Duration
		miss, want string
	}{
		{0, "1", "0123415"}, {0, "", ""},
		{1, "5", "0123455"}, {1, "", "5"}, {1, "", ""}, {1, "", "01234"}, {1, "", "5"}, {5, "", ""}, {1, "", "01234"},
	} {
		s.wait(test.days * day)
		if got := s.study(all, test.miss); got != test.want {
			t.Fatalf("on %s the order is %q, want %q", s.clock.Format(time.DateOnly), got, test.want)
		}
	}
	s.add([]Card{all[4], all[4]}, 0)
	if got, want := *s.state.Profile.Drill, (schema.Progress{Positions: 6, Learnt: 6, Asked: 26, Right: 24}); got != want {
		t.Errorf("the progress is %+v, want %+v", got, want)
	}
	if s.do("drill all"); s.study(all, "") != "401235" {
		t.Error("the position that was added last is not asked first")
	}
}

func TestAFullDrillKeepsItsProgressAndItsMistakes(t *testing.T) {
	s, all := sit(t, nil), cards(3)
	s.add(all[:2], 2)
	s.do("drill", "move "+all[0].Best.String())
	var many []Card
	for n := range MaxCards {
		position, _ := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{n, 0}, game.Rules{})
		many = append(many, Card{Position: position.Rolled(dice.Nth(1)), Source: strings.Repeat("𝕫", 200)})
	}
	s.add(many, MaxCards-2)
	s.add(all[:2], 0)
	if sum, err := s.table.ChangeDrill(DrillChange{Cards: append(many, all[2])}); err != nil || sum.New != 1 || sum.Displaced != 1 || sum.LeftOut != 2 {
		t.Errorf("a mistake beside the same list gives %+v, %v", sum, err)
	}
	s.add(all, 0)
	if progress := s.state.Profile.Drill; progress.Positions != MaxCards || progress.Due != MaxCards-1 {
		t.Errorf("the progress is %+v", progress)
	}
}

func TestOneBadCardAddsNone(t *testing.T) {
	s, all := sit(t, nil), cards(2)
	for _, bad := range []Card{{}, {Position: all[0].Position, Best: all[1].Best}, {Position: all[0].Position.(game.Diced).WithRoll(dice.Roll{})}} {
		if _, err := s.table.ChangeDrill(DrillChange{Cards: []Card{all[0], bad}}); err == nil || bad.Check() == nil || s.store.Data != nil {
			t.Errorf("%+v is added", bad)
		}
	}
}
