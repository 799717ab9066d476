package alphabeta

import (
	"math/bits"
	"sync/atomic"
)

// bound tells on which side of a stored score the true one lies.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// entry is what the table knows of a position.
type entry struct {
	score int
	depth int
	bound bound
	step  uint16
}

// slot holds an entry and the search that wrote it. The key is stored xored
// with the data, so a slot that two threads tore matches no position.
type slot struct{ check, data atomic.Uint64 }

// bucket fills one cache line.
type bucket [4]slot

const (
	ageShift = 42
	maxAge   = 1<<(64-ageShift) - 1
)

// table is the transposition table, shared by all threads without a lock.
type table struct {
	buckets []bucket
	// age numbers the searches. Slots that are no younger than forgotten count as empty.
	age, forgotten uint64
}

// begin readies the table for one more search.
func (t *table) begin() {
	if t.age == maxAge {
		clear(t.buckets)
		t.age, t.forgotten = 0, 0
	}
	t.age++
}

func (t *table) forget() { t.forgotten = t.age }

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) probe(key uint64) (entry, bool) {
	bucket := t.bucket(key)
	for i := range bucket {
		if data := bucket[i].data.Load(); bucket[i].check.Load()^data == key && data>>ageShift > t.forgotten {
			return entry{score: int(int16(data)), step: uint16(data >> 16), depth: int(uint8(data >> 32)), bound: bound(data >> 40 & 3)}, true
		}
	}
	return entry{}, false
}

// store takes the position's own slot, or else the one that is oldest and shallowest.
func (t *table) store(key uint64, e entry) {
	bucket := t.bucket(key)
	victim, least := 0, 1<<30
	for i := range bucket {
		data := bucket[i].data.Load()
		if data>>ageShift <= t.forgotten {
			victim = i
			break
		}
		worth := int(uint8(data>>32)) - 4*int(t.age-data>>ageShift)
		if bucket[i].check.Load()^data == key {
			if e.bound != exact && worth > e.depth+2 {
				return
			}
			victim = i
			break
		}
		if worth < least {
			victim, least = i, worth
		}
	}
	data := uint64(uint16(e.score)) | uint64(e.step)<<16 | uint64(e.depth)<<32 | uint64(e.bound)<<40 | t.age<<ageShift
	bucket[victim].data.Store(data)
	bucket[victim].check.Store(key ^ data)
}
