package analyze

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
)

// The terminal and the web page lay the grids out alike.

// rollsLayout is an answer's rolls, as a column for each move that they come after.
type rollsLayout struct {
	title   string
	columns []rollsColumn
	// order has the indexes of the rolls as they are listed.
	order []int
	// rival is the column that the first is held against: that of a worse move that was played, or else the second.
	rival int
	// spread is the furthest that any roll lies from the first column's mean.
	spread float64
}

type rollsColumn struct {
	// after is the move as people write it, or "".
	after string
	rolls []Roll
	mean  float64
	// losers counts the market losers among the 36 rolls.
	losers int
}

// layOutRolls lists the best rolls first. With several moves it starts with the rolls that the first move meets best.
func (a *Answer) layOutRolls(v wording.Voice) rollsLayout {
	layout := rollsLayout{title: v.Say("The rolls, the best first"), spread: 0.001}
	for rolls := range slices.Chunk(a.Rolls, len(dice.Distinct())) {
		column := rollsColumn{rolls: rolls}
		if after := rolls[0].after; after != nil {
			column.after, layout.title = v.Move(a.entry.Position, after), v.Say("The opponent's rolls, with the opponent's equity")
		}
		for _, roll := range rolls {
			column.mean += roll.Normalised.Value * float64(roll.roll.Ways()) / 36
			if roll.MarketLoser {
				column.losers += roll.roll.Ways()
			}
		}
		if len(layout.columns) == 1 || len(layout.columns) > 1 && a.Played != nil && a.Played.move == rolls[0].after {
			layout.rival = len(layout.columns)
		}
		layout.columns = append(layout.columns, column)
	}
	for _, roll := range a.Rolls {
		away := roll.Normalised.Value - layout.columns[0].mean
		layout.spread = max(layout.spread, away, -away)
	}
	rank := func(i int) float64 { return layout.columns[0].rolls[i].Normalised.Value }
	if len(layout.columns) > 1 {
		rank = func(i int) float64 {
			return layout.columns[layout.rival].rolls[i].Normalised.Value - layout.columns[0].rolls[i].Normalised.Value
		}
	}
	for i := range dice.Distinct() {
		layout.order = append(layout.order, i)
	}
	slices.SortStableFunc(layout.order, func(i, j int) int { return cmp.Compare(rank(j), rank(i)) })
	return layout
}

// heat is from -1 for the worst roll to 1 for the best.
func (l *rollsLayout) heat(roll Roll) float64 {
	return (roll.Normalised.Value - l.columns[0].mean) / l.spread
}

// notes explain the order and the marks.
func (l *rollsLayout) notes(v wording.Voice) (notes []string) {
	if len(l.columns) > 1 {
		notes = append(notes, v.Say("The rolls that speak most for %s against %s come first.", l.columns[0].after, l.columns[l.rival].after))
	}
	var counts []string
	for _, column := range l.columns {
		counts = append(counts, strconv.Itoa(column.losers))
	}
	if slices.ContainsFunc(l.columns, func(c rollsColumn) bool { return c.losers > 0 }) {
		notes = append(notes, v.Say("* loses the market: %s of 36 rolls.", strings.Join(counts, " / ")))
	}
	return notes
}

// equityText is a roll's equity, with a star if it loses the market.
func (r *Roll) equityText() string {
	if r.MarketLoser {
		return wording.Signed(r.Normalised.Value) + "*"
	}
	return wording.Signed(r.Normalised.Value)
}

// scoresLayout is an answer's scores: a square for the match, and a list for points play.
type scoresLayout struct {
	title string
	heads []string
	// match has a row for each of the side's heads. A score that cannot be has no cell.
	match [][]*scoreCell
	money []*scoreCell
	// legend explains each code, that of the position's own answer first.
	legend []legendEntry
	notes  []string
}

type scoreCell struct {
	*AtScore
	// name is set in points play.
	name  string
	entry legendEntry
	// own tells that it is the position's own score.
	own bool
}

type legendEntry struct {
	code, meaning string
	// colour numbers the colour on a page.
	colour int
}

// costText writes the cost of a changed answer without its leading zero, and else "".
func (c *scoreCell) costText() string {
	if !c.Changed {
		return ""
	}
	return strings.TrimPrefix(fmt.Sprintf("%.3f", c.Cost.Value), "0")
}

func (a *Answer) layOutScores(v wording.Voice) scoresLayout {
	position := a.entry.Position.(tavla.Position)
	most := 0
	for _, cell := range a.AtScores {
		most = max(most, cell.position.Rules().MatchLength)
	}
	heads := aways(position.Rules(), most)
	layout := scoresLayout{title: v.Say("At other scores"), match: make([][]*scoreCell, len(heads))}
	layout.notes = []string{
		v.Say("Rows are the points that the side on roll lacks, and columns those of the other."),
		v.Say("A figure is what it costs there to act as at the position's own score."),
	}
	for n, head := range heads {
		layout.match[n] = make([]*scoreCell, len(heads))
		layout.heads = append(layout.heads, strconv.Itoa(head.points))
	}
	if heads[0].crawford {
		layout.heads[0], layout.heads[1] = "1C", "1P"
		layout.notes[0] += " " + v.Say("1C is the Crawford game, and 1P any after it.")
	}
	if len(a.Moves) > 0 {
		layout.entryOf(v, &AtScore{position: position, move: a.Moves[0].move})
	}
	for i := range a.AtScores {
		at := &a.AtScores[i]
		cell := &scoreCell{AtScore: at, entry: layout.entryOf(v, at), own: sameStakes(position, at)}
		if at.Away == nil {
			cell.name = v.Say(map[string]lang.Key{
				"": "Points play", "none": "Points play, cube in the middle", "own": "Points play, own cube", "opponent": "Points play, opponent's cube",
			}[at.Owner])
			layout.money = append(layout.money, cell)
			continue
		}
		index := func(points int) int { return slices.Index(heads, away{points, at.Crawford && points == 1}) }
		layout.match[index(at.Away[0])][index(at.Away[1])] = cell
	}
	return layout
}

// sameStakes reports whether a cell has the position's own score and cube.
func sameStakes(position tavla.Position, at *AtScore) bool {
	length, score, side := position.Rules().MatchLength, position.Score(), position.OnRoll()
	if at.position.Cube() != position.Cube() || (length == 0) != (at.Away == nil) {
		return false
	}
	return length == 0 || at.Away[0] == length-score[side] && at.Away[1] == length-score[side.Other()]
}

// entryOf returns the code of a cell's answer, and adds it to the legend if it is new. Moves get letters.
func (l *scoresLayout) entryOf(v wording.Voice, at *AtScore) legendEntry {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	entry := cubeEntry(v, at.Cube)
	if at.move != nil {
		n := len(l.legend)
		entry = legendEntry{letters[n%len(letters):][:1] + strings.Repeat("'", n/len(letters)), v.Move(at.position, at.move), 1 + n%5}
	}
	if known := slices.IndexFunc(l.legend, func(e legendEntry) bool { return e.meaning == entry.meaning }); known >= 0 {
		return l.legend[known]
	}
	l.legend = append(l.legend, entry)
	return entry
}

func cubeEntry(v wording.Voice, cube *Cube) legendEntry {
	if cube == nil {
		return legendEntry{"-", v.Say("No double is possible"), 0}
	}
	report := cube.report
	if report.Offered {
		codes := map[game.CubeAction]legendEntry{game.Take: {code: "T", colour: 2}, game.Drop: {code: "P", colour: 3}, game.Beaver: {code: "B", colour: 5}}
		entry := codes[report.Reply]
		entry.meaning = v.Move(nil, report.Reply)
		return entry
	}
	meaning := v.CubeVerdict(report, game.Cube{})
	switch {
	case report.Action == game.Double && report.Reply == game.Drop:
		return legendEntry{"D/P", meaning, 3}
	case report.Action == game.Double:
		return legendEntry{"D/T", meaning, 2}
	case report.TooGood() && report.Reply == game.Drop:
		return legendEntry{"TG/P", meaning, 4}
	case report.TooGood():
		return legendEntry{"TG/T", meaning, 5}
	}
	return legendEntry{"ND", meaning, 1}
}
