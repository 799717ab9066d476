package review

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/record"
)

// Identify returns a word that is the same for every file of one match. It goes by the boards
// and the moves alone, since programs differ in names, tags, the cube's notation and who is p1.
func Identify(m *record.Match) string {
	hash := sha256.New()
	for _, g := range m.Games {
		for _, turn := range g.Turns {
			_, _ = hash.Write(essence(turn)) // a hash cannot fail
		}
	}
	if len(m.Games) == 1 && len(m.Games[0].Turns) > 0 && !slices.ContainsFunc(m.Games[0].Turns, hasMove) {
		fmt.Fprintln(hash, m.Games[0].Turns[0].Position) // the file is one position
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// essence is what every program records of a turn. It is nil for a cube action, and for a turn without a move.
func essence(turn record.Turn) []byte {
	switch move := turn.Move.(type) {
	case nil, game.CubeAction:
		return nil
	case tavla.Move:
		play := move.Play()
		if play.Len() == 0 {
			return nil
		}
		board := turn.Position.(tavla.Position).Board()
		after := board.After(play)
		return slices.Concat([]byte(move.Roll().String()), after.Mover[:], after.Opponent[:])
	default:
		return fmt.Appendln(nil, turn.Position, move)
	}
}

func hasMove(turn record.Turn) bool {
	_, decides := turn.Move.(game.Decision)
	return turn.Move != nil && !decides
}

// Seat is one player's side of one match, with as much of the match as it takes to know it again.
type Seat struct {
	// player and opponent are folded names.
	player, opponent string
	// opened tells that the player made the first move. The two legs of a tournament's pair may differ in nothing else.
	opened bool
	// trace has a checksum for each move and each game's end, so that of an earlier save is a prefix.
	trace string
	// pair and leg place a tournament's match, in which engines may well repeat a game.
	pair, leg int
}

// SeatOf returns the seat of one side. The player's name is the one to count it under, which need not be the file's.
func SeatOf(m *record.Match, side game.Side, player string) Seat {
	seat := Seat{player: fold(player), opponent: fold(m.Players[side.Other()])}
	var trace []byte
	moved := false
	for n, g := range m.Games {
		for _, turn := range g.Turns {
			played := essence(turn)
			if played == nil {
				continue
			}
			if !moved {
				moved, seat.opened, seat.pair, seat.leg = true, turn.Position.Turn() == side, g.Pair, g.Leg
			}
			trace = binary.BigEndian.AppendUint32(trace, crc32.ChecksumIEEE(played))
		}
		if g.Result.Over() || n+1 < len(m.Games) {
			trace = binary.BigEndian.AppendUint32(trace, 0)
		}
	}
	seat.trace = string(trace)
	return seat
}

// leadsTo reports whether a seat is the player's in the same match as another, saved no later.
func (s Seat) leadsTo(later Seat) bool {
	return s.player == later.player && s.opened == later.opened && strings.HasPrefix(later.trace, s.trace)
}

// coincides reports whether a seat that leads to another is of a match of its own all the same.
func (s Seat) coincides(later Seat) bool {
	const sureMoves = 10 // two matches may begin with fewer by chance
	if len(s.trace) < sureMoves*crc32.Size && s.opponent != later.opponent {
		return true
	}
	return s.pair != 0 && later.pair != 0 && (s.pair != later.pair || s.leg != later.leg)
}

// Repeats tells for each seat whether another one holds all its play. Of equal ones the first is no repeat.
func Repeats(seats []Seat) []bool {
	// In this order the seats that one leads to follow right after it.
	order := make([]int, len(seats))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &seats[i], &seats[j]
		switch {
		case a.opened == b.opened:
			return cmp.Or(cmp.Compare(a.player, b.player), cmp.Compare(a.trace, b.trace), cmp.Compare(j, i))
		case a.opened:
			return -1
		}
		return 1
	})
	repeats := make([]bool, len(seats))
	for n, i := range order {
		for _, j := range order[n+1:] {
			if repeats[i] || !seats[i].leadsTo(seats[j]) {
				break
			}
			repeats[i] = !seats[i].coincides(seats[j])
		}
	}
	return repeats
}
