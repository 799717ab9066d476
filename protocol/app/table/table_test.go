package table

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"zar/ai"
	"zar/engine/games"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/record"
)

// fixDice replaces the secret of a match that has not begun, so that a failure can be repeated.
func (s *sitter) fixDice(secret string) {
	saved, err := profile.Decode(s.store.Data)
	if err != nil {
		s.Fatal(err)
	}
	saved.Quick.Secret, saved.Quick.Hash, saved.Quick.Seed = secret, fair.Hash(secret), 1
	if s.store.Data, err = saved.Encode(); err != nil {
		s.Fatal(err)
	}
	s.do("state")
}

func TestAClientThatKnowsNoRulePlaysEveryKindOfMatch(t *testing.T) {
	for n, order := range []string{
		"level random", "level human length 1 NoHitAndRun on", "level greedy OpeningDice on TripleMars on",
		"game tzaar level greedy", "game tzaar-9x9 level greedy", "game tzaar level human",
		"game tzaar-hex level greedy", "game tzaar-hex level random setup placement",
	} {
		t.Run(order, func(t *testing.T) {
			const secret = "a-secret-of-this-test"
			s, random := sit(t, nil), rand.New(rand.NewPCG(uint64(n), 0))
			s.do("new " + order)
			s.fixDice(secret)
			s.do(`words tea, "no" sugar \ şeş`)
			var rolls []string
			for commands := 0; s.state.Phase != schema.Over; commands++ {
				if commands > 20_000 {
					t.Fatal("the match does not end")
				}
				answer := s.do(blindLine(s.state, random))
				rolls = append(rolls, rollsOf(answer)...)
				if commands%16 == 0 {
					s.checkRestart()
					s.checkTheOtherCommandsAreRefused()
					if s.state.Phase != schema.Over && strings.Contains(asJSON(answer), secret) {
						t.Fatal("the secret is shown before the end")
					}
				}
			}
			s.checkRestart()
			receipt := *s.state.Match.Dice
			if err := fair.Verify(receipt); err != nil || !slices.Equal(receipt.Rolls, rolls) {
				t.Errorf("the receipt has %v (%v), and the events had %v", receipt.Rolls, err, rolls)
			}
			s.checkExport()
		})
	}
}

func rollsOf(answer schema.Answer) (rolls []string) {
	for i, event := range answer.Events {
		thrown := i > 0 && answer.Events[i-1].Kind == schema.GameStartEvent // with OpeningDice, the throw is the roll
		if event.Kind == schema.ThrowEvent || event.Kind == schema.RollEvent && !thrown {
			rolls = append(rolls, fmt.Sprintf("%d-%d", event.Dice[0], event.Dice[1]))
		}
	}
	return rolls
}

func (s *sitter) checkTheOtherCommandsAreRefused() {
	for _, cmd := range commands() {
		if !s.state.Allows(cmd.action) {
			s.try(string(cmd.action))
		}
	}
}

// checkExport fails unless the exported match reads back with its winner and, in Tavla, its dice.
func (s *sitter) checkExport() {
	s.Helper()
	text, view := s.do("export").Export.Text, s.state.Match
	for match, err := range record.Read(strings.NewReader(text), record.Options{}) {
		if err != nil || len(match.Faults) > 0 {
			s.Fatalf("the export cannot be read: %v %v\n%s", err, match, text)
		}
		winner, won := match.Games[len(match.Games)-1].Result.Winner()
		if won != (view.Ending.Winner != "") || won && schema.SideOf(winner) != view.Ending.Winner || match.Players[1] != view.Seats[1].Name {
			s.Fatalf("the export does not end as %+v:\n%s", view.Ending, text)
		}
	}
	if receipts, err := fair.VerifyFile(strings.NewReader(text)); view.Game == "tavla" && (err != nil || receipts[0].Hash != view.Dice.Hash) {
		s.Fatalf("the export's dice fail: %v\n%s", err, text)
	}
}

func TestAMatchResignedAtAnyMomentCanBeExported(t *testing.T) {
	for _, order := range []string{"level human length 5", "level random OpeningDice on", "game tzaar-hex level human"} {
		playing, random := sit(t, nil), rand.New(rand.NewPCG(1, 0))
		playing.do("new " + order)
		playing.fixDice("7")
		seen := map[schema.Phase]int{}
		for playing.state.Phase != schema.Over {
			if seen[playing.state.Phase]++; seen[playing.state.Phase] <= 3 {
				s := sit(t, playing.store.Data)
				s.do("resign")
				s.checkRestart()
				s.checkExport()
			}
			playing.do(blindLine(playing.state, random))
		}
	}
}

func TestEveryGameOffersLevelsThatExist(t *testing.T) {
	offers := sit(t, nil).state.Lobby.Games
	if len(offers) != len(games.All())+1 { // and backgammon
		t.Fatalf("the lobby offers %v", offers)
	}
	for _, offer := range offers {
		for _, level := range offer.Levels {
			sit(t, nil).do("new game " + offer.Game + " level " + level)
		}
	}
}

func TestAHintChangesNeitherTheDiceNorTheOpponent(t *testing.T) {
	play := func(hints bool) string {
		s, random := sit(t, nil), rand.New(rand.NewPCG(2, 0))
		s.do("new level easy length 1")
		s.fixDice("7")
		for s.state.Phase != schema.Over {
			if hints && s.state.Allows(schema.DoHint) {
				s.do("hint")
			}
			s.do(blindLine(s.state, random))
		}
		if left := s.state.Match.Seats[0].Hints; hints != (left == 0) {
			t.Errorf("%d hints are left", left)
		}
		return s.do("export").Export.Text
	}
	if with, without := play(true), play(false); with != without {
		t.Errorf("with hints the match is\n%s\nand without\n%s", with, without)
	}
}

func TestAStoppedSearchMovesAndAnAbandonedOneDoesNot(t *testing.T) {
	for _, test := range []struct {
		cause error
		want  schema.Phase
	}{{context.Canceled, schema.Moving}, {ErrAbandoned, schema.Computer}} {
		s := sit(t, nil)
		s.do("new game tzaar-hex level full starter opponent")
		ctx, stop := context.WithCancelCause(context.Background())
		stop(test.cause)
		if got := s.table.Do(ctx, ai.Config{}, []string{"advance"}).State.Phase; got != test.want {
			t.Errorf("after %v the phase is %s, want %s", test.cause, got, test.want)
		}
	}
}

func TestAStoppedHintIsNotSpent(t *testing.T) {
	s := sit(t, nil)
	s.do("new game tzaar starter you")
	ctx, stop := context.WithCancel(context.Background())
	stop()
	if answer := s.table.Do(ctx, ai.Config{}, []string{"hint"}); answer.OK || answer.Error.Code != schema.Stopped || answer.State.Match.Seats[0].Hints != 3 {
		t.Errorf("the answer is %v, with %+v", answer.Error, answer.State.Match.Seats[0])
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("new level human\nwords a b\nroll\nroll\nstep 24/18\nroutes 13\nundo\nmove 24/13\nresign p2\nexport")
	f.Add("new game tzaar level random starter you\nstep d4\nstep d3 d4\ndone\nadvance\nleave\nresume quick")
	f.Add("new game tzaar-hex level human setup placement starter you opponent Ayşe\nstep Z c3\ndone\nmove T@a1\nroutes t")
	f.Add("daily 2026-03-01\nstep bar/22\ndone\nset name X\nset no_hit_and_run on\ncoffeehouse husnu\nroll\nresign\nrecover")
	f.Add("new level human cube on length 7 tutor on seed a\n\n\n\n\n\ndouble\nhint\ndrop\ndrop\ntakeback\nconcede 1\naccept\nexport\ndump\nload new")
	f.Add("new name a dice entered position 4HPwATDgc/ABMA starter opponent\nroll 6 5\nadvance\ntakeback\nset language fa\nhelp tzaar\nforget a")
	f.Add("drill add position 4HPwATDgc/ABMA:cIkFAAAAAAAA best 8/5 6/5 source a b\ndrill\nmove 8/5 6/5\nnext\ndrill all\ndrill\ndrill remove\ndrill clear")
	f.Fuzz(func(t *testing.T, lines string) {
		cryptotest.SetGlobalRandom(t, 1) // so that an input always meets the same dice
		s, random := sit(t, nil), rand.New(rand.NewPCG(3, 0))
		for line := range strings.Lines(lines[:min(len(lines), 1000)]) {
			if strings.TrimSpace(line) == "" {
				line = blindLine(s.state, random)
			}
			if slow := s.state.Match != nil && s.state.Match.Game != "tavla" && s.table.Searches(strings.Fields(line)); !slow {
				s.try(line)
			}
		}
		s.checkRestart()
	})
}
