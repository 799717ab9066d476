package model

import (
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
)

// PassRows is the number of boards in one pass.
const PassRows = 256

// Pass runs boards through a model, and adds up the gradient of a loss. It serves one goroutine.
// It is fastest if boards 2n and 2n+1 are alike.
type Pass struct {
	unit       *linalg.Unit
	model      Model
	transposed Model
	gradient   Model
	first      linalg.Strips
	// inputs has a row for each board, and users one for each input.
	inputs, users linalg.Matrix
	sparse        linalg.Sparse
	acc           linalg.Matrix
	outputs       []linalg.Matrix // of each layer
	deltas        []linalg.Matrix // the gradient of each hidden output
	rows          int
}

// NewPass returns a pass through the model, whose weights may change before each Begin.
func NewPass(m Model, unit *linalg.Unit) *Pass {
	p := &Pass{
		unit: unit, model: m, gradient: m.Zeros(), transposed: make(Model, len(m)),
		inputs: linalg.New(PassRows, m[0].Rows), users: linalg.New(m[0].Rows, PassRows), acc: linalg.New(PassRows, m[0].Cols),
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
	p.unit.SetStrips(&p.first, p.model[0])
	for depth, layer := range p.model {
		if clear(p.gradient[depth].Data); depth > 0 {
			p.transposed[depth].SetTransposed(layer)
		}
	}
}

// Room is the number of boards that can still be added.
func (p *Pass) Room() int { return PassRows - p.rows }

// Add adds a board with its stakes.
func (p *Pass) Add(entries, stakes []inputs.Entry) {
	if p.rows == 0 {
		clear(p.inputs.Data)
		clear(p.users.Data)
	}
	board := p.inputs.Row(p.rows)
	for _, entries := range [...][]inputs.Entry{entries, stakes} {
		for _, entry := range entries {
			value := board[entry.Row] + float32(entry.Value)*(1.0/inputs.One)
			board[entry.Row], p.users.Data[int(entry.Row)*PassRows+p.rows] = value, value
		}
	}
	p.rows++
}

// Forward returns a row of outputs for each board, in the order in which they were added.
func (p *Pass) Forward() linalg.Matrix {
	p.unit.SetSparse(&p.sparse, p.inputs)
	p.unit.SparseMul(p.acc, &p.sparse, &p.first)
	for row := range p.rows {
		p.unit.Gate(p.outputs[0].Row(row), p.acc.Row(row), net.MaxGateInput)
	}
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
		p.unit.AddTransposedMul(p.gradient[depth], p.outputs[depth-1], delta)
		p.unit.Mul(p.deltas[depth-1], delta, p.transposed[depth])
		if delta = p.deltas[depth-1]; depth > 1 {
			p.unit.Keep(delta.Data, p.outputs[depth-1].Data)
		}
	}
	for row := range p.rows {
		p.unit.Ungate(p.acc.Row(row), delta.Row(row), net.MaxGateInput)
	}
	p.unit.SetSparse(&p.sparse, p.users)
	p.unit.AddSparseMul(p.gradient[0], &p.sparse, p.acc)
	p.rows = 0
}

// Gradient returns the sum since Begin of this pass's gradient and that of
// others, without that of the constant units. It may be called once for each Begin.
func (p *Pass) Gradient(others []*Pass) Model {
	for depth, layer := range p.gradient {
		for _, other := range others {
			p.unit.AddScaled(layer.Data, other.gradient[depth].Data, 1)
		}
		if depth < len(p.model)-1 {
			p.gradient.setConstantUnit(depth, 0)
		}
	}
	return p.gradient
}
