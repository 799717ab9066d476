package table

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/record"
)

// wildLine is a line that uses all that a match allows.
func wildLine(state schema.State, random *rand.Rand, aids bool) string {
	for _, rare := range []struct {
		line  string
		oneIn int
	}{
		{"double", 12}, {"drop", 3}, {"accept", 3}, {"concede 1", 80}, {"concede", 150}, {"draw", 30}, {"hint", 60}, {"takeback", 40},
	} {
		action, _, _ := strings.Cut(rare.line, " ")
		if state.Allows(schema.Action(action)) && random.IntN(rare.oneIn) == 0 && (aids || action != "takeback") {
			return rare.line
		}
	}
	return blindLine(state, random)
}

func TestMatchesWithEverythingSurviveRestartsAndExportRightly(t *testing.T) {
	for n, test := range []struct {
		order string
		aids  bool
	}{
		{"level human cube on length 25", false},
		{"level human cube on length 7 OpeningDice on TripleMars on", false},
		{"level easy cube on length 5", false},
		{"level human length 9 position XGID=-b---BD-B---eE---c-e----B-:1:1:1:52:2:3:0:7:10", false},
		{"level human position XGID=-b---BD-B---eE---c-e----B-:0:0:1:D:0:0:0:5:10 OpeningDice on", false},
		{"level human position XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:4:1:1:5:10", false},
		{"level human position 4HPwATDgc/ABMA starter opponent", false},
		{"level easy cube on length 5 dice entered", true},
		{"level human cube on OpeningDice on dice entered", true},
		{"level easy cube on tutor on seed 7", true},
		{"game tzaar level greedy", true},
		{"game tzaar-hex level human", false},
	} {
		t.Run(test.order, func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, uint64(n))
			s, random := sit(t, nil), rand.New(rand.NewPCG(uint64(n), 1))
			s.do("new " + test.order)
			for commands := 0; s.state.Phase != schema.Over; commands++ {
				if commands > 20_000 {
					t.Fatal("the match does not end")
				}
				line := wildLine(s.state, random, test.aids)
				if s.do(line); commands%24 == 0 || !strings.HasPrefix(line, "step") && random.IntN(6) == 0 || s.state.Match.Offer != nil {
					s.checkRestart()
					s.checkTheOtherCommandsAreRefused()
				}
				if commands%64 == 0 || s.state.Match.Offer != nil {
					s.checkExportSoFar()
				}
				if s.state.Match.Offer != nil && s.state.Match.Aids == nil {
					resigning := sit(t, s.store.Data)
					resigning.do("resign")
					resigning.checkRestart()
					resigning.checkExport()
				}
			}
			s.checkRestart()
			if s.checkExportSoFar(); s.state.Match.Aids == nil {
				s.checkExport()
			} else if _, err := fair.VerifyFile(strings.NewReader(s.do("export").Export.Text)); err == nil || !strings.Contains(err.Error(), "aids") {
				t.Errorf("a match with aids is verified with %v", err)
			}
		})
	}
}

// checkExportSoFar fails unless the export reads back with the score and this game's moves, and has the secret only at the end.
func (s *sitter) checkExportSoFar() {
	s.Helper()
	text, view := s.do("export").Export.Text, s.state.Match
	if strings.Contains(text, "DiceSecret") != (s.state.Phase == schema.Over && view.Aids == nil && view.Game == "tavla") {
		s.Fatalf("in the phase %s the export is\n%s", s.state.Phase, text)
	}
	for file, err := range record.Read(strings.NewReader(text), record.Options{}) {
		if err != nil || len(file.Faults) > 0 {
			s.Fatalf("the export cannot be read: %v %v\n%s", err, file, text)
		}
		last := file.Games[len(file.Games)-1]
		var got, want []string
		for _, turn := range last.Turns {
			if turn.Move != nil {
				got = append(got, turn.Position.Turn().String()+turn.Move.String())
			}
		}
		for _, played := range view.Moves {
			want = append(want, string(played.Side)+played.Move)
		}
		if winner, won := last.Result.Winner(); won {
			last.Score[winner] += last.Result.Points
		}
		if !slices.Equal(got, want) || last.Score != view.Score || file.Rules.Cube != (view.Cube != nil) || len(got) > 0 && game.Notation(last.Turns[0].Position) != view.Start {
			s.Fatalf("the export has %v at %v from %v, want %v at %v from %s\n%s", got, last.Score, last.Turns, want, view.Score, view.Start, text)
		}
	}
}

func TestTakingATurnBackRestoresTheState(t *testing.T) {
	s, random := sit(t, nil), rand.New(rand.NewPCG(1, 0))
	s.do("new level easy length 1 seed 7", "set forced off")
	for s.state.Phase != schema.Over {
		if s.state.Phase != schema.Moving {
			s.do(blindLine(s.state, random))
			continue
		}
		before := s.state
		position, _ := tavla.ParsePosition(before.Match.Position, game.Rules{})
		move := "move " + position.MoveOf(position.Plays()[0]).String()
		if s.do(move); len(position.Plays()) == 1 {
			continue
		}
		if s.state.Allows(schema.DoAdvance) {
			s.do("advance")
		}
		after := s.do("takeback").State
		if after.Match.Position != before.Match.Position || after.Match.Score != before.Match.Score || !reflect.DeepEqual(after.Turn, before.Turn) {
			t.Fatalf("after taking %s back the state is %s, want %s", move, asJSON(after), asJSON(before))
		}
		s.do(move)
	}
}

func TestNamedMatchesHaveALimit(t *testing.T) {
	s := sit(t, nil)
	for n := range maxNamed {
		s.do(fmt.Sprint("new name m", n))
	}
	s.refused("new name more", schema.TooLarge)
	s.do("resign", fmt.Sprint("new name m", maxNamed-1), "forget m0", "new name more")
}

// handless is a game whose positions the table does not know.
type handless struct{ game.Game }

func (handless) Start(game.Setup) (game.Position, error) { return struct{ game.Position }{}, nil }

func TestAGameWithoutATurnByHandIsNotOffered(t *testing.T) {
	if _, err := offerOf(handless{tavla.Game{}}); err == nil || words.CodeOf(err) != schema.Unsupported {
		t.Errorf("the error is %v", err)
	}
}
