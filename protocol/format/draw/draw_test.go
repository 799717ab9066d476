package draw

import (
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

// checkSVG fails unless the picture is well-formed, and every shape that it uses is defined once.
func checkSVG(t *testing.T, picture string) {
	t.Helper()
	defined := map[string]int{}
	for decoder := xml.NewDecoder(strings.NewReader(picture)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		element, _ := token.(xml.StartElement)
		for _, attribute := range element.Attr {
			if attribute.Name.Local == "id" {
				defined["#"+attribute.Value]++
			}
			if attribute.Name.Local == "href" && defined[attribute.Value] != 1 || strings.Contains(attribute.Value, "NaN") || strings.Contains(attribute.Value, "%!") {
				t.Fatalf("bad attribute %v", attribute)
			}
		}
	}
}

func TestEveryGameIsDrawnFromItsStartToItsEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, g := range games.All() {
		start, err := g.Start(game.Setup{Placement: g.Name() == "tzaar-hex"})
		if err != nil {
			t.Fatal(err)
		}
		if !HasPicture(start) {
			continue
		}
		history := game.NewHistory(start)
		for !history.Result().Over() {
			history.SetRoll(dice.Nth(random.UintN(36)))
			position := history.Position()
			moves := slices.Collect(position.Moves())
			move := moves[random.IntN(len(moves))]
			page := Shapes(position, position) + Figure{Position: position, Move: move, Mistake: moves[0]}.Inline()
			if checkSVG(t, page); !strings.HasSuffix(move.String(), ":pass") && (!strings.Contains(page, blue) || !strings.Contains(page, red)) {
				t.Fatalf("%s in %s is not drawn", move, position)
			}
			history.Play(move)
		}
		picture, err := SVG(history.Position(), nil)
		if checkSVG(t, picture); err != nil {
			t.Error(err)
		}
		if text := Text(history.Position()); !strings.Contains(text, history.Position().String()) || history.Position().Result().Over() && strings.Contains(text, " to move") {
			t.Errorf("got\n%s", text)
		}
	}
}

func TestTwoCheckersThatMakeAPointLandOnEachOtherFromEitherSide(t *testing.T) {
	start, _ := tavla.Game{}.Start(game.Setup{Turn: game.P2})
	move, err := start.ParseMove("31:8/5,6/5")
	if err != nil {
		t.Fatal(err)
	}
	for bottom, want := range map[game.Side][]string{game.P2: {`cx="413" cy="494"`, `cx="413" cy="452"`}, game.P1: {`cx="413" cy="54"`, `cx="413" cy="96"`}} {
		picture := Figure{Position: start, Move: move, Bottom: bottom}.Inline()
		for _, ring := range want {
			if !strings.Contains(picture, ring) {
				t.Errorf("with %s at the bottom, no checker lands at %s", bottom, ring)
			}
		}
	}
}

// bare hides all of a position but what every game has.
type bare struct{ game.Position }

func TestAGameWithoutAPictureIsRefusedAndStillHasText(t *testing.T) {
	start, _ := tavla.Game{}.Start(game.Setup{})
	position := bare{start}
	if _, err := SVG(position, nil); !errors.Is(err, ErrNoPicture) || HasPicture(position) || !HasPicture(start) || (Figure{Position: position}).Inline() != "" {
		t.Errorf("got the error %v", err)
	}
	if checkSVG(t, Shapes(position)); Text(position) != "p1 to move\n"+start.String()+"\n" {
		t.Errorf("got %q", Text(position))
	}
}

func TestTheCubeIsShownWhereItStands(t *testing.T) {
	for fields, want := range map[string][2]string{
		"0:0:1:00:0:0:3:0:10":  {"cube at 1, in the middle", `x="301" y="255"`},
		"1:1:1:00:0:0:0:7:10":  {"cube at 2, owned by p2", `x="301" y="490"`},
		"2:-1:1:00:0:0:0:7:10": {"cube at 4, owned by p1", `x="301" y="20"`},
		"1:1:1:D:0:0:0:7:10":   {"p1 to take or drop the cube at 4", `x="139" y="255"`},
		"0:0:1:00:6:0:1:7:10":  {"match to 7, Crawford game", `>Cr<`},
	} {
		position, err := tavla.ParsePosition("XGID=-b---BD-B---eE---bbd----B-:"+fields, game.Rules{Cube: true})
		if err != nil {
			t.Fatal(err)
		}
		picture, _ := SVG(position, game.Take)
		if checkSVG(t, picture); !strings.Contains(Text(position), want[0]) || !strings.Contains(picture, want[1]) {
			t.Errorf("%s lacks %q:\n%s", fields, want, Text(position))
		}
	}
}
