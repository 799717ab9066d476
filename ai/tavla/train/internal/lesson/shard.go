package lesson

import (
	"zar/ai/internal/frame"
	"zar/ai/tavla/internal/odds"
	"zar/engine/tavla"
)

// MaxPositions bounds the positions that are asked of one shard.
const MaxPositions = 5_000_000

// A shard holds the values of the contact model, those of the race model and the
// rankings, each list after its length. A board is its 52 counts.
func format() frame.Format {
	return frame.Format{Game: "Tavla", Kind: "shard", Version: 1, MaxBytes: 768 << 20}
}

// Encode returns the bytes of a shard file.
func (s *Set) Encode() []byte {
	w := format().NewWriter()
	writeBoard := func(b *tavla.Board) {
		w.Raw(b.Mover[:])
		w.Raw(b.Opponent[:])
	}
	for _, values := range s.Values {
		w.Int(int64(len(values)))
		for _, value := range values {
			w.Raw([]byte{value.Len})
			for i, o := range value.Odds[:value.Len] {
				writeBoard(&value.Boards[i])
				w.Uint16(o.Win, o.WinMars, o.WinTriple, o.LoseMars, o.LoseTriple)
			}
		}
	}
	w.Int(int64(len(s.Rankings)))
	for _, ranking := range s.Rankings {
		w.Raw([]byte{ranking.Len})
		writeBoard(&ranking.Board)
		for i, play := range ranking.Plays[:ranking.Len] {
			for _, step := range play {
				w.Raw([]byte{step.From, step.To})
			}
			w.Uint16(ranking.Losses[i])
		}
	}
	return w.Finish()
}

// Load reads a shard file.
func Load(path string) (*Set, error) {
	return frame.Load(format(), path, Decode)
}

// Decode reads the bytes of a shard file.
func Decode(data []byte) (*Set, error) {
	r, err := format().NewReader(data)
	if err != nil {
		return nil, err
	}
	var s Set
	for role := range s.Values {
		for n := r.Int("the number of values", 2*MaxPositions); n > 0 && !r.Failed(); n-- {
			s.Values[role] = append(s.Values[role], readValue(r))
		}
	}
	for n := r.Int("the number of rankings", MaxPositions); n > 0 && !r.Failed(); n-- {
		s.Rankings = append(s.Rankings, readRanking(r))
	}
	if s.Positions() == 0 {
		r.Failf("the shard holds no position")
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return &s, nil
}

func readLen(r *frame.Reader, least, most uint8) uint8 {
	var n [1]byte
	if copy(n[:], r.Raw(1)); n[0] < least || n[0] > most {
		r.Failf("a lesson has %d parts, not %d to %d", n[0], least, most)
		return 0
	}
	return n[0]
}

func readBoard(r *frame.Reader) (b tavla.Board) {
	copy(b.Mover[:], r.Raw(len(b.Mover)))
	copy(b.Opponent[:], r.Raw(len(b.Opponent)))
	if err := b.Check(); err != nil {
		r.Failf("%v", err)
	} else if b.Mover.Done() || b.Opponent.Done() {
		r.Failf("the game is over")
	}
	return b
}

func readValue(r *frame.Reader) Value {
	value := Value{Len: readLen(r, 1, 2)}
	for i := range value.Len {
		value.Boards[i] = readBoard(r)
		o := odds.Odds{Win: r.Uint16(), WinMars: r.Uint16(), WinTriple: r.Uint16(), LoseMars: r.Uint16(), LoseTriple: r.Uint16()}
		if value.Odds[i] = o; o != o.Ordered() {
			r.Failf("the odds %v contradict one another", o)
		}
	}
	return value
}

func readRanking(r *frame.Reader) Ranking {
	ranking := Ranking{Len: readLen(r, 2, MostPlays), Board: readBoard(r)}
	for i := range ranking.Len {
		own := ranking.Board.Mover
		for n := range ranking.Plays[i] {
			var raw [2]byte
			copy(raw[:], r.Raw(2))
			from, to := raw[0], raw[1]
			if from == tavla.Off && to == tavla.Off {
				continue
			}
			if from > tavla.Bar || to >= from || own[from] == 0 {
				r.Failf("no checker can go from %d to %d", from, to)
				break
			}
			own[from]--
			own[to]++
			ranking.Plays[i][n] = tavla.Step{From: from, To: to}
		}
		ranking.Losses[i] = r.Uint16()
	}
	return ranking
}
