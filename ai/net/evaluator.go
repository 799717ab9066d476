package net

import (
	"fmt"
	"os"
	"strings"

	"zar/ai/internal/inputs"
	"zar/ai/internal/odds"
	"zar/ai/net/internal/kernel"
	"zar/engine/tavla"
)

// judge is a contact or race model, arranged for the kernels.
type judge struct {
	first  Matrix[int16]
	hidden []Matrix[int16]
	head   []int16
}

func newJudge(layers []Matrix[int16]) judge {
	last := len(layers) - 1
	j := judge{first: layers[0], head: kernel.Arrange(layers[last].Weights, HeadWidth)}
	for _, layer := range layers[1:last] {
		j.hidden = append(j.hidden, Matrix[int16]{layer.Rows, layer.Cols, kernel.Arrange(layer.Weights, layer.Cols)})
	}
	return j
}

// Kernel is the arithmetic for one kind of CPU. All kernels give the same results.
type Kernel struct{ set kernel.Set }

// Name is "avx512vnni", "avx2", "neon" or "go".
func (k Kernel) Name() string { return k.set.Name }

// Kernels returns the kernels that this CPU can run, the fastest first.
func Kernels() []Kernel {
	var kernels []Kernel
	for _, set := range kernel.Available() {
		kernels = append(kernels, Kernel{set})
	}
	return kernels
}

// ChooseKernel returns the kernel that the variable ZAR_KERNEL names, or else the fastest.
func ChooseKernel() (Kernel, error) {
	wanted := os.Getenv("ZAR_KERNEL")
	var names []string
	for _, k := range Kernels() {
		if wanted == "" || wanted == k.Name() {
			return k, nil
		}
		names = append(names, k.Name())
	}
	return Kernel{}, fmt.Errorf("ZAR_KERNEL is %.40q, but this CPU runs only %s", wanted, strings.Join(names, ", "))
}

// Evaluator runs a network on one goroutine. The moves of one board share their
// work: [Evaluator.Focus] names the board, and [Evaluator.After] and
// [Evaluator.Rank] then add only what each move changes.
type Evaluator struct {
	network *Network
	set     kernel.Set
	// Scratch space for one pass through a model.
	zeros, acc, even, odd []int16
	entries               inputs.List
	logits                [HeadWidth]int32
	picks                 []uint16

	focus    tavla.Board
	board    inputs.List // the entries of the flipped focus, once needed
	boardLen int
	bases    [Roles][]int16 // each model's first layer for those entries
	hasBase  [Roles]bool
}

// NewEvaluator returns an evaluator of the network.
func NewEvaluator(network *Network, k Kernel) *Evaluator {
	widest := 0
	for _, model := range network.layers {
		for _, layer := range model {
			widest = max(widest, layer.Cols)
		}
	}
	e := &Evaluator{network: network, set: k.set}
	e.zeros, e.acc, e.even, e.odd = aligned(widest), aligned(widest), aligned(widest), aligned(widest)
	for role, model := range network.layers {
		e.bases[role] = aligned(model[0].Cols)
	}
	return e
}

// aligned returns n zeros that start on a cache line, as Go's allocator gives for a power of two.
func aligned(n int) []int16 {
	size := 32
	for size < n {
		size *= 2
	}
	return make([]int16, n, size)
}

// RoleOf tells which model judges a board.
func RoleOf(b *tavla.Board) Role {
	if b.Contact() {
		return Contact
	}
	return Race
}

// Evaluate judges an unfinished game from scratch, for the side that is about to roll.
func (e *Evaluator) Evaluate(b *tavla.Board) odds.Odds {
	return e.judge(RoleOf(b), e.zeros, e.network.encoder.Board(&e.entries, b), b)
}

// Focus sets the board whose moves are judged next.
func (e *Evaluator) Focus(b *tavla.Board) {
	e.focus, e.boardLen, e.hasBase = *b, 0, [Roles]bool{}
}

// After is Evaluate(next), where next is the focus after the play.
func (e *Evaluator) After(play tavla.Play, next *tavla.Board) odds.Odds {
	role := RoleOf(next)
	return e.judge(role, e.base(role), e.network.encoder.Play(&e.entries, 0, &e.focus, play), next)
}

func (e *Evaluator) base(role Role) []int16 {
	if !e.hasBase[role] {
		if e.boardLen == 0 {
			flipped := e.focus.Flipped()
			e.boardLen = e.network.encoder.Board(&e.board, &flipped)
		}
		e.set.Accumulate(e.bases[role], e.zeros, e.network.layers[role][0].Weights, e.board[:e.boardLen])
		e.hasBase[role] = true
	}
	return e.bases[role]
}

// judge adds the first n entries and the board's features to base, and runs the rest of the model.
func (e *Evaluator) judge(role Role, base []int16, n int, b *tavla.Board) odds.Odds {
	model := &e.network.judges[role]
	n = e.network.encoder.Features(&e.entries, n, b)
	acc := e.acc[:model.first.Cols]
	e.set.Accumulate(acc, base, model.first.Weights, e.entries[:n])
	active, spare := e.even[:len(acc)/2], e.odd
	e.set.Gate(active, acc)
	for _, layer := range model.hidden {
		e.set.Layer(spare[:layer.Cols], active, layer.Weights)
		active, spare = spare[:layer.Cols], active
	}
	e.set.Head(&e.logits, active, model.head)
	return softmax(&e.logits, Possible(b, role))
}
