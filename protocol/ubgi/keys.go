package ubgi

import (
	"errors"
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
	plyKey     = "engine.ply"
	variantKey = "game.variant"

	defaultPly, maxPly = 3, 5
)

// key is one setting, as the handshake lists it.
type key struct {
	name string
	// values is the type and its range, like "int 1..5".
	values string
	get    func() string
	set    func(value string) error
}

func (d *Dialect) keys() []key {
	keys := []key{
		{plyKey, fmt.Sprintf("int 1..%d", maxPly), func() string { return strconv.Itoa(d.ply) }, d.setPly},
		{variantKey, "enum tavla|backgammon", d.variant, d.setVariant},
	}
	for _, option := range options.All() {
		section := "engine."
		switch {
		case option.Name == options.Game || option.Name == "MultiPV" || option.Name == "MoveOverhead" || option.Tuning:
			continue // UBGI has one game, one move and no clock
		case option.Kind == options.Check || option.Name == "MatchLength":
			section = "game."
		}
		keys = append(keys, key{
			name:   section + strings.ToLower(option.Name),
			values: d.valuesOf(option),
			get:    func() string { return option.Value(d.engine.Settings()) },
			set:    func(value string) error { return d.engine.Set(option.Name, value) },
		})
	}
	return keys
}

func (d *Dialect) valuesOf(option options.Option) string {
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
	return key{}, fmt.Errorf("unknown key %.40q: \"keys\" lists the keys", name)
}

// listKeys lists each key with its default, which is its value when nothing has been set.
func (d *Dialect) listKeys(s *session.Session) {
	for _, key := range New(d.name, d.author, d.defaults).keys() {
		s.Send("key " + key.name + " " + key.values + " " + key.value())
	}
}

func (k key) value() string {
	if value := k.get(); value != "" {
		return value
	}
	return options.Empty
}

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
	old := d.engine.Settings().Rules
	if err := key.set(value); err != nil {
		return err
	}
	if rules, was := d.engine.Settings().Rules, d.position; was != nil && rules != old {
		if rules.MatchLength == old.MatchLength {
			rules.MatchLength = was.Rules().MatchLength // it may be a Match ID's
		}
		d.Lose()
		if position, err := tavla.NewPosition(was.Board(), was.Turn(), was.Score(), rules); err == nil {
			d.position = new(position.Rolled(was.Roll()))
		}
	}
	return nil
}

func (d *Dialect) setPly(value string) error {
	ply, err := options.ParseInt(value, 1, maxPly)
	if err != nil {
		return fmt.Errorf("%s: %w", plyKey, err)
	}
	d.ply = ply
	return nil
}

func (d *Dialect) variant() string {
	if rules := d.engine.Settings().Rules; rules.OpeningDice && rules.TripleMars {
		return "backgammon"
	}
	return "tavla"
}

// setVariant switches the two house rules that make Tavla cubeless backgammon.
func (d *Dialect) setVariant(value string) error {
	backgammon := strings.EqualFold(value, "backgammon")
	if !backgammon && !strings.EqualFold(value, "tavla") {
		return fmt.Errorf("%s: %.40q is neither tavla nor backgammon", variantKey, value)
	}
	on := strconv.FormatBool(backgammon)
	return errors.Join(d.engine.Set("OpeningDice", on), d.engine.Set("TripleMars", on))
}
