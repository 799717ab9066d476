package model

import (
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
)

// PassRows is the number of boards in one pass. Their activations fit the second cache.
const PassRows = 128

// Pass runs boards through a model, and adds up the gradient of a loss. It serves one goroutine.
type Pass struct {
	// Gradient is the sum over all passes since Begin.
	Gradient Model

	unit       *linalg.Unit
	model      Model
	transposed Model
	acc        linalg.Matrix
	outputs    []linalg.Matrix // of each layer
	deltas     []linalg.Matrix // the gradient of each hidden output
	terms      []linalg.Term
	users      [][]linalg.Term // for each input, the boards that have it
	rows       int
}

// NewPass returns a pass through the model, whose weights may change before each Begin.
func NewPass(m Model) *Pass {
	p := &Pass{
		Gradient: m.Zeros(), unit: linalg.NewUnit(), model: m, transposed: make(Model, len(m)),
		acc: linalg.New(PassRows, m[0].Cols), users: make([][]linalg.Term, m[0].Rows),
	}
	for depth := 1; depth < len(m); depth++ {
		p.transposed[depth] = linalg.New(m[depth].Cols, m[depth].Rows)
		p.outputs = append(p.outputs, linalg.New(PassRows, m[depth].Rows))
		p.deltas = append(p.deltas, linalg.New(PassRows, m[depth].Rows))
	}
	p.outputs = append(p.outputs, linalg.New(PassRows, linalg.Block))
	return p
}

// Begin zeroes the gradient, and takes note of the model's weights.
func (p *Pass) Begin() {
	for depth, layer := range p.model {
		if clear(p.Gradient[depth].Data); depth > 0 {
			p.transposed[depth].SetTransposed(layer)
		}
	}
}

// Room is the number of boards that can still be added.
func (p *Pass) Room() int { return PassRows - p.rows }

// Add adds a board.
func (p *Pass) Add(entries []inputs.Entry) {
	p.terms = p.terms[:0]
	for _, entry := range entries {
		value := float32(entry.Value) * (1.0 / inputs.One)
		p.terms = append(p.terms, linalg.Term{Row: int32(entry.Row), Factor: value})
		p.users[entry.Row] = append(p.users[entry.Row], linalg.Term{Row: int32(p.rows), Factor: value})
	}
	acc := p.acc.Row(p.rows)
	clear(acc)
	p.unit.Gather(acc, p.model[0], p.terms)
	p.unit.Gate(p.outputs[0].Row(p.rows), acc, net.MaxGateInput)
	p.rows++
}

// Forward returns a row of outputs for each board, in the order in which they were added.
func (p *Pass) Forward() linalg.Matrix {
	last := len(p.model) - 1
	for depth := 1; depth <= last; depth++ {
		out := p.outputs[depth]
		if p.unit.Mul(out, p.outputs[depth-1], p.model[depth]); depth < last {
			p.unit.Keep(out.Data, out.Data)
		}
	}
	return p.outputs[last].Slice(0, p.rows)
}

// Backward adds to the gradient, and empties the pass. The caller has replaced
// every number of Forward's matrix by the gradient of the loss.
func (p *Pass) Backward() {
	last := len(p.model) - 1
	delta := p.outputs[last]
	clear(delta.Slice(p.rows, PassRows).Data)
	for depth := last; depth > 0; depth-- {
		p.unit.AddTransposedMul(p.Gradient[depth], p.outputs[depth-1], delta)
		p.unit.Mul(p.deltas[depth-1], delta, p.transposed[depth])
		if delta = p.deltas[depth-1]; depth > 1 {
			p.unit.Keep(delta.Data, p.outputs[depth-1].Data)
		}
	}
	for row := range p.rows {
		p.unit.Ungate(p.acc.Row(row), delta.Row(row), net.MaxGateInput)
	}
	for input, users := range p.users {
		if len(users) > 0 {
			p.unit.Gather(p.Gradient[0].Row(input), p.acc, users)
			p.users[input] = users[:0]
		}
	}
	p.rows = 0
}

// Merge adds the gradients of other passes to this one's, and drops that of the constant units.
func (p *Pass) Merge(others []*Pass) {
	for depth, layer := range p.Gradient {
		for _, other := range others {
			p.unit.AddScaled(layer.Data, other.Gradient[depth].Data, 1)
		}
		if depth < len(p.model)-1 {
			p.Gradient.setConstantUnit(depth, 0)
		}
	}
}
