package pieces_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/pieces"
)

// eachPosition visits the positions of some seeded random games on every board.
func eachPosition(t *testing.T, count int, visit func(rules game.Game, position pieces.Position, moves []game.Move, random *rand.Rand)) {
	t.Helper()
	for _, rules := range games {
		for seed := range count {
			setup := game.Setup{Seed: strconv.Itoa(seed)}
			if rules.Name() == "tzaar-hex" && seed == 0 {
				setup = game.Setup{Placement: true}
			}
			position, err := rules.Start(setup)
			if err != nil {
				t.Fatal(err)
			}
			for random := rand.New(rand.NewPCG(uint64(seed), 0)); ; {
				moves := slices.Collect(position.Moves())
				if visit(rules, position.(pieces.Position), moves, random); len(moves) == 0 {
					break
				}
				position = position.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func TestPositionsAndMovesReadBackAsThemselves(t *testing.T) {
	eachPosition(t, 4, func(rules game.Game, position pieces.Position, moves []game.Move, random *rand.Rand) {
		if again, err := rules.Parse(position.String(), game.Rules{}); err != nil || again != game.Position(position) {
			t.Fatalf("%s reads back as %v, %v", position, again, err)
		}
		if over := position.Result().Over(); over != (len(moves) == 0) || over != (position.Ending() != "") {
			t.Fatalf("%s has %d moves, the result %v and the ending %q", position, len(moves), position.Result(), position.Ending())
		}
		for range min(len(moves), 20) {
			move := moves[random.IntN(len(moves))]
			if again, err := position.ParseMove(move.String()); err != nil || again != move {
				t.Fatalf("%s: %s reads back as %v, %v", position, move, again, err)
			}
		}
	})
}

func picture(position pieces.Position, at func(pieces.Place) pieces.Piece) string {
	var text []byte
	for _, place := range position.Places() {
		text = append(text, at(place).Letter(), byte('0'+at(place).Height))
	}
	return string(text)
}

func TestAHandOffersEachActionOfALegalMoveAndShowsItsBoard(t *testing.T) {
	eachPosition(t, 3, func(_ game.Game, position pieces.Position, moves []game.Move, random *rand.Rand) {
		if len(moves) == 0 {
			return
		}
		move, hand := moves[random.IntN(len(moves))], position.Begin()
		actions := move.(pieces.Move).Actions()
		for i, action := range actions {
			if !slices.Contains(hand.Next(), action) || !slices.Equal(hand.Actions(), actions[:i]) {
				t.Fatalf("%s: after %v the hand offers %v, without %v", position, hand.Actions(), hand.Next(), action)
			}
			hand, _ = hand.Do(action)
		}
		if got, err := hand.Move(); got != move || picture(position, hand.At) != picture(position, position.Play(move).(pieces.Position).At) {
			t.Fatalf("%s: the actions of %s make %v, %v", position, move, got, err)
		}
	})
}

func TestAnyWanderingOfAHandEndsInAListedMove(t *testing.T) {
	eachPosition(t, 3, func(_ game.Game, position pieces.Position, moves []game.Move, random *rand.Rand) {
		hand := position.Begin()
		for next := hand.Next(); len(next) > 0 && len(hand.Actions()) < 12; next = hand.Next() {
			var err error
			if hand, err = hand.Do(next[random.IntN(len(next))]); err != nil {
				t.Fatalf("%s: an offered action is refused: %v", position, err)
			}
			if move, err := hand.Move(); err == nil && !slices.Contains(moves, move) {
				t.Fatalf("%s: %v makes %s, which is not listed", position, hand.Actions(), move)
			}
		}
	})
}

func TestRoutesReachEveryBoardOfAPieceOnce(t *testing.T) {
	position := parse(t, "tzaar", "za..../t...../..t.t./...T../..t.t./ZA.... w")
	var got []string
	for _, route := range position.Begin().Routes("d3") {
		got = append(got, fmt.Sprint(route))
	}
	want := 0
	for move := range position.Moves() {
		if strings.HasPrefix(move.String(), "d3") {
			want++
		}
	}
	if len(got) != want || !slices.Contains(got, "[d3b5]") {
		t.Errorf("the routes are %v, want %d of them", got, want)
	}
	chain := parse(t, "tzaar", "zat.../....../...t../....../.t..../T...ZA w").Begin().Routes("a1")
	if last := fmt.Sprint(chain[len(chain)-1]); last != "[a1c3 c3e5]" {
		t.Errorf("the longest route is %s", last)
	}
}

func TestRefusalsNameTheirRule(t *testing.T) {
	const (
		start  = "zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0"
		square = "zat.../....../t...../....../tT..../Z+AT... w"
		hex    = "tzaT./....../T....../...A..../...Z2a3.../...t..../......./....../..... w"
		empty  = "ZZZZZ/Z...../......./......../......../......../......./z...../zzzzz w p"
	)
	for _, c := range []struct {
		game, position, move string
		rule                 pieces.Rule
	}{
		{"tzaar", start, "d3d4", pieces.RuleRemoveFirst},
		{"tzaar", start, "xd4", pieces.RuleTurnOpen},
		{"tzaar", start, "xd3,d2d3", pieces.RuleTarget},
		{"tzaar", start, "xd6,d3d4", pieces.RuleNoMoveLeft},
		{"tzaar", square, "xa2,b2b3", pieces.RuleRemoveFirst},
		{"tzaar", square, "pass", pieces.RuleNotation},
		{"tzaar", square, "b2b7", pieces.RuleNotation},
		{"tzaar", square, "b2b3b", pieces.RuleNotation},
		{"tzaar", square, "b1b3" + strings.Repeat("b1b3", 600), pieces.RuleNotation},
		{"tzaar", square, "a2a3", pieces.RuleNoPiece},
		{"tzaar", square, "b2a2", pieces.RuleOccupied},
		{"tzaar", square, "b2b2", pieces.RuleOccupied},
		{"tzaar", square, "b2c4", pieces.RuleNoLine},
		{"tzaar", square, "b1b4", pieces.RuleTooFar},
		{"tzaar", square, "a1a5", pieces.RuleGap},
		{"tzaar", square, "a1a3a5", pieces.RuleTurnOver},
		{"tzaar", square, "b2b3b4", pieces.RuleTurnOver},
		{"tzaar", square, "b1b3b4", pieces.RuleChain},
		{"tzaar", square, "b1b3b1", pieces.RuleNoChange},
		{"tzaar", "zat.../....../....../....../....../ZAT... w", "a1+b1", pieces.RuleCombineFewer},
		{"tzaar", square, "a1+c1", pieces.RuleTarget},
		{"tzaar", "zat.../....../....../....../....../ZA.... w", "a1a2", pieces.RuleGameOver},
		{"tzaar-hex", hex, "d4-e4", pieces.RuleCaptureFirst},
		{"tzaar-hex", hex, "c1xa1", pieces.RuleTurnOpen},
		{"tzaar-hex", hex, "c1xa1,pass,pass", pieces.RuleTurnOver},
		{"tzaar-hex", hex + " x", "c1xa1,pass", pieces.RuleTurnOver},
		{"tzaar-hex", hex, "e4xe5", pieces.RuleNoLine},
		{"tzaar-hex", hex, "d4xe5", pieces.RuleNoLine},
		{"tzaar-hex", hex, "a4xa2", pieces.RuleBlocked},
		{"tzaar-hex", hex, "a4xa5", pieces.RuleTarget},
		{"tzaar-hex", hex, "d4xe4", pieces.RuleTarget},
		{"tzaar-hex", hex, "a1xa2", pieces.RuleNoPiece},
		{"tzaar-hex", hex, "a4xa6", pieces.RuleNotation},
		{"tzaar-hex", hex, "Z@b1", pieces.RulePlacement},
		{"tzaar-hex", "tza2T./AZ..../......./......../......../......../......./....../..... w", "a4xa3", pieces.RuleTaller},
		{"tzaar-hex", empty, "Z@c1", pieces.RuleSupply},
		{"tzaar-hex", empty, "T@a1", pieces.RuleOccupied},
		{"tzaar-hex", empty, "a1xi5", pieces.RulePlacement},
	} {
		_, err := parse(t, c.game, c.position).ParseMove(c.move)
		if refusal, ok := errors.AsType[*pieces.RuleError](err); !ok || refusal.Rule != c.rule {
			t.Errorf("%s: %.20s gives %#v, want the rule %s", c.position, c.move, err, c.rule)
		}
	}
}

func TestBadPositionsAreRefusedWithTheirCause(t *testing.T) {
	const rest = "/....../......./......../......../......../......./....../....."
	for _, c := range []struct {
		rules      game.Game
		text, want string
	}{
		{games[0], "", "BOARD SIDE"},
		{games[0], "zat/ZAT w", "6 ranks, not 2"},
		{games[0], "zat.../....../....../....../...../ZAT... w", "rank 2"},
		{games[0], "zat..../....../....../....../....../ZAT... w", "goes on after 6"},
		{games[0], "zat.+../....../....../....../....../ZAT... w", "optional +"},
		{games[0], "zat.../....../....../....../....../ZAT... white", "w or b"},
		{games[0], "zat.../....../....../....../....../ZAT... w p", "x or -"},
		{games[0], "zat.../....../....../....../....../ZAT... w - -1", "quiet turns"},
		{games[1], "zat.../....../....../....../....../ZAT... w", "9 ranks"},
		{games[2], "ZATz1a" + rest + " w", "from 2 to 30"},
		{games[2], "Z30ATza" + rest + " w", "at most 30 pieces"},
		{games[2], "ZATza" + rest + " b x", "White must be to move"},
		{games[2], "ZATza" + rest + " w -x", "p, x or -"},
		{games[2], "ZA.za" + rest + " w", "both sides lack"},
		{games[2], "ZATza" + rest + " w p", "in turn"},
		{games[2], "Z2.z2.." + rest + " w p", "no stacks"},
		{games[2], "ZATz" + rest + " w", "column a"},
	} {
		if _, err := c.rules.Parse(c.text, game.Rules{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %v, want %q", c.text, err, c.want)
		}
	}
}

func FuzzTzaarPositionAndMove(f *testing.F) {
	f.Add("zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0", "xd4,d3d4")
	f.Add("z.ATa+./.a+ZT../tA.z+A./ZAT.TT/.ZA..A/.Z.Z.Z b - 0", "e6+d6")
	f.Add("zzzzzzzzz/aaaaaaaaa/ttttttttt/.ttt.ttt./........./.TTT.TTT./TTTTTTTTT/AAAAAAAAA/ZZZZZZZZZ w x", "xc7,c3a5c7c5c3")
	f.Add("t2...A/T3...../.....T4./z......./......tT2/....Aa3../Z....../.a2..../.aa4A2. w -", "b1xa1,pass")
	f.Add("Z..../....../......./......../......../......../......./....../..... b p", "Z@c3")
	f.Fuzz(func(t *testing.T, text, moveText string) {
		for _, rules := range games {
			position, err := rules.Parse(text, game.Rules{})
			if err != nil {
				continue
			}
			moves := slices.Collect(position.Moves())
			if position.Result().Over() != (len(moves) == 0) {
				t.Fatalf("%d moves with the result %v", len(moves), position.Result())
			}
			move, err := position.ParseMove(moveText)
			if _, named := errors.AsType[*pieces.RuleError](err); err != nil && !named {
				t.Fatalf("the refusal %v names no rule", err)
			}
			if noticed, ok := position.(game.Noticed); err == nil && !slices.Contains(moves, move) && (!ok || noticed.Notice() == "") {
				t.Fatalf("%s is taken but not listed", move)
			}
			if err == nil {
				position = position.Play(move)
			}
			if again, err := rules.Parse(position.String(), game.Rules{}); err != nil || again != position {
				t.Fatalf("%s reads back as %v, %v", position, again, err)
			}
		}
	})
}
