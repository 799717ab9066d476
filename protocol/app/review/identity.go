package review

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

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
			switch move := turn.Move.(type) {
			case nil, game.CubeAction:
			case tavla.Move:
				if play := move.Play(); play.Len() > 0 { // some programs leave out a turn without a move
					board := turn.Position.(tavla.Position).Board()
					after := board.After(play)
					_, _ = hash.Write(append(append([]byte(move.Roll().String()), after.Mover[:]...), after.Opponent[:]...)) // a hash cannot fail
				}
			default:
				fmt.Fprintln(hash, turn.Position, move)
			}
		}
	}
	if len(m.Games) == 1 && len(m.Games[0].Turns) > 0 && !slices.ContainsFunc(m.Games[0].Turns, hasMove) {
		fmt.Fprintln(hash, m.Games[0].Turns[0].Position) // the file is one position
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func hasMove(turn record.Turn) bool {
	_, decides := turn.Move.(game.Decision)
	return turn.Move != nil && !decides
}

// Seen remembers which players' matches have been counted. The zero value is empty.
type Seen struct{ files map[seat]file }

// seat is one side of a match, known by whether it made the first move. The two legs of a tournament's pair may differ in nothing else.
type seat struct {
	id, player string
	opened     bool
}

// file tells apart a path that is given twice, and the paths that one file of reviews speaks of.
type file struct {
	number int
	path   string
}

// Again notes that a player had a side of the match with an ID, and reports whether another file has had the same.
func (s *Seen) Again(id, player string, side game.Side, found record.Found) bool {
	if s.files == nil {
		s.files = map[seat]file{}
	}
	key, here := seat{id, player, side == opener(found.Match)}, file{found.File, found.Path}
	first, known := s.files[key]
	if !known && id != "" {
		s.files[key] = here
	}
	return known && first != here
}

func opener(m *record.Match) game.Side {
	for _, g := range m.Games {
		if len(g.Turns) > 0 {
			return g.Turns[0].Position.Turn()
		}
	}
	return game.P1
}
