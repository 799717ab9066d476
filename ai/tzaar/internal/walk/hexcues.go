package walk

import (
	"math/bits"
	"slices"

	"zar/ai/tzaar/internal/policy"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// The cues of the hexagon, block by block. A step's sort is a first capture, a second one or a stacking move,
// and its setting is that with one of three stages of the game. A key stack is tall, or of a type that has at most two left.
const (
	hexSorts, hexSettings = 3, 9
	// A stack's worth: height, plenty of the type, attackers, and rank against the tallest enemy.
	hexWorths = 4 * hexPlenties * 3 * 3
	// Its post: height, targets, friends in sight, and its best prey.
	hexPosts              = 3 * 4 * 3 * hexPreys
	hexPlenties, hexPreys = 8, 5

	// For a pass: the stage.
	hexPass = 1
	// By setting: the worth and the post of the stack that moves, and of the one that it lands on.
	hexMoverWorth  = hexPass + 3
	hexMoverPost   = hexMoverWorth + hexSettings*hexWorths
	hexTargetWorth = hexMoverPost + hexSettings*hexPosts
	hexTargetPost  = hexTargetWorth + hexSettings*hexWorths
	// By setting: the worth and the post of the stack that results.
	hexNewWorth = hexTargetPost + hexSettings*hexPosts
	hexNewPost  = hexNewWorth + hexSettings*hexWorths
	// By sort: the height and the plenty of both stacks.
	hexPair = hexNewPost + hexSettings*hexPosts
	// By sort: the mover's height and plenty, whether it is attacked before and after, and its best prey after.
	hexDanger = hexPair + hexSorts*4*hexPlenties*4*hexPlenties
	// By sort: the mover's height, the rings that it leaves and reaches, and whom the line that it opens serves.
	hexPlace = hexDanger + hexSorts*4*hexPlenties*2*2*hexPreys
	// By sort: the captures that the side has, and how many of those and of the enemy's the step adds.
	hexSupply = hexPlace + hexSorts*3*5*5*4

	// The last block must end within the rows.
	_ = uint(policy.Rows - (hexSupply + hexSorts*8*9*9))
)

// hexOutlook is what the cues of a position's steps share.
type hexOutlook struct {
	board *tzaarhex.Board
	// atLeast holds the stacks of a height or more, and tallest each side's greatest height.
	atLeast [33]uint64
	tallest [2]int
	// plenty is indexed by a cell's side and type.
	plenty [8]uint16
	// preys holds the stacks whose capture is worth more and more: any, one of three or four, a tall one, one of the last two.
	preys  [hexPreys - 1]uint64
	stacks [64]hexStack
}

// hexStack is a stack as it stands, or as a step leaves it.
type hexStack struct {
	sight       uint64
	worth, post uint16
	// size is its height and plenty, as a class.
	size                     uint16
	attackers, targets, prey uint8
}

var (
	hexPlenty         = [16]uint16{0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 7, 7, 7, 7}
	hexRings, hexAxes = hexGeometry()
)

// hexGeometry returns each point's ring, and the points of the three lines through it.
func hexGeometry() (rings [64]uint16, axes [64][3]uint64) {
	for p := range tzaarhex.Point(tzaarhex.Points) {
		x, y := p.Coordinates()
		rings[p] = uint16(p.Ring() - 1)
		for q := range tzaarhex.Point(tzaarhex.Points) {
			u, v := q.Coordinates()
			for axis, along := range [...]bool{u == x, v == y, u-v == x-y} {
				if along {
					axes[p][axis] |= 1 << q
				}
			}
		}
	}
	return rings, axes
}

// lineThrough returns the points of the line on which two points lie.
func lineThrough(p, q tzaarhex.Point) uint64 {
	a, b := &hexAxes[p&63], &hexAxes[q&63]
	return a[0]&b[0] | a[1]&b[1] | a[2]&b[2]
}

func (o *hexOutlook) take(board *tzaarhex.Board) {
	occupied := board.Occupied()
	o.board, o.atLeast, o.tallest, o.preys = board, [33]uint64{1: occupied}, [2]int{1, 1}, [...]uint64{occupied, 0, board.Tall(), 0}
	for tall := board.Tall(); tall != 0; tall &= tall - 1 {
		cell := board.At(lowestPoint(tall))
		o.tallest[cell.Side()] = max(o.tallest[cell.Side()], cell.Height())
		for height := 2; height <= cell.Height(); height++ {
			o.atLeast[height] |= tall & -tall
		}
	}
	for side := range game.Side(2) {
		for kind := range pieces.Kind(3) {
			stacks := board.Stacks(side, kind)
			count := bits.OnesCount64(stacks)
			o.plenty[(4*int(side)+int(kind))&7] = hexPlenty[count&15]
			if count <= 4 {
				o.preys[1] |= stacks
			}
			if count <= 2 {
				o.preys[3] |= stacks
			}
		}
	}
	o.preys[2] |= o.preys[3]
	o.preys[1] |= o.preys[2]
	for rest := occupied; rest != 0; rest &= rest - 1 {
		point := lowestPoint(rest)
		cell := board.At(point)
		o.describe(&o.stacks[point&63], cell, cell.Height(), point.Sees(occupied))
	}
}

func lowestPoint(set uint64) tzaarhex.Point { return tzaarhex.Point(bits.TrailingZeros64(set)) }

// describe fills in a stack with a cell's side and type, and a height.
func (o *hexOutlook) describe(s *hexStack, cell tzaarhex.Cell, height int, sight uint64) {
	enemy := cell.Side().Other() & 1
	enemies := sight & o.board.Side(enemy)
	targets := enemies &^ o.atLeast[height&31+1]
	s.sight = sight
	s.attackers, s.targets = uint8(bits.OnesCount64(enemies&o.atLeast[height&31])), uint8(bits.OnesCount64(targets))
	s.prey = uint8(some(targets) + some(targets&o.preys[1]) + some(targets&o.preys[2]) + some(targets&o.preys[3]))
	s.size = uint16(min(height, 4)-1)*hexPlenties + o.plenty[cell&7]
	s.worth = (s.size*3+uint16(min(s.attackers, 2)))*3 + class(height-o.tallest[enemy], -1, 1)
	s.post = (uint16(min(height, 3)-1)*4+uint16(min(s.targets, 3)))*3*hexPreys + uint16(min(bits.OnesCount64(sight^enemies), 2))*hexPreys + uint16(s.prey)
}

// class numbers the values from low to high, and lumps those beyond with the ends.
func class(value, low, high int) uint16 { return uint16(min(max(value, low), high) - low) }

// some is 1 for a set that is not empty, and else 0.
func some(set uint64) uint16 { return uint16((set | -set) >> 63) }

// opening tells whom it serves if a stack leaves its point: 1 if a key stack of the enemy can then
// be captured, plus 2 if one of its own can.
func (o *hexOutlook) opening(from tzaarhex.Point) (serves uint16) {
	own, sight := o.board.Side(o.board.Turn()), o.stacks[from&63].sight
	if sight&o.preys[2] == 0 {
		return 0
	}
	for _, axis := range &hexAxes[from&63] {
		ours, theirs := sight&axis&own, sight&axis&^own
		if ours == 0 || theirs == 0 {
			continue
		}
		lead := o.board.At(lowestPoint(ours)).Height() - o.board.At(lowestPoint(theirs)).Height()
		if lead >= 0 {
			serves |= some(theirs & o.preys[2])
		}
		if lead <= 0 {
			serves |= 2 * some(ours&o.preys[2])
		}
	}
	return serves
}

func (w *hexWalker) Cues(steps []Step) []policy.Cues {
	board, o := &w.top.board, &w.outlook
	w.cues = slices.Grow(w.cues[:0], len(steps))[:len(steps)]
	if board.Phase() == tzaarhex.Placing {
		clear(w.cues)
		return w.cues
	}
	o.take(board)
	captures := 0
	for own := board.Side(board.Turn()); own != 0; own &= own - 1 {
		captures += int(o.stacks[lowestPoint(own)&63].targets)
	}
	stage, supply := class(bits.OnesCount64(board.Occupied())/12, 2, 4), class(captures/3, 0, 7)
	second := uint16(board.Phase() & tzaarhex.Second)
	from, serves := tzaarhex.Nowhere, uint16(0)
	for i, step := range steps {
		action := step.action()
		if action.Verb == pieces.Pass {
			w.cues[i] = policy.Cues{hexPass + stage}
			continue
		}
		if action.From != from {
			from, serves = action.From, o.opening(action.From)
		}
		to := action.To & 63
		moving, met := board.At(from), board.At(to)
		mover, target := &o.stacks[from&63], &o.stacks[to]
		sort, height := second, moving.Height()
		ours, theirs := -int(mover.targets)-int(target.attackers)+1, -int(mover.attackers)-int(target.targets)
		if action.Verb == pieces.Stack {
			sort, height = 2, height+met.Height()
			ours, theirs = -int(mover.targets)-int(target.targets), -int(mover.attackers)-int(target.attackers)
		}
		var result hexStack
		// It sees what its target saw, and along its way what it saw itself.
		sight := (target.sight | mover.sight&lineThrough(from, to)) &^ (1<<(from&63) | 1<<to)
		o.describe(&result, moving, height, sight)
		setting, stack := 3*sort+stage, sort*4*hexPlenties+mover.size
		c := &w.cues[i] // a literal would be built aside and copied, which is slow
		c[0] = hexMoverWorth + setting*hexWorths + mover.worth
		c[1] = hexMoverPost + setting*hexPosts + mover.post
		c[2] = hexTargetWorth + setting*hexWorths + target.worth
		c[3] = hexTargetPost + setting*hexPosts + target.post
		c[4] = hexNewWorth + setting*hexWorths + result.worth
		c[5] = hexNewPost + setting*hexPosts + result.post
		c[6] = hexPair + stack*4*hexPlenties + target.size
		c[7] = hexDanger + ((stack*2+uint16(min(mover.attackers, 1)))*2+uint16(min(result.attackers, 1)))*hexPreys + uint16(result.prey)
		c[8] = hexPlace + (((sort*3+class(height, 1, 3))*5+hexRings[from&63])*5+hexRings[to])*4 + serves
		c[9] = hexSupply + ((sort*8+supply)*9+class(ours+int(result.targets), -6, 2))*9 + class(theirs+int(result.attackers), -6, 2)
	}
	return w.cues
}
