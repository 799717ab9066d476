package ledger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zar/protocol/format/plaintext"
)

// Match returns nil if two runs belong together, and else names a term of the other that differs.
// They do if their terms are equal, but for more engines at the end of one's list.
func (r *Run) Match(other *Run) error {
	if r == other {
		return nil
	}
	shared := min(len(r.Engines), len(other.Engines))
	for i := range shared {
		if err := difference(r.Engines[i].terms(), other.Engines[i].terms()); err != nil {
			return fmt.Errorf("engine %d's %w", i+1, err)
		}
	}
	want, got := *r, *other
	want.Engines, got.Engines = nil, nil
	if shared == 2 { // they mean nothing between two engines
		want.Gauntlet, want.SameDice = got.Gauntlet, got.SameDice
	}
	return difference(fieldsOf(want), fieldsOf(got))
}

// SameGame returns nil if two runs are of one game under the same rules, and else names a rule of the other that differs.
func (r *Run) SameGame(other *Run) error {
	var want, got Run
	want.Game, got.Game = r.Game, other.Game
	want.SetRules(r.Rules().InForce())
	got.SetRules(other.Rules().InForce())
	return difference(fieldsOf(want), fieldsOf(got))
}

// SamePlayer returns nil if two engines can share a rating, and else names a setting of the other
// that differs. Neither the place of the program nor a minor option counts.
func (e Engine) SamePlayer(other Engine) error {
	identity := func(e Engine) fields {
		e.Command, e.Dir = e.Command[strings.LastIndexAny(e.Command, `/\`)+1:], ""
		e.Options = slices.DeleteFunc(slices.Clone(e.Options), func(o Option) bool { return o.Minor })
		return e.terms()
	}
	return difference(identity(e), identity(other))
}

// fields are the plain values in a term, with text in quotes, by names like "sprt.h1" or "option.hash".
type fields map[string]string

func (e Engine) terms() fields {
	options := e.Options
	e.Digest, e.Options = "", nil
	all := fieldsOf(e)
	for _, option := range options {
		all["option."+strings.ToLower(option.Name)] = strconv.Quote(option.Value)
	}
	return all
}

func fieldsOf[T Run | Engine | Tuning](terms T) fields {
	text, _ := json.Marshal(terms) // terms hold only text and finite numbers
	all := fields{}
	all.add("", text)
	return all
}

func (f fields) add(name string, value json.RawMessage) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	var text string
	switch {
	case bytes.HasPrefix(value, []byte("{")) && json.Unmarshal(value, &object) == nil:
		for key, inner := range object {
			f.add(strings.TrimPrefix(name+"."+key, "."), inner)
		}
	case json.Unmarshal(value, &list) == nil:
		for i, inner := range list {
			f.add(fmt.Sprintf("%s.%d", name, i+1), inner)
		}
	case json.Unmarshal(value, &text) == nil:
		f[name] = strconv.Quote(text)
	default:
		f[name] = string(value)
	}
}

func difference(want, got fields) error {
	names := slices.Concat(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got)))
	for _, name := range slices.Insert(names, 0, "game", "name") { // these explain any other difference
		if want[name] != got[name] {
			return fmt.Errorf("%.80s is %s, not %s", plaintext.OneLine(name), shown(got[name], want[name]), shown(want[name], got[name]))
		}
	}
	return nil
}

// shown cuts a long value to the part around its first difference from another.
func shown(value, other string) string {
	const context = 60
	letters, others, same := []rune(cmp.Or(value, "unset")), []rune(other), 0
	for same < min(len(letters), len(others)) && letters[same] == others[same] {
		same++
	}
	if len(letters) > same+context {
		letters = append(letters[:same+context], '…')
	}
	if same > context {
		return "…" + string(letters[same-context:])
	}
	return string(letters)
}
