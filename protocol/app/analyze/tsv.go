package analyze

import (
	"slices"
	"strconv"
	"strings"

	"zar/ai/search"
	"zar/protocol/format/plaintext"
)

// headers remembers the last header of the TSV, which comes again only if the columns change.
type headers struct {
	written bool
	diced   bool
	names   []string
}

// before returns the header that must go before an item's rows, or "".
func (h *headers) before(it *item, o *Options) string {
	same := !it.named || slices.EqualFunc(h.names, it.columns[:min(len(h.names), len(it.columns))], func(name string, c column) bool { return name == c.name }) &&
		(len(h.names) > 0 || len(it.columns) == 0)
	if o.Format != TSV || h.written && h.diced == it.diced && same {
		return ""
	}
	*h = headers{written: true, diced: it.diced}
	names := []string{"position", "dice", "rank"}
	for _, f := range (&answer{item: it}).appendFields(nil, search.Line{}, o.Limits.Rollout > 0) {
		names = append(names, f.name)
	}
	names = append(names, "played", "played_loss", "error")
	for _, c := range it.columns {
		h.names, names = append(h.names, c.name), append(names, plaintext.Cell(c.name))
	}
	return strings.Join(names, "\t") + "\n"
}

// appendTSV appends a row for each move, or one for an evaluation or an error.
func appendTSV(out []byte, a *answer, rollout bool) []byte {
	var position, roll, played, playedLoss, failure string
	lines := a.lines
	if a.err != nil {
		position, failure, lines = plaintext.Cell(a.input), plaintext.Cell(a.err.Error()), []search.Line{{}}
	} else {
		position, roll = a.position.String(), a.roll()
	}
	if a.played != nil {
		played, playedLoss = a.played.Moves[0].String(), fixed(a.loss(*a.played))
	}
	for i, line := range lines {
		out = appendCell(append(out, position...), roll)
		if out = append(out, '\t'); len(line.Moves) > 0 {
			out = strconv.AppendInt(out, int64(i+1), 10)
		}
		for _, f := range a.appendFields(make([]field, 0, mostFields), line, rollout) {
			out = appendCell(out, f.text)
		}
		out = appendCell(appendCell(appendCell(out, played), playedLoss), failure)
		for _, c := range a.columns {
			out = appendCell(out, plaintext.Cell(c.value))
		}
		out = append(out, '\n')
	}
	return out
}

func appendCell(out []byte, text string) []byte { return append(append(out, '\t'), text...) }
