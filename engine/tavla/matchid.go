package tavla

import (
	"encoding/base64"
	"errors"
	"fmt"

	"zar/engine/dice"
	"zar/engine/game"
)

const (
	matchIDBytes  = 9
	matchIDLength = 12
)

// matchField is a field of the Match ID: its first bit times 16, plus its width.
type matchField uint

func (f matchField) firstBit() uint { return uint(f >> 4) }
func (f matchField) width() uint    { return uint(f & 15) }

const (
	cubeField      matchField = 0<<4 | 4
	cubeOwnerField matchField = 4<<4 | 2
	onRollField    matchField = 6<<4 | 1
	crawfordField  matchField = 7<<4 | 1
	stateField     matchField = 8<<4 | 3
	toDecideField  matchField = 11<<4 | 1
	doubledField   matchField = 12<<4 | 1
	firstDieField  matchField = 15<<4 | 3
	secondDieField matchField = 18<<4 | 3
	lengthField    matchField = 21<<4 | 15
	p1ScoreField   matchField = 36<<4 | 15
	p2ScoreField   matchField = 51<<4 | 15
	noJacobyField  matchField = 66<<4 | 1
	strayField     matchField = 67<<4 | 5
)

// Values of the fields.
const (
	centredCube  = 3
	statePlaying = 1
	stateOver    = 2
	stateDropped = 4
)

// matchBits is a Match ID as a little-endian number, with room to read three bytes from any field.
type matchBits [matchIDBytes + 2]byte

func (m *matchBits) get(field matchField) int {
	at, shift := field.firstBit()/8, field.firstBit()%8
	return (int(m[at]) | int(m[at+1])<<8 | int(m[at+2])<<16) >> shift & (1<<field.width() - 1)
}

func (m *matchBits) set(field matchField, value int) {
	at, shift := field.firstBit()/8, field.firstBit()%8
	for n := range uint(3) {
		m[at+n] |= byte(value << shift >> (8 * n))
	}
}

// MatchID writes the turn, the roll, the cube, the score and the match length as GNU Backgammon's Match ID.
func (p Position) MatchID() string {
	state := statePlaying
	if p.cube.dropped {
		state = stateDropped
	} else if p.Result().Over() {
		state = stateOver
	}
	owner := centredCube
	if p.cube.owned {
		owner = int(p.cube.owner)
	}
	var bits matchBits
	bits.set(cubeField, int(p.cube.turns))
	bits.set(cubeOwnerField, owner)
	bits.set(onRollField, int(p.OnRoll()))
	bits.set(crawfordField, oneIf(p.cube.crawford))
	bits.set(doubledField, oneIf(p.cube.offered))
	bits.set(stateField, state)
	bits.set(toDecideField, int(p.turn))
	bits.set(firstDieField, p.roll.High())
	bits.set(secondDieField, p.roll.Low())
	bits.set(lengthField, p.rules.MatchLength)
	bits.set(p1ScoreField, int(p.score[game.P1]))
	bits.set(p2ScoreField, int(p.score[game.P2]))
	bits.set(noJacobyField, oneIf(!p.rules.InForce().Jacoby))
	return base64.RawStdEncoding.EncodeToString(bits[:matchIDBytes])
}

func decodeMatchID(id string) (matchState, error) {
	if len(id) != matchIDLength {
		return matchState{}, fmt.Errorf("it has %d characters, not %d", len(id), matchIDLength)
	}
	var bits matchBits
	if n, err := base64.RawStdEncoding.Decode(bits[:], []byte(id)); err != nil || n != matchIDBytes {
		return matchState{}, errors.New("it is not Base64")
	}
	if bits.get(strayField) != 0 || bits.get(stateField) > stateDropped {
		return matchState{}, errors.New("it has stray bits")
	}
	state := matchState{
		turn:    game.Side(bits.get(onRollField)),
		score:   [2]int{bits.get(p1ScoreField), bits.get(p2ScoreField)},
		length:  bits.get(lengthField),
		jacoby:  bits.get(noJacobyField) == 0,
		dropped: bits.get(stateField) == stateDropped,
	}
	bits.readCube(&state)
	var err error
	if first, second := bits.get(firstDieField), bits.get(secondDieField); first != 0 || second != 0 {
		state.roll, err = dice.New(first, second)
	}
	return state, err
}

func (m *matchBits) readCube(state *matchState) {
	owner := m.get(cubeOwnerField)
	state.cube = game.Cube{
		Value:    1 << m.get(cubeField),
		Owned:    owner != centredCube,
		Owner:    game.Side(owner),
		Offered:  m.get(doubledField) != 0,
		Crawford: m.get(crawfordField) != 0,
	}
	// GNU Backgammon writes a beaver as an offer to the side on roll, from the cube's new owner.
	if state.cube.Offered && game.Side(m.get(toDecideField)) == state.turn && state.cube.Owner == state.turn.Other() {
		state.accept(1)
	}
}
