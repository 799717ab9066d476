package model

import (
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
)

// PassRows is the number of boards in one pass.
const PassRows = 256

// stripUnits is the number of gates in a strip of the first layer, which has their openers and then their signals.
const stripUnits = linalg.StripCols / 2

// Pass runs boards through a model, and adds up the gradient of a loss. It serves one goroutine.
// It is fastest if boards 2n and 2n+1 are alike.
type Pass struct {
	unit       *linalg.Unit
	model      Model
	transposed Model
	gradient   Model
	strips     []strip
	// inputs has a row for each board, and users one for each input.
	inputs, users linalg.Matrix
	outputs       []linalg.Matrix // of each layer
	deltas        []linalg.Matrix // the gradient of each hidden output
	rows          int
	// Scratch space.
	sparse linalg.Sparse
	packed linalg.Strip
}

// strip is some columns of the first layer.
type strip struct {
	weights       linalg.Strip
	acc, gradient linalg.Matrix
}

// NewPass returns a pass through the model, whose weights may change before each Begin.
func NewPass(m Model, unit *linalg.Unit) *Pass {
	p := &Pass{
		unit: unit, model: m, gradient: m.Zeros(), transposed: make(Model, len(m)),
		inputs: linalg.New(PassRows, m[0].Rows), users: linalg.New(m[0].Rows, PassRows),
	}
	for range m[0].Cols / linalg.StripCols {
		p.strips = append(p.strips, strip{acc: linalg.New(PassRows, linalg.StripCols), gradient: linalg.New(m[0].Rows, linalg.StripCols)})
	}
	for depth := 1; depth < len(m); depth++ {
		p.transposed[depth] = linalg.New(m[depth].Cols, m[depth].Rows)
		p.outputs = append(p.outputs, linalg.New(PassRows, m[depth].Rows))
		p.deltas = append(p.deltas, linalg.New(PassRows, m[depth].Rows))
	}
	p.outputs = append(p.outputs, linalg.New(PassRows, linalg.Block))
	return p
}

// halves calls a function with each half of each row of a strip, and the same numbers of a whole first layer.
func halves(part, layer linalg.Matrix, n int, each func(part, layer []float32)) {
	for row := range layer.Rows {
		for half := range 2 {
			each(part.Row(row)[half*stripUnits:][:stripUnits], layer.Row(row)[half*layer.Cols/2+n*stripUnits:][:stripUnits])
		}
	}
}

// Begin zeroes the gradient, and takes note of the model's weights.
func (p *Pass) Begin() {
	for n := range p.strips {
		s := &p.strips[n]
		halves(s.gradient, p.model[0], n, func(part, layer []float32) { copy(part, layer) })
		p.unit.SetStrip(&s.weights, s.gradient)
		clear(s.gradient.Data)
	}
	for depth := 1; depth < len(p.model); depth++ {
		clear(p.gradient[depth].Data)
		p.transposed[depth].SetTransposed(p.model[depth])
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
	for n := range p.strips {
		s := &p.strips[n]
		clear(s.acc.Data)
		p.unit.AddSparseMul(s.acc, &p.sparse, &s.weights)
		for row := range p.rows {
			p.unit.Gate(p.outputs[0].Row(row)[n*stripUnits:][:stripUnits], s.acc.Row(row), net.MaxGateInput)
		}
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
	p.unit.SetSparse(&p.sparse, p.users)
	for n := range p.strips {
		s := &p.strips[n]
		for row := range p.rows {
			p.unit.Ungate(s.acc.Row(row), delta.Row(row)[n*stripUnits:][:stripUnits], net.MaxGateInput)
		}
		p.unit.SetStrip(&p.packed, s.acc)
		p.unit.AddSparseMul(s.gradient, &p.sparse, &p.packed)
	}
	p.rows = 0
}

// Gradient returns the sum since Begin of this pass's gradient and that of
// others, without that of the constant units. It may be called once for each Begin.
func (p *Pass) Gradient(others []*Pass) Model {
	for n, s := range p.strips {
		for _, other := range others {
			p.unit.AddScaled(s.gradient.Data, other.strips[n].gradient.Data, 1)
		}
		halves(s.gradient, p.gradient[0], n, func(part, layer []float32) { copy(layer, part) })
	}
	for depth := 1; depth < len(p.model); depth++ {
		for _, other := range others {
			p.unit.AddScaled(p.gradient[depth].Data, other.gradient[depth].Data, 1)
		}
	}
	for depth := range len(p.model) - 1 {
		p.gradient.setConstantUnit(depth, 0)
	}
	return p.gradient
}
