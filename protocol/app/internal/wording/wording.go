// Package wording writes moves, figures, tables and explanations for people.
//
// A [Voice] speaks one language. Its catalogue also has the keys of the packages view, review and
// analyze. The translations are a model's.
package wording

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
)

//go:embed catalogue
var files embed.FS

var catalogue = lang.NewCatalogue(files)

// Voice says things in one language.
type Voice struct{ *lang.Printer }

// VoiceOf returns the voice of a language.
func VoiceOf(l lang.Language) Voice { return Voice{catalogue.Printer(l)} }

// English returns the voice of the command line.
var English = sync.OnceValue(func() Voice { return VoiceOf(lang.English) })

// Token translates a word that also stands in JSON: a mark, a rating or a fault. Any other is left alone.
func (v Voice) Token(token string) string {
	known := []lang.Key{
		"doubtful", "bad", "very bad",
		"master", "expert", "advanced", "intermediate", "casual", "beginner",
		"missed double", "wrong double", "wrong take", "wrong drop", "missed beaver", "wrong beaver",
		"wrong resignation", "threw a forced win away", "White", "Black",
	}
	if slices.Contains(known, lang.Key(token)) {
		return v.Say(lang.Key(token))
	}
	return token
}

// Move writes a move or a cube action of a position as people do, without the dice.
func (v Voice) Move(position game.Position, move game.Move) string {
	switch move := move.(type) {
	case tavla.Move:
		return move.Compact()
	case game.CubeAction:
		return v.action(move, Cube(position))
	default:
		return move.String()
	}
}

// Cube returns the state of a position's cube, or the zero value in a game without one.
func Cube(position game.Position) game.Cube {
	if cubed, ok := position.(game.Cubed); ok {
		return cubed.Cube()
	}
	return game.Cube{}
}

// Roll returns a position's dice, or "" if it has none.
func Roll(position game.Position) string {
	if diced, ok := position.(game.Diced); ok && !diced.Roll().IsZero() {
		return diced.Roll().String()
	}
	return ""
}

// XGID returns a position's XGID, or "" if it has none.
func XGID(position game.Position) string {
	if identified, ok := position.(game.Identified); ok {
		return identified.XGID()
	}
	return ""
}

// PaysTriple reports whether a triple mars counts in a position.
func PaysTriple(position game.Position) bool {
	scored, ok := position.(game.Scored)
	return ok && scored.Rules().TripleMars
}

// Standing gives the score, the cube and the pips, with one side's figures first. It is "" in a game without those.
func (v Voice) Standing(position game.Position, side game.Side) string {
	p, ok := position.(tavla.Position)
	if !ok {
		return ""
	}
	pair := func(figures [2]int) string { return fmt.Sprintf("%d-%d", figures[side], figures[side.Other()]) }
	rules, cube := p.Rules().InForce(), p.Cube()
	facts := []string{v.Say("Score %s in points play", pair(p.Score()))}
	if rules.MatchLength > 0 {
		facts[0] = v.Say("Score %s in a match to %d", pair(p.Score()), rules.MatchLength)
	}
	switch {
	case !rules.Cube:
	case cube.Crawford:
		facts = append(facts, v.Say("Crawford game"))
	case !cube.Owned:
		facts = append(facts, v.Say("cube %d in the middle", cube.Value))
	case cube.Owner == side:
		facts = append(facts, v.Say("own cube %d", cube.Value))
	default:
		facts = append(facts, v.Say("opponent's cube %d", cube.Value))
	}
	return v.list(append(facts, v.Say("pips %s", pair(p.Pips()))))
}

func (v Voice) list(items []string) string {
	if v.Language() == lang.Persian {
		return strings.Join(items, "، ")
	}
	return strings.Join(items, ", ")
}

// Signed writes a figure with its sign and three decimals, and never as "-0.000".
func Signed(figure float64) string {
	return strings.Replace(fmt.Sprintf("%+.3f", figure), "-0.000", "+0.000", 1)
}

// Percent writes a chance.
func Percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// Count writes a number of things, like "1 move" or "2 moves".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Task says what a position asks of the side to move.
func (v Voice) Task(position game.Position) string {
	_, diced := position.(game.Diced)
	switch {
	case !diced:
		return v.Say("To move")
	case Roll(position) != "":
		return v.Say("To play %s", Roll(position))
	case game.MustDecide(position):
		return v.Say("Take or drop?")
	case len(game.Decisions(position)) > 0:
		return v.Say("Double or not?")
	}
	return v.Say("To roll")
}
