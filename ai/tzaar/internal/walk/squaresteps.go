package walk

import (
	"slices"

	"zar/engine/pieces"
	"zar/engine/tzaar"
)

// What a step of the quiescence search gains, beside its captures: by taking a piece out of an attack,
// by ending where it cannot be jumped, and by attacking from there.
const (
	escapeGain = 150
	safetyGain = 100
	threatGain = 60
)

// describe turns the changes into steps. Those of one piece follow one another, and share a part.
func (f *squareFrame) describe(forcingOnly bool) []Step {
	board := &f.board
	totts, tzarras := board.Kind(pieces.Tott), board.Kind(pieces.Tzarra)
	var gains [3]*[maxTaken]uint16
	for kind := range gains {
		gains[kind] = &captureGains[board.Kind(pieces.Kind(kind)).Without(board.Side(board.Turn())).Len()%maxTaken]
	}
	steps, used := slices.Grow(f.steps[:0], len(f.changes))[:len(f.changes)], 0
	var attacked, exposed, threatening tzaar.Set
	if forcingOnly { // elsewhere the policy sees all this
		enemy := board.Side(board.Turn().Other())
		jumped, landings := board.Reach(board.Turn().Other())
		attacked, exposed = jumped, board.Exposed(enemy.Or(landings))
		threatening = board.Takeoffs(enemy).Without(exposed)
	}
	side, from, mover := Step(board.Turn()), ^tzaar.Square(0), Step(0)
	for i := range f.changes {
		change := &f.changes[i]
		if change.From != from {
			from = change.From
			mover = side<<14 | Step(from)<<7 | (side<<11|Step(board.KindAt(from))<<9)<<classShift | Step(escapeGain*attacked.Bit(from))<<gainShift
		}
		step := mover | Step(change.To)*(1+1<<classShift) | Step(i)<<indexShift
		step += Step(safetyGain*(1-exposed.Bit(change.To))+threatGain*threatening.Bit(change.To)) << gainShift
		switch taken := change.Taken; {
		case !taken.Empty():
			t, a := taken.And(totts).Len(), taken.And(tzarras).Len()
			gain := gains[0][uint(t)%maxTaken] + gains[1][uint(a)%maxTaken] + gains[2][uint(taken.Len()-t-a)%maxTaken]
			step ^= Step(taken.Hash(0))%(1<<15) | 1<<15 | 1<<(8+classShift) | forcing
			step += Step(gain) << gainShift
		case forcingOnly:
			continue
		case change.Combine:
			step |= 1 << (7 + classShift)
		}
		steps[used], used = step, used+1
	}
	f.steps = steps[:used]
	return f.steps
}

// maxTaken is a power of two above the number of squares.
const maxTaken = 128

// captureGains holds the gain of capturing pieces of one type, by how many there are and how many are taken.
var captureGains = func() *[maxTaken][maxTaken]uint16 {
	table := new([maxTaken][maxTaken]uint16)
	for count := range table {
		for taken := range count {
			table[count][taken+1] = table[count][taken] + uint16(scarcity[min(count-taken, 7)])
		}
	}
	return table
}()
