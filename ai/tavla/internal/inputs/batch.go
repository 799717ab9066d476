package inputs

import "zar/engine/tavla"

// BatchSize is the most boards in a [Batch].
const BatchSize = 64

// Batch makes the entries of several boards together, which vector code does several times as fast.
type Batch struct {
	encoder *Encoder
	vector  *vector // nil for plain Go
	size    int
	// The spare board is there for vector loads that read past the last.
	boards  [BatchSize + 1]tavla.Board
	lists   [BatchSize]List
	lengths [BatchSize]int
}

// NewBatch returns an empty batch. Unless plain is set it uses the CPU's
// vector instructions, if it can. The entries are the same, but for their order.
func (e *Encoder) NewBatch(plain bool) *Batch {
	if plain || e.vector == nil {
		return &Batch{encoder: e}
	}
	return &Batch{encoder: e, vector: new(*e.vector)}
}

// Len is the number of boards.
func (b *Batch) Len() int { return b.size }

// Clear empties the batch.
func (b *Batch) Clear() { b.size = 0 }

// Board returns one of the boards.
func (b *Batch) Board(i int) *tavla.Board { return &b.boards[i] }

// Entries returns the entries of one of the boards.
func (b *Batch) Entries(i int) []Entry { return b.lists[i][:b.lengths[i]] }

// AddStacks adds a board, with an entry for each stack.
func (b *Batch) AddStacks(board *tavla.Board) {
	if b.vector == nil {
		b.add(board, listStacks(&b.lists[b.size], board))
	} else {
		b.add(board, b.vector.listStacks(&b.lists[b.size], board))
	}
}

// AddCheckers adds a board, with the entries of [Encoder.Board].
func (b *Batch) AddCheckers(board *tavla.Board) {
	b.add(board, b.encoder.Board(&b.lists[b.size], board))
}

// AddPlay adds next, which is the board after the play, with the entries of [Encoder.Play].
func (b *Batch) AddPlay(board *tavla.Board, play tavla.Play, next *tavla.Board) {
	b.add(next, b.encoder.Play(&b.lists[b.size], 0, board, play))
}

func (b *Batch) add(board *tavla.Board, entries int) {
	b.boards[b.size], b.lengths[b.size] = *board, entries
	b.size++
}

// AddFeatures adds to each board's entries those of [Encoder.Features].
// contact tells that every board has contact.
func (b *Batch) AddFeatures(contact bool) {
	if contact && b.vector != nil && b.encoder.set.Variant == tavla.Tavla {
		b.vector.addFeatures(b)
		return
	}
	for i := range b.size {
		b.lengths[i] = b.encoder.Features(&b.lists[i], b.lengths[i], &b.boards[i])
	}
}
