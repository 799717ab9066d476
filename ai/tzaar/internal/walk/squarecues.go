package walk

import (
	"slices"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaar"
)

// The cues of the square boards, block by block. A turn's sort is a step, a jump that takes nothing,
// a capture or a combination. Its setting is that, with whether the mover has fewer pieces, as many or more.
const (
	squareSorts, squareSettings = 4, 12
	// A square's place is the square up to symmetry. Its company is the numbers of own and enemy pieces next to it.
	squarePlaces, squareCompanies = 15, 7 * 4
	// A piece's role: whether it is strong, and the plenty of its type.
	squareRoles = 2 * 6
	// A square's state has three bits. Those of the start tell that the piece is attacked, is anchored, and could capture.
	// Those of the end tell that it could be jumped there, could jump an enemy from there, and takes a square from the enemy's jumps.
	squareStates = 8

	// By setting: the place and the state of the start, and of the end.
	squareFrom = 1
	squareTo   = squareFrom + squareSettings*squarePlaces*squareStates
	// By sort: the company and the state of the start, and of the end.
	squareLeft   = squareTo + squareSettings*squarePlaces*squareStates
	squareJoined = squareLeft + squareSorts*squareCompanies*squareStates
	// By sort: the role, and both states.
	squareRole = squareJoined + squareSorts*squareCompanies*squareStates
	// By setting: the stage, and both squares' nearness to the enemy.
	squareAdvance = squareRole + squareSorts*squareRoles*squareStates*squareStates
	// By sort: both places, and whether the piece is strong.
	squareRoute = squareAdvance + squareSettings*4*4*4
	// By sort: how many own pieces are attacked, whether each square is next to one, and whether the piece is itself attacked or ends exposed.
	squareRescue = squareRoute + squareSorts*squarePlaces*squarePlaces*2
	// By sort: what the piece uncovers by leaving, and the gain of the capture or the role of the piece that it combines with.
	squareGain = squareRescue + squareSorts*4*2*2*2*2
	// By setting: the role, both squares' own neighbours that are anchored, and whether the type has an anchored piece.
	squareShelter = squareGain + squareSorts*4*32*2

	// The last block must end within the rows.
	_ = uint(policy.Rows - (squareShelter + squareSettings*squareRoles*4*4*2))
)

// squarePlacesOf holds the places of the 6×6 board, and then those of the 9×9 one.
var squarePlacesOf = func() (places [2][128]uint16) {
	for i, size := range [2]int{6, 9} {
		for square := range tzaar.Square(90) {
			places[i][square] = net.Place(square, size)
		}
	}
	return places
}()

// squareOutlook is what the cues of a position's turns share.
type squareOutlook struct {
	own, enemy, anchored, attacked, beside tzaar.Set
	// near holds the squares within one, two and three steps of an enemy.
	near [3]tzaar.Set
	// starts and ends hold the three bits of a square's state.
	starts, ends [3]tzaar.Set
	// uncovering holds the squares whose piece, by leaving, lets an enemy jump an own piece, and then the other way round.
	uncovering [2]tzaar.Set
	places     *[128]uint16
	// squares holds the ends that are described so far.
	squares   [128]squareView
	described [128]bool
}

// squareView is a square as the start of a turn if it is occupied, and else as the end.
type squareView struct{ place, company, state, nearness, beside, shelter uint16 }

func (o *squareOutlook) take(b *tzaar.Board) {
	turn := b.Turn()
	jumped, landings := b.Reach(turn.Other())
	o.own, o.enemy, o.anchored = b.Side(turn), b.Side(turn.Other()), b.Anchored(turn, o.anchored)
	o.attacked = jumped.And(o.own)
	o.beside, o.near[0] = o.attacked.Spread(), o.enemy.Spread()
	board := b.Vacant().Or(o.own).Or(o.enemy)
	o.near[1] = o.near[0].And(board).Spread()
	o.near[2] = o.near[1].And(board).Spread()
	takeoffs := b.Takeoffs(o.enemy)
	o.starts = [...]tzaar.Set{o.attacked, o.anchored, takeoffs}
	o.ends = [...]tzaar.Set{b.Exposed(o.enemy.Or(landings)), takeoffs, landings}
	o.uncovering = [...]tzaar.Set{o.enemy.Or(landings).Beyond(o.own), o.own.Beyond(o.enemy)}
	o.places, o.described = &squarePlacesOf[b.Size()/9], [128]bool{}
}

func (o *squareOutlook) describe(square tzaar.Square, state *[3]tzaar.Set) squareView {
	around := square.Neighbours()
	return squareView{
		place:    o.places[square&127],
		company:  class(around.And(o.own).Len(), 0, 6)*4 + class(around.And(o.enemy).Len(), 0, 3),
		state:    uint16(state[0].Bit(square)<<2 | state[1].Bit(square)<<1 | state[2].Bit(square)),
		nearness: uint16(o.near[0].Bit(square) + o.near[1].Bit(square) + o.near[2].Bit(square)),
		beside:   uint16(o.beside.Bit(square)),
		shelter:  class(around.And(o.anchored).Len(), 0, 3),
	}
}

// end describes the square on which a turn ends. Many turns end on the same.
func (o *squareOutlook) end(square tzaar.Square) *squareView {
	square &= 127
	if !o.described[square] {
		o.squares[square], o.described[square] = o.describe(square, &o.ends), true
	}
	return &o.squares[square]
}

func (w *squareWalker) Cues(steps []Step) []policy.Cues {
	board, o := &w.top.board, &w.outlook
	w.cues = slices.Grow(w.cues[:0], len(steps))[:len(steps)]
	o.take(board)
	var plenty, sheltered [3]uint16
	for kind := range pieces.Kind(3) {
		set := board.Kind(kind).And(o.own)
		plenty[kind], sheltered[kind] = class(set.Len(), 1, 6), class(set.And(o.anchored).Len(), 0, 1)
	}
	roleAt := func(square tzaar.Square) uint16 {
		return uint16(board.Strong().Bit(square))*6 + plenty[board.KindAt(square)]
	}
	own, all := o.own.Len(), board.Side(game.P1).Or(board.Side(game.P2)).Len()
	lead, stage, attacked := class(2*own-all, -1, 1), class(all/(board.Size()+2), 1, 4), class(o.attacked.Len(), 0, 3)
	var start squareView
	var role, uncovers, anchors uint16
	from := ^tzaar.Square(0)
	for i, step := range steps {
		change := &w.top.changes[step.index()]
		if change.From != from {
			from = change.From
			start, role, anchors = o.describe(from, &o.starts), roleAt(from), sheltered[board.KindAt(from)]
			uncovers = uint16(o.uncovering[0].Bit(from)<<1 | o.uncovering[1].Bit(from))
		}
		end, sort, gain := o.end(change.To), uint16(1-from.Neighbours().Bit(change.To)), uint16(0)
		switch {
		case step.Forcing():
			sort, gain = 2, class(step.Gain()/50, 0, 23)+8*uint16(min(change.Taken.And(board.Strong()).Len(), 1))
		case change.Combine:
			sort, gain = 3, roleAt(change.To)
		}
		setting, exposed := 3*sort+lead, end.state>>2
		c := &w.cues[i] // a literal would be built aside and copied, which is slow
		c[0] = squareFrom + (setting*squarePlaces+start.place)*squareStates + start.state
		c[1] = squareTo + (setting*squarePlaces+end.place)*squareStates + end.state
		c[2] = squareLeft + (sort*squareCompanies+start.company)*squareStates + start.state
		c[3] = squareJoined + (sort*squareCompanies+end.company)*squareStates + end.state
		c[4] = squareRole + ((sort*squareRoles+role)*squareStates+start.state)*squareStates + end.state
		c[5] = squareAdvance + ((setting*4+stage)*4+start.nearness)*4 + end.nearness
		c[6] = squareRoute + ((sort*squarePlaces+start.place)*squarePlaces+end.place)*2 + role/6
		c[7] = squareRescue + ((((sort*4+attacked)*2+start.beside)*2+end.beside)*2+start.state>>2)*2 + exposed
		c[8] = squareGain + ((sort*4+uncovers)*32+gain)*2 + exposed
		c[9] = squareShelter + (((setting*squareRoles+role)*4+start.shelter)*4+end.shelter)*2 + anchors
	}
	return w.cues
}
