package tavla

import (
	"zar/engine/dice"
	"zar/engine/game"
)

// RollName returns the name that Turkish players call a roll by, like "şeş beş".
// It is "" for the zero Roll.
func RollName(roll dice.Roll) string {
	return [7][7]string{
		1: {1: "hep yek"},
		2: {1: "dü yek", "dubara"},
		3: {1: "se yek", "seba-i dü", "dü se"},
		4: {1: "cihar yek", "cihar dü", "cihar se", "dört cihar"},
		5: {1: "penç yek", "penç dü", "penç se", "penç cihar", "dü beş"},
		6: {1: "şeş yek", "şeş dü", "şeş se", "şeş cihar", "şeş beş", "dü şeş"},
	}[roll.High()][roll.Low()]
}

// IsBackgammon reports whether a position is under the rules of backgammon or Nackgammon.
// Their players say gammon for a mars, and have no names for the rolls.
func IsBackgammon(position game.Position) bool {
	p, ok := position.(Position)
	return ok && p.rules.OpeningDice && p.rules.TripleMars
}

// SpokenRoll is the name by which the players of a position's game call its roll, or "".
func SpokenRoll(position game.Position) string {
	diced, ok := position.(game.Diced)
	if !ok || IsBackgammon(position) {
		return ""
	}
	return diced.RollName()
}
