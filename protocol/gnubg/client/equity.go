package client

import (
	"fmt"
	"math"

	"zar/engine/game"
)

// gnubg knows only backgammon's score, but without a cube it takes what each
// result is worth from its match equity table, and that can be replaced. So
// each score that a game can start from gets a cell of its own in a larger
// table, and the three cells on each side of it say what winning or losing 1, 2
// and 3 points is worth by our rules. Points play needs one such cell.
const (
	tableName        = "zar-tavla"
	cellsPerPoint    = 4
	maxCubelessMatch = 64 / cellsPerPoint
	// marsShare and tripleShare are the shares of all wins that score at least 2, and 3.
	marsShare, tripleShare = 0.27, 0.01
)

// tableScore returns the match length and the score to tell gnubg.
func tableScore(rules game.Rules, score [2]int, mover game.Side) (length, own, other int) {
	if rules.MatchLength == 0 {
		return cellsPerPoint, 0, 0
	}
	return cellsPerPoint * rules.MatchLength, cellsPerPoint * score[mover], cellsPerPoint * score[mover.Other()]
}

// equityTable writes the table in gnubg's XML.
func equityTable(rules game.Rules) []byte {
	size := cellsPerPoint * max(rules.MatchLength, 1)
	worth := outcomeWorth(rules)
	text := fmt.Appendf(nil, `<?xml version="1.0"?>
<met>
<info><name>%s</name><description>Written by zar match.</description><length>%d</length></info>
<pre-crawford-table type="explicit">
`, tableName, size)
	for row := 1; row <= size; row++ {
		text = append(text, "<row>"...)
		for column := 1; column <= size; column++ {
			own, other := (row+cellsPerPoint-1)/cellsPerPoint, (column+cellsPerPoint-1)/cellsPerPoint
			won, lost := own*cellsPerPoint-row, other*cellsPerPoint-column
			text = fmt.Appendf(text, "<me>%.7f</me>", worth(own, other, won-lost))
		}
		text = append(text, "</row>\n"...)
	}
	text = append(text, "</pre-crawford-table>\n"+`<post-crawford-table player="both" type="explicit"><row>`...)
	for away := 1; away <= size; away++ {
		text = fmt.Appendf(text, "<me>%.7f</me>", 0.5/math.Sqrt(float64(away))) // required, and never reached
	}
	return append(text, "</row></post-crawford-table>\n</met>\n"...)
}

// outcomeWorth returns what a game of so many points, negative for a loss, is worth
// to a side that needs own points while its opponent needs other.
func outcomeWorth(rules game.Rules) func(own, other, points int) float64 {
	most := 2
	if rules.TripleMars {
		most = 3
	}
	if rules.MatchLength == 0 {
		return func(_, _, points int) float64 { return 0.5 + float64(min(max(points, -most), most))/8 }
	}
	var chances [maxCubelessMatch + 1][maxCubelessMatch + 1]float64 // of winning the match between equals
	worth := func(own, other, points int) float64 {
		return chances[max(own-min(max(points, 0), most), 0)][max(other-min(max(-points, 0), most), 0)]
	}
	for other := 1; other <= rules.MatchLength; other++ {
		chances[0][other] = 1
		for own := 1; own <= rules.MatchLength; own++ {
			for i, share := range [...]float64{1 - marsShare, marsShare - tripleShare, tripleShare} {
				chances[own][other] += share * (worth(own, other, i+1) + worth(own, other, -i-1)) / 2
			}
		}
	}
	return worth
}
