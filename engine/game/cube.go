package game

import "strconv"

// MaxCube is the highest value of the doubling cube.
const MaxCube = 4096

// Cubed is a position of a game that can be played with the doubling cube. Its
// decisions are of type [CubeAction]. Without [Rules.Cube] there are none.
type Cubed interface {
	Decider
	Cube() Cube
}

// Cube is the state of the doubling cube.
type Cube struct {
	// Value is what a plain win scores. While a double is offered, it is the value before the double.
	Value int
	// Owned tells that only Owner may double. Otherwise the cube is in the middle.
	Owned bool
	Owner Side
	// Offered tells that a double waits for the answer of the side to move.
	Offered bool
	// Crawford tells that this is the Crawford game, in which nobody may double.
	Crawford bool
}

// String returns the value and the owner: "2 p1", or "1 none".
func (c Cube) String() string {
	if !c.Owned {
		return strconv.Itoa(c.Value) + " none"
	}
	return strconv.Itoa(c.Value) + " " + c.Owner.String()
}

// CubeAction is a [Decision] about the cube.
type CubeAction uint8

// The cube actions. NoDouble is an answer to the question whether to double, and is never played.
const (
	NoDouble CubeAction = iota
	Double
	Take
	Drop
	Beaver
)

// String returns "nodouble", "double", "take", "drop" or "beaver".
func (a CubeAction) String() string {
	if a > Beaver {
		return "cube action " + strconv.Itoa(int(a))
	}
	return [...]string{"nodouble", "double", "take", "drop", "beaver"}[a]
}

// IsReply reports whether the action answers a double.
func (a CubeAction) IsReply() bool { return a >= Take }
