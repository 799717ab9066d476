package draw

import (
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/ai/players"
	"zar/engine/dice"
	"zar/engine/game"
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
	for _, entry := range players.All() {
		start, err := entry.Game.Start(game.Setup{Placement: entry.Game.Name() == "tzaar-hex"})
		if err != nil {
			t.Fatal(err)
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
		checkSVG(t, SVG(history.Position(), nil))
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
