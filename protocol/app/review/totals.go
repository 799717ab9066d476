package review

import (
	"fmt"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/plaintext"
)

// total is a player's tally over all the matches of one game.
type total struct {
	name, game string
	matches    int
	Tally
}

// totals adds up the players of many matches, in the order in which they are met. A match that is in two files counts once.
type totals struct {
	player Player
	list   []*total
	byName map[[2]string]*total
	seen   Seen
	// reports counts all the reviews, and repeats those that added nothing.
	reports, repeats int
}

func (t *totals) add(r *Report) {
	if t.reports++; t.byName == nil {
		t.byName = map[[2]string]*total{}
	}
	var sides [2]*total
	for side := range game.P2 + 1 {
		key := [2]string{r.Name(side), r.Match.Game.Name()}
		if t.player.Is(key[0]) {
			key[0] = plaintext.OneLine(t.player[0])
		}
		if t.seen.Again(r.ID, key[0], side, r.Found) {
			continue
		}
		if t.byName[key] == nil {
			t.byName[key] = &total{name: key[0], game: key[1]}
			t.list = append(t.list, t.byName[key])
		}
		sides[side] = t.byName[key]
		sides[side].matches++
	}
	if sides[game.P1] == nil || sides[game.P2] == nil {
		t.repeats++
	}
	for i := range r.Decisions {
		if d := &r.Decisions[i]; sides[d.Side()] != nil {
			sides[d.Side()].Add(d)
		}
	}
}

func (t *totals) title() string {
	if t.repeats == 0 {
		return fmt.Sprintf("%d matches", t.reports)
	}
	return fmt.Sprintf("%s, not counting %d found again in another file", wording.Count(t.reports-t.repeats, "match", "matches"), t.repeats)
}

func (t *totals) rows() [][]string {
	rows := [][]string{tallyHeader("player", "game", "matches")}
	for _, player := range t.list {
		rows = append(rows, player.row(player.name, player.game, fmt.Sprint(player.matches)))
	}
	return wording.Used(rows)
}
