package study

import (
	"fmt"
	"slices"
	"strings"

	"zar/ai"
	"zar/engine/games"
	"zar/protocol/app/review"
)

// MaxTop is the most mistakes that are listed.
const MaxTop = 20_000

// The kinds that are no class of position.
const cubeKind, moveKind, resignationKind = "cube", "move", "resignation"

// Filter picks the mistakes that a study lists and a drill asks. The zero value picks the marked moves and cube decisions.
type Filter struct {
	// Kinds, if there are any, are those of which a decision must be one.
	Kinds []Kind
	// MinLoss, if not 0, is the least loss, whatever the mark.
	MinLoss float64
	// Top, if not 0, is the most mistakes, of which the costliest are taken.
	Top int
}

// picks reports whether the filter asks for other mistakes than the usual ones.
func (f Filter) picks() bool { return len(f.Kinds) > 0 || f.MinLoss > 0 }

// wants takes a question, in which nobody has lost anything, only by its kind.
func (f Filter) wants(d *review.Decision) bool {
	switch {
	case f.MinLoss > 0 && d.Loss < f.MinLoss, f.MinLoss == 0 && !d.IsMistake() && !d.Asked:
		return false
	case len(f.Kinds) == 0:
		return d.Resigned == nil
	}
	return slices.ContainsFunc(f.Kinds, func(kind Kind) bool { return kind.fits(d) })
}

// Kind describes decisions. What it leaves empty may be anything.
type Kind struct {
	// position has a name, and the sides that must play it.
	position ai.Kind
	// decision is "cube", "move" or "resignation".
	decision string
}

// KindNames returns the names of all games' kinds of position, and of the kinds of decision.
func KindNames() (names []string) {
	for _, g := range games.All() {
		for _, name := range ai.Kinds(g) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return append(names, cubeKind, moveKind, resignationKind)
}

// ParseKind reads words like "blitz", "own back game" or "race cube". A hyphen or an underscore is a space.
func ParseKind(text string) (Kind, error) {
	plain := strings.NewReplacer("-", " ", "_", " ", "'s", "", "’s", "").Replace
	words := strings.Fields(plain(strings.ToLower(text)))
	var kind Kind
	if len(words) > 0 {
		kind.position.Own = words[0] == "own" || words[0] == "mutual"
		kind.position.Opponent = words[0] == "opponent" || words[0] == "opponents" || words[0] == "mutual"
		if kind.position != (ai.Kind{}) {
			words = words[1:]
		}
	}
	if last := len(words) - 1; last >= 0 && slices.Contains([]string{cubeKind, moveKind, resignationKind}, words[last]) {
		kind.decision, words = words[last], words[:last]
	}
	names := KindNames()
	at := slices.IndexFunc(names, func(name string) bool { return strings.ReplaceAll(plain(name), " ", "") == strings.Join(words, "") })
	switch {
	case at >= 0 && at < slices.Index(names, cubeKind):
		kind.position.Name = names[at]
	case len(words) > 0 || kind.decision == "":
		return kind, fmt.Errorf(`the kinds are %s; "own" or "opponent's" may go before one, and "cube" or "move" after it`, strings.Join(names, ", "))
	}
	return kind, nil
}

func (k Kind) fits(d *review.Decision) bool {
	decision := moveKind
	switch {
	case d.Cube != nil:
		decision = cubeKind
	case d.Resigned != nil:
		decision = resignationKind
	}
	if k.decision != decision && (k.decision != "" || decision == resignationKind) {
		return false
	}
	found := ai.KindOf(d.Position)
	if d.Side() != d.Position.Turn() {
		found.Own, found.Opponent = found.Opponent, found.Own
	}
	return (k.position.Name == "" || k.position.Name == found.Name) && (found.Own || !k.position.Own) && (found.Opponent || !k.position.Opponent)
}
