package tavla

import "zar/engine/dice"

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
