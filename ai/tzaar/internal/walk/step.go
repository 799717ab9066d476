package walk

// Step is one edge of the tree, packed into a word so that its parts can be
// worked out apart and then added.
type Step uint64

// The fields of a Step, from the lowest bit up: ID, the place in the generator's list, Class, Gain, Forcing.
const (
	indexShift      = 16
	classShift      = 32
	gainShift       = 44
	forcing    Step = 1 << 63
)

// Classes is the number of values of [Step.Class].
const Classes = 1 << (gainShift - classShift)

// ID stands for who moves from where to where. It tells the step from the
// others of its position, but for rare clashes between chains.
func (s Step) ID() uint16 { return uint16(s) }

// Class stands for the kinds of piece that take part.
func (s Step) Class() int { return int(s >> classShift % Classes) }

// Gain is a rough guess at the worth of the step, in hundredths of a plentiful piece.
func (s Step) Gain() int { return int(uint16(s >> gainShift)) }

// Forcing reports whether the step is a capture that a quiescence search should try.
func (s Step) Forcing() bool { return s&forcing != 0 }

func (s Step) index() int { return int(uint16(s >> indexShift)) }

// scarcity is the gain of a capture, by the number that is left of the victim's type.
var scarcity = [8]Step{0, 3000, 400, 250, 180, 140, 120, 100}
