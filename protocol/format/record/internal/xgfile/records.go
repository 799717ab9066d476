package xgfile

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math"
	"time"

	"golang.org/x/text/encoding/unicode"

	"zar/protocol/format/plaintext"
)

const recordBytes = 2560

// Record is a [Match], a [Game], a [Cube], a [Move] or a [GameEnd]. In each, a
// player is 1 or -1, and a pair has player 1 first.
type Record interface{ isRecord() }

// Board holds the counts of the opponent's bar, a player's points 1 to 24 and its bar. The opponent's are negative.
type Board [26]int

// Match is a file's first record.
type Match struct {
	Players [2]string
	// Length is 0 for money play. Variation is 0 for backgammon.
	Length, Variation        int
	Crawford, Jacoby, Beaver bool
	// MaxTurns is how often the cube may be turned, or 0 if the file does not say.
	MaxTurns int
	// Ratings are 0 where the player has none.
	Ratings            [2]float64
	Date               time.Time
	Event, Site, Round string
	Comment            string
}

// Game starts a game.
type Game struct {
	Number   int
	Score    [2]int
	Crawford bool
	// AutoDoubles each double the game's stake. In the other records the cube still starts at 1.
	AutoDoubles int
	Comment     string
}

// State is what a player faces before a decision.
type State struct {
	Player int
	// Board is seen by player 1. Turns is how often the cube was turned, negative if player -1 owns it.
	Board   Board
	Turns   int
	Comment string
}

// Cube comes before each roll.
type Cube struct {
	State
	Doubled bool
	// Replies are those to the double, the beaver and the raccoon.
	Replies [3]Reply
}

// Reply answers a double. Any other value stands for none.
type Reply int

// The replies.
const (
	Drop Reply = iota
	Take
	Redouble
)

// Move is a roll.
type Move struct {
	State
	Dice [2]int
	// Played is not set for a roll on which a player resigned, or that a position asks about.
	Played bool
	// After is the board that the move left, seen by the player who made it.
	After    Board
	Analysed bool
}

// GameEnd ends a game.
type GameEnd struct {
	// Points leave out the automatic doubles, and Score, which is that after the game, has them.
	Winner, Points int
	Score          [2]int
}

func (Match) isRecord()   {}
func (Game) isRecord()    {}
func (Cube) isRecord()    {}
func (Move) isRecord()    {}
func (GameEnd) isRecord() {}

// The kinds of record, and the versions of the format that added fields.
const (
	kindMatch = iota
	kindGame
	kindCube
	kindMove
	kindGameEnd

	versionWithLimit       = 8
	versionWithUnicode     = 24
	versionWithAutoDoubles = 26
)

// Records yields the records in order, without those of other kinds. The numbers here are the fields' offsets.
func (f *File) Records() iter.Seq[Record] {
	return func(yield func(Record) bool) {
		version := 0
		for data := f.records; len(data) > 0; data = data[recordBytes:] {
			var record Record
			switch r := fields(data[:recordBytes]); r[8] {
			case kindMatch:
				version = r.int(552)
				record = f.match(r, version)
			case kindGame:
				game := Game{Score: [2]int{r.int(12), r.int(16)}, Crawford: r[20] != 0, Number: r.int(48), Comment: f.comment(r.int(56), r.int(60))}
				if version >= versionWithAutoDoubles {
					game.AutoDoubles = r.int(64)
				}
				record = game
			case kindCube:
				state := State{Player: r.int(12), Turns: r.int(32), Board: r.board(36), Comment: f.comment(r.int(292))}
				record = Cube{state, r.int(16) == 1, [...]Reply{Reply(r.int(20)), Reply(r.int(24)), Reply(r.int(28))}}
			case kindMove:
				state := State{Board: r.board(9), Player: r.int(64), Turns: r.int(108), Comment: f.comment(r.int(2524))}
				after := r.board(35)
				record = Move{state, [2]int{r.int(100), r.int(104)}, r[2308] != 0 && after != Board{}, after, r.int(120) > 0}
			case kindGameEnd:
				record = GameEnd{Winner: r.int(24), Points: r.int(28), Score: [2]int{r.int(12), r.int(16)}}
			default:
				continue
			}
			if !yield(record) {
				return
			}
		}
	}
}

func (f *File) match(r fields, version int) Match {
	const money, unrated = 99999, 1600
	// text prefers a field's copy in UTF-16 to the one in a code page.
	text := func(at, size, wideAt int) string {
		if wide := r.wideString(wideAt); version >= versionWithUnicode && wide != "" {
			return wide
		}
		return f.text(r.shortString(at, size), f.encoding)
	}
	m := Match{
		Players: [2]string{text(9, 40, 880), text(50, 40, 1138)},
		Length:  r.int(92), Variation: r.int(96),
		Crawford: r[100] != 0, Jacoby: r[101] != 0, Beaver: r[102] != 0,
		Event: text(136, 128, 622), Site: text(283, 128, 1396), Round: text(417, 128, 1654),
		Comment: f.comment(r.int(576), r.int(580)),
	}
	if m.Length == money {
		m.Length = 0
	}
	if version >= versionWithLimit {
		m.MaxTurns = r.int(612)
	}
	for n := range m.Ratings {
		if rating := r.float(104 + 8*n); rating > 0 && rating < 1e5 && rating != unrated {
			m.Ratings[n] = rating
		}
	}
	if days := r.float(128); days > 1 && days < 1e5 { // since the last day but one of 1899
		m.Date = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC).Add(time.Duration(math.Round(days*24*60*60)) * time.Second)
	}
	return m
}

// fields reads the values of a record by their offsets.
type fields []byte

func (f fields) int(at int) int { return int(int32(binary.LittleEndian.Uint32(f[at:]))) }

func (f fields) float(at int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(f[at:]))
}

func (f fields) board(at int) (board Board) {
	for n := range board {
		board[n] = int(int8(f[at+n]))
	}
	return board
}

// shortString reads a length and up to size bytes.
func (f fields) shortString(at, size int) []byte { return f[at+1:][:min(int(f[at]), size)] }

// wideString reads up to 128 units of UTF-16, or up to a NUL.
func (f fields) wideString(at int) string {
	text := plaintext.Bytes(f[at:][:2*128], unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))
	text, _, _ = bytes.Cut(text, []byte{0})
	return string(text)
}
