package dataset

import (
	"math"
	"slices"
	"strings"

	"zar/ai/internal/frame"
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// MaxPositions bounds the positions that are asked of one shard.
const MaxPositions = 5_000_000

const boardBytes = 2 * len(tavla.Checkers{})

// A shard holds the samples of the contact model, those of the race model and the
// rankings, each list after its length. A board is its 52 counts. Version 1
// has neither the stakes, which were Tavla's, nor the turns apart. The first line names the variant.
func format(variant tavla.Variant) frame.Format {
	name := variant.String()
	return frame.Format{Game: strings.ToUpper(name[:1]) + name[1:], Kind: "shard", Version: 2, MaxBytes: 768 << 20}
}

// Encode returns the bytes of a shard file.
func (s *Set) Encode(variant tavla.Variant) []byte {
	w := format(variant).NewWriter()
	w.Grow(int(s.Positions())*(boardBytes+16) + len(s.Rankings)*(boardBytes+10*MostPlays))
	writeBoard := func(b *tavla.Board) {
		w.Raw(b.Mover[:])
		w.Raw(b.Opponent[:])
	}
	for _, samples := range s.Samples {
		w.Int(int64(len(samples)))
		for _, sample := range samples {
			w.Raw([]byte{sample.Len})
			w.Raw(sample.Stakes[:])
			w.Raw([]byte{sample.Apart})
			for i, o := range sample.Probabilities[:sample.Len] {
				writeBoard(&sample.Boards[i])
				w.Uint16(o.Win, o.WinMars, o.WinTriple, o.LoseMars, o.LoseTriple)
			}
		}
	}
	w.Int(int64(len(s.Rankings)))
	for _, ranking := range s.Rankings {
		w.Raw([]byte{ranking.Len})
		w.Raw(ranking.Stakes[:])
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
func Load(variant tavla.Variant, path string) (*Set, error) {
	return frame.Load(format(variant), path, func(data []byte) (*Set, error) { return Decode(variant, data) })
}

// Decode reads the bytes of a shard file.
func Decode(variant tavla.Variant, data []byte) (*Set, error) {
	r, err := format(variant).NewReader(data)
	if err != nil {
		return nil, err
	}
	var s Set
	for role := range s.Samples {
		s.Samples[role] = readList(r, variant, r.Int("the number of samples", 2*MaxPositions), readSample)
	}
	s.Rankings = readList(r, variant, r.Int("the number of rankings", MaxPositions), readRanking)
	if s.Positions() == 0 {
		r.Failf("the shard holds no position")
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return &s, nil
}

func readList[T Sample | Ranking](r *frame.Reader, variant tavla.Variant, n int64, read func(*frame.Reader, tavla.Variant) T) []T {
	list := make([]T, 0, min(int(n), r.Left()/boardBytes))
	for ; n > 0 && !r.Failed(); n-- {
		list = append(list, read(r, variant))
	}
	return list
}

func readLen(r *frame.Reader, least, most uint8) uint8 {
	var n [1]byte
	if copy(n[:], r.Raw(1)); n[0] < least || n[0] > most {
		r.Failf("a sample has %d parts, not %d to %d", n[0], least, most)
		return 0
	}
	return n[0]
}

func readBoard(r *frame.Reader, variant tavla.Variant) tavla.Board {
	b := tavla.Board{Variant: variant}
	copy(b.Mover[:], r.Raw(len(b.Mover)))
	copy(b.Opponent[:], r.Raw(len(b.Opponent)))
	if err := b.Check(); err != nil {
		r.Failf("%v", err)
	} else if b.Mover.Done() || b.Opponent.Done() {
		r.Failf("the game is over")
	}
	return b
}

func readStakes(r *frame.Reader) Stakes {
	stakes := TavlaStakes()
	if r.Version() > 1 {
		copy(stakes[:], r.Raw(len(stakes)))
	}
	if most := slices.Max(stakes[:]); most > MostStake {
		r.Failf("a stake is %d, over the limit of %d", most, MostStake)
	}
	return stakes
}

func readSample(r *frame.Reader, variant tavla.Variant) Sample {
	sample := Sample{Len: readLen(r, 1, 2), Stakes: readStakes(r)}
	if r.Version() > 1 {
		sample.Apart = readLen(r, 0, math.MaxUint8)
	}
	for i := range sample.Len {
		sample.Boards[i] = readBoard(r, variant)
		o := eval.Probabilities{Win: r.Uint16(), WinMars: r.Uint16(), WinTriple: r.Uint16(), LoseMars: r.Uint16(), LoseTriple: r.Uint16()}
		if sample.Probabilities[i] = o; o != o.Ordered() {
			r.Failf("the probabilities %v contradict one another", o)
		}
	}
	return sample
}

func readRanking(r *frame.Reader, variant tavla.Variant) Ranking {
	ranking := Ranking{Len: readLen(r, 2, MostPlays), Stakes: readStakes(r), Board: readBoard(r, variant)}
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
