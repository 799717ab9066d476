package review

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// Player is a person's name, and then the other names under which they have played.
type Player []string

// Is reports whether a name is one of the player's.
func (p Player) Is(name string) bool {
	return slices.ContainsFunc(p, func(own string) bool { return fold(own) == fold(name) })
}

// fold leaves out of a name its letter case, in which Turkish has four i's, and takes an underscore for a space, as gnubg writes one.
func fold(name string) string {
	return strings.ToLower(strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(name), " "), "_", " ")))
}

// Roll counts the matches of each name, and those with and without one player. The zero value is empty.
type Roll struct {
	names           map[string]*entry
	present, absent int
}

type entry struct {
	name    string
	matches int
}

// Call counts a match, and returns the player's side in it.
func (r *Roll) Call(player Player, m *record.Match) (game.Side, bool) {
	if r.names == nil {
		r.names = map[string]*entry{}
	}
	for _, name := range m.Players {
		if r.names[fold(name)] == nil {
			r.names[fold(name)] = &entry{name: name}
		}
		r.names[fold(name)].matches++
	}
	side := slices.IndexFunc(m.Players[:], player.Is)
	if side < 0 {
		r.absent++
		return game.P1, false
	}
	if r.present++; slices.Contains(player, m.Players[game.P2]) && !slices.Contains(player, m.Players[game.P1]) {
		return game.P2, true // the very name goes before one that only folds to it
	}
	return game.Side(side), true
}

func (r *Roll) ranked() []*entry {
	return slices.SortedFunc(maps.Values(r.names), func(a, b *entry) int {
		return cmp.Or(cmp.Compare(b.matches, a.matches), cmp.Compare(a.name, b.name))
	})
}

// Regular returns the one name that is in more matches than any other, or nil.
func (r *Roll) Regular() Player {
	if ranked := r.ranked(); len(ranked) == 1 || len(ranked) > 1 && ranked[0].matches > ranked[1].matches {
		return Player{ranked[0].name}
	}
	return nil
}

// Names lists the commonest names for a message, or is "" if no match was counted.
func (r *Roll) Names() string {
	const most = 8
	var names []string
	for i, e := range r.ranked() {
		if i == most {
			names = append(names, fmt.Sprintf("and %d more", len(r.names)-most))
			break
		}
		names = append(names, fmt.Sprintf("%q", plaintext.OneLine(e.name)))
	}
	return strings.Join(names, ", ")
}

// Report gives a notice of the matches without the player, or fails if there were only such.
func (r *Roll) Report(player Player, display *progress.Display) error {
	switch {
	case r.absent == 0:
	case r.present == 0:
		return fmt.Errorf("%q plays in none of the matches: their players are %s", player[0], r.Names())
	default:
		Remark(display, fmt.Sprintf("passed over %s without %q: --alias adds another name", wording.Count(r.absent, "match", "matches"), player[0]))
	}
	return nil
}

// Remark writes a notice, unless the display is quiet.
func Remark(display *progress.Display, notice string) {
	if display.Style() != progress.Quiet {
		display.Notice(notice)
	}
}
