package review

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/plaintext"
)

// total is a player's tally over some matches of one game.
type total struct {
	name, game string
	matches    int
	Tally
}

// totals adds up the players of many matches, in the order in which they are met.
// A match that is there twice, or also as an earlier save, counts once.
type totals struct {
	player Player
	// seats and sides have two entries for each match, p1's first.
	seats []Seat
	sides []total
}

func (t *totals) add(r *Report) {
	for side := range game.P2 + 1 {
		name := r.Name(side)
		if r.Studied && side == r.Side {
			name = plaintext.OneLine(t.player[0])
		}
		t.seats = append(t.seats, SeatOf(r.Match, side, name))
		t.sides = append(t.sides, total{strings.Clone(name), r.Match.Game.Name(), 1, r.Players[side]})
	}
}

// reports is the number of reviews that were added.
func (t *totals) reports() int { return len(t.seats) / 2 }

// sum returns a title, like "3 matches", and a table with a row for each player.
func (t *totals) sum(v wording.Voice) (title string, rows [][]string) {
	repeats, repeated := Repeats(t.seats), 0
	for i := 0; i < len(repeats); i += 2 {
		if repeats[i] || repeats[i+1] {
			repeated++
		}
	}
	title = v.Say("%d matches", t.reports()-repeated)
	if repeated > 0 {
		title += ", " + v.Say("not counting %d found again", repeated)
	}
	var players []*total
	byName := map[[2]string]*total{}
	for i, side := range t.sides {
		if repeats[i] {
			continue
		}
		key := [2]string{fold(side.name), side.game}
		if byName[key] == nil {
			byName[key] = &total{name: side.name, game: side.game}
			players = append(players, byName[key])
		}
		byName[key].matches++
		byName[key].Merge(side.Tally)
	}
	rows = [][]string{tallyHeader(v, "player", "game", "matches")}
	for _, player := range players {
		rows = append(rows, player.row(v, player.name, player.game, fmt.Sprint(player.matches)))
	}
	return title, wording.Used(rows)
}
