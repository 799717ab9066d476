package lookahead

import (
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"zar/ai/internal/hugepage"
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// Cache remembers the probabilities of boards. Goroutines share it without locks: each
// slot's check is mixed with its data, so a slot that two wrote at once matches no key.
type Cache struct {
	slots []slot
	epoch uint64
}

type slot struct{ check, data atomic.Uint64 }

// Key names a board and the way in which it was evaluated.
type Key struct {
	slot  *slot
	check uint64 // the low 16 bits are zero; a slot keeps the fifth chance there
}

// NewCache returns a cache of so many megabytes.
func NewCache(megabytes int) *Cache {
	const slotBytes = 16
	return &Cache{slots: hugepage.Make[slot](megabytes << 20 / slotBytes)}
}

// ReserveCache is NewCache for a size that the system may not have. It takes the memory at once.
func ReserveCache(megabytes int) (*Cache, error) {
	slots, err := hugepage.Reserve[slot](megabytes)
	if err != nil {
		return nil, err
	}
	return &Cache{slots: slots}, nil
}

// Forget empties the cache in constant time. No search may be running.
func (c *Cache) Forget() { c.epoch++ }

// Mix hashes two numbers.
func Mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}

// fingerprint is a hash of each side of a board.
type fingerprint struct{ mover, opponent uint64 }

func fingerprintOf(b *tavla.Board) fingerprint {
	// A count fits in four bits, so two words hold a side.
	word := func(c *tavla.Checkers, first int) uint64 { return binary.LittleEndian.Uint64(c[first:]) }
	low := func(c *tavla.Checkers) uint64 { return word(c, 1) | word(c, 9)<<4 }
	high := func(c *tavla.Checkers) uint64 { return word(c, 17) | uint64(c[tavla.Bar])<<4 }
	return fingerprint{Mix(low(&b.Mover), high(&b.Mover)), Mix(low(&b.Opponent), high(&b.Opponent))}
}

// Key returns the key of a board. way is a hash of everything else on which the probabilities depend.
func (c *Cache) Key(b *tavla.Board, way uint64) Key { return c.key(fingerprintOf(b), way) }

func (c *Cache) key(f fingerprint, way uint64) Key {
	mover, opponent := f.mover, f.opponent
	at, _ := bits.Mul64(Mix(mover+way, opponent), uint64(len(c.slots)))
	// The epoch changes the check alone, so a forgotten cache behaves just like a new one.
	return Key{&c.slots[at], Mix(opponent+way, mover+c.epoch*0xbf58476d1ce4e5b9)<<16 | 1<<16}
}

// touch brings the key's slot, if it has one, into the CPU's cache.
func (k Key) touch() {
	if k.slot != nil {
		k.slot.data.Load()
	}
}

// Get returns what was put under the key, if it is still there.
func (*Cache) Get(key Key) (eval.Probabilities, bool) {
	data := key.slot.data.Load()
	last := key.slot.check.Load() ^ scramble(data) ^ key.check
	return eval.Probabilities{
		Win: uint16(data), WinMars: uint16(data >> 16), WinTriple: uint16(data >> 32),
		LoseMars: uint16(data >> 48), LoseTriple: uint16(last),
	}, last>>16 == 0
}

// Put stores probabilities under the key, in place of whatever shares its slot.
func (*Cache) Put(key Key, o eval.Probabilities) {
	data := uint64(o.Win) | uint64(o.WinMars)<<16 | uint64(o.WinTriple)<<32 | uint64(o.LoseMars)<<48
	key.slot.data.Store(data)
	key.slot.check.Store((key.check | uint64(o.LoseTriple)) ^ scramble(data))
}

// scramble lets every bit of the data reach the checked bits.
func scramble(data uint64) uint64 { return data * 0x94d049bb133111eb }
