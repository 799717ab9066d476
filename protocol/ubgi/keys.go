package ubgi

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"zar/ai"
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

// The keys that are UBGI's own. Every other key is an engine option under another name.
const (
	plyKey           = "engine.ply"
	variantKey       = "game.variant"
	evalModeKey      = "engine.evalmode"
	deterministicKey = "engine.deterministic"
	infoKey          = "engine.info"

	defaultPly, maxPly = 3, 5
)

// key is one setting, as the handshake lists it.
type key struct {
	name string
	// values is the type and its range, like "int 1..5".
	values string
	get    func() string
	set    func(value string) error
	// minor tells that the key should not count towards the engine's identity in a rating list.
	minor bool
}

func (d *Dialect) keys() []key {
	keys := []key{
		{name: plyKey, values: fmt.Sprintf("int 1..%d", maxPly), get: func() string { return strconv.Itoa(d.ply) }, set: d.setPly},
		d.rulesKey(variantKey, "tavla", "backgammon", "OpeningDice", "TripleMars"),
	}
	for _, option := range options.All() {
		// UBGI has one game, one move and no clock.
		if !option.Tuning && option.Name != options.Game && option.Name != "MultiPV" && option.Name != "MoveOverhead" {
			keys = append(keys, d.keyOf(option))
		}
	}
	return append(keys,
		d.rulesKey(evalModeKey, "cubeless", "cubeful", "Cube"), // version 0.1's way to set the option
		switchKey(deterministicKey, &d.deterministic, d.applyThreads),
		switchKey(infoKey, &d.informs, func() error { return nil }))
}

func (d *Dialect) keyOf(option options.Option) key {
	k := key{
		name:   "engine." + strings.ToLower(option.Name),
		values: valuesOf(option),
		get:    func() string { return option.Value(d.engine.Settings()) },
		set:    func(value string) error { return d.engine.Set(option.Name, value) },
		minor:  option.Name == "Threads" || option.Name == options.Hash || option.Name == "Seed",
	}
	switch {
	case option.Kind == options.Check:
		k.name = "game." + strings.ToLower(option.Name)
	case option.Name == "MatchLength":
		k.name, k.set = "game.matchlength", d.setMatchLength
	case option.Name == "Threads":
		k.get, k.set = func() string { return strconv.Itoa(d.threads) }, d.setThreads
	}
	return k
}

// switchKey is a minor key that is true or false.
func switchKey(name string, field *bool, changed func() error) key {
	return key{
		name: name, values: "bool", minor: true,
		get: func() string { return strconv.FormatBool(*field) },
		set: func(value string) error {
			on, err := options.ParseBool(value)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			*field = on
			return changed()
		},
	}
}

func valuesOf(option options.Option) string {
	switch option.Kind {
	case options.Spin:
		return fmt.Sprintf("int %d..%d", option.Min, option.Max)
	case options.Check:
		return "bool"
	case options.Combo:
		return "enum " + strings.Join(ai.Levels(tavla.Game{}), "|")
	default:
		return "string *"
	}
}

// find returns a key by its name, or by the last part of it as version 0.1 does: "Variant".
func (d *Dialect) find(name string) (key, error) {
	for _, key := range d.keys() {
		if _, short, _ := strings.Cut(key.name, "."); strings.EqualFold(name, key.name) || strings.EqualFold(name, short) {
			return key, nil
		}
	}
	return key{}, session.Refusef(session.Unsupported, "unknown key %.40q: \"keys\" lists the keys", name)
}

// listKeys lists each key with its default, which is its value when nothing has been set.
func (d *Dialect) listKeys(s *session.Session) {
	for _, key := range New(d.name, d.author, d.defaults).keys() {
		line := "key " + key.name + " " + key.values + " " + key.value()
		if key.minor {
			line += " !"
		}
		s.Send(line)
	}
}

// listOptions lists the options that version 0.1 names, in its form.
func (d *Dialect) listOptions(s *session.Session) {
	fresh := New(d.name, d.author, d.defaults)
	for _, name := range []string{"Variant", "Ply", "Threads", "Seed", "Deterministic", "EvalMode"} {
		key, _ := fresh.find(name) // each is a key
		kind, values, _ := strings.Cut(key.values, " ")
		switch kind {
		case "int":
			kind, values = "spin", " min "+strings.Replace(values, "..", " max ", 1)
		case "enum":
			kind, values = "combo", " var "+strings.ReplaceAll(values, "|", " var ")
		case "bool":
			kind = "check"
		default:
			values = ""
		}
		s.Send("option name " + name + " type " + kind + " default " + key.value() + values)
	}
}

func (k key) value() string { return cmp.Or(k.get(), options.Empty) }

func (d *Dialect) get(s *session.Session, name string) error {
	key, err := d.find(name)
	if err == nil {
		s.Send("value " + key.name + " " + key.value())
	}
	return err
}

func (d *Dialect) set(name, value string) error {
	key, err := d.find(name)
	if err != nil {
		return err
	}
	return key.set(value)
}
