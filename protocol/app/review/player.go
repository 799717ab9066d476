package review

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/format/plaintext"
)

// Player is a person's name, and then the other names under which they have played.
type Player []string

// Is reports whether a name is one of the player's.
func (p Player) Is(name string) bool {
	return slices.ContainsFunc(p, func(own string) bool { return fold(own) == fold(name) })
}

// Side returns the player's side among a match's names, and whether they have one.
func (p Player) Side(names [2]string) (game.Side, bool) {
	// The very name goes before one that only folds to it.
	side := slices.IndexFunc(names[:], func(name string) bool { return slices.Contains(p, name) })
	if side < 0 {
		side = slices.IndexFunc(names[:], p.Is)
	}
	return game.Side(max(side, 0)), side >= 0
}

// Resembles reports whether a name is one of the player's, but for accents.
func (p Player) Resembles(name string) bool {
	return slices.ContainsFunc(p, func(own string) bool { return unaccented(own) == unaccented(name) })
}

// fold gives one spelling for all Unicode forms and letter cases of a name, in which
// Turkish has four i's. It takes an underscore for a space, as gnubg writes one.
func fold(name string) string {
	words := strings.Fields(strings.ReplaceAll(norm.NFKC.String(name), "_", " "))
	return strings.ReplaceAll(strings.ToLower(strings.ToUpper(strings.Join(words, " "))), "ß", "ss")
}

// unaccented is a folded name as it is typed on an English keyboard.
func unaccented(name string) string {
	// Unicode takes these for letters of their own.
	const struck, plain = "øłđħ", "oldh"
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		if at := slices.Index([]rune(struck), r); at >= 0 {
			return rune(plain[at])
		}
		return r
	}, norm.NFD.String(fold(name)))
}

// Roll counts the matches of each name. The zero value is empty.
type Roll struct {
	names map[string]*entry
}

type entry struct {
	name    string
	matches int
}

// Count counts a match for each of the names.
func (r *Roll) Count(names ...string) {
	if r.names == nil {
		r.names = map[string]*entry{}
	}
	for _, name := range names {
		key := fold(name)
		if r.names[key] == nil {
			r.names[key] = &entry{name: strings.Clone(name)} // the clone lets go of the file's text
		}
		r.names[key].matches++
	}
}

func (r *Roll) has(name string) bool { return r.names[fold(name)] != nil }

func (r *Roll) ranked() []*entry {
	return slices.SortedFunc(maps.Values(r.names), func(a, b *entry) int {
		return cmp.Or(cmp.Compare(b.matches, a.matches), cmp.Compare(a.name, b.name))
	})
}

// Regular returns the one name that is in more matches than any other, or nil.
func (r *Roll) Regular() Player {
	ranked := r.ranked()
	if len(ranked) == 1 || len(ranked) > 1 && ranked[0].matches > ranked[1].matches {
		return Player{ranked[0].name}
	}
	return nil
}

// Find returns the player's names as the matches have them. A name that is in none stands for
// the one that differs from it only in accents. It fails if there are several such, or if no name is found.
func (r *Roll) Find(player Player) (Player, error) {
	found := slices.Clone(player)
	for i, name := range player {
		if r.has(name) {
			continue
		}
		var alike Roll
		for _, e := range r.names {
			if (Player{name}).Resembles(e.name) {
				alike.Count(e.name)
			}
		}
		switch {
		case len(alike.names) > 1:
			return nil, fmt.Errorf("%q could be any of %s: give one of these, and the others with --alias if they are the same player", name, alike.Names())
		case len(alike.names) == 1:
			found[i] = alike.Regular()[0]
		}
	}
	if len(r.names) > 0 && !slices.ContainsFunc(found, r.has) {
		return nil, fmt.Errorf("%q plays in none of the matches: their players are %s", player[0], r.Names())
	}
	return found, nil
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
	list := strings.Join(names, ", ")
	if strings.Contains(list, `\\x`) {
		list += " (some names are not UTF-8: give their encoding, like --encoding windows-1254)"
	}
	return list
}

// Remark gives a notice of each alias that was not met, and of so many matches without the player.
func (r *Roll) Remark(display *progress.Display, player Player, absent int) {
	for i, name := range player {
		if i > 0 && !r.has(name) {
			Remark(display, fmt.Sprintf("the alias %q is in none of the matches", name))
		}
	}
	if absent > 0 {
		Remark(display, fmt.Sprintf("passed over %s without %q: --alias adds another name", wording.Count(absent, "match", "matches"), player[0]))
	}
}

// Remark writes a notice, unless the display is quiet.
func Remark(display *progress.Display, notice string) {
	if display.Style() != progress.Quiet {
		display.Notice(notice)
	}
}
