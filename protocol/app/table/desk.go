package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/drill"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// desk is a profile with its matches, its puzzle and its drill ready to be played.
type desk struct {
	profile profile.Profile
	matches map[profile.Item]*match.Match
	puzzle  *puzzle.Puzzle
	deck    *drill.Deck
	occasion
	voice *lang.Printer
}

// occasion is what a command finds besides the profile.
type occasion struct {
	now time.Time
	// usual is the language of a profile that has chosen none. With leftToRight it also replaces one that runs from the right.
	usual       lang.Language
	leftToRight bool
}

func (o occasion) today() time.Time { return puzzle.DayOf(o.now) }

// seated is whatever can be on the table.
type seated interface {
	Turn() *hand.Turn
	Phase() schema.Phase
}

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB", store.MaxSize>>20)

// openDesk reads a stored profile, or starts a new one from nil.
func openDesk(data []byte, on occasion) (*desk, error) {
	d := &desk{profile: profile.Fresh(), matches: map[profile.Item]*match.Match{}, deck: new(drill.Deck)}
	var err error
	if len(data) > store.MaxSize {
		return nil, errTooLarge
	} else if data != nil {
		if d.profile, err = profile.Decode(data); err != nil {
			return nil, err
		}
	}
	d.meet(on)
	if err := d.restoreMatches(); err != nil {
		return nil, err
	}
	if d.profile.Daily != nil {
		if d.puzzle, err = puzzle.Restore(*d.profile.Daily); err != nil {
			return nil, fmt.Errorf("the position of the day: %w", err)
		}
	}
	if d.profile.Drill != nil {
		if d.deck, err = drill.Restore(*d.profile.Drill); err != nil {
			return nil, fmt.Errorf("the drill: %w", err)
		}
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	return d, nil
}

// meet sets the time and the language.
func (d *desk) meet(on occasion) {
	language, chosen := lang.Parse(d.profile.Settings.Language)
	if !chosen || on.leftToRight && language.RightToLeft() {
		language = on.usual
	}
	d.occasion, d.voice = on, words.Catalogue.Printer(language)
	for _, m := range d.matches {
		m.Speak(d.voice)
	}
}

func (d *desk) restoreMatches() (err error) {
	all := map[profile.Item]*match.Saved{profile.Quick: d.profile.Quick, profile.Coffeehouse: d.profile.Coffeehouse}
	if len(d.profile.Named) > maxNamed {
		return fmt.Errorf("it has more than %d named matches", maxNamed)
	}
	for item, saved := range d.profile.Named {
		if name, err := parseMatchName(string(item)); err != nil || name != item || saved == nil {
			return fmt.Errorf("%.30q is no named match", item)
		}
		all[item] = saved
	}
	for _, item := range slices.Sorted(maps.Keys(all)) {
		if all[item] == nil {
			continue
		}
		if d.matches[item], err = match.Restore(*all[item], d.voice); err != nil {
			return fmt.Errorf("the %s match: %w", item, err)
		}
	}
	return nil
}

// items lists the matches: the quick one, that of the coffeehouse, and then the named ones by name.
func (d *desk) items() []profile.Item {
	named := slices.DeleteFunc(slices.Sorted(maps.Keys(d.matches)), func(item profile.Item) bool { return !item.Named() })
	return slices.DeleteFunc(append([]profile.Item{profile.Quick, profile.Coffeehouse}, named...), func(item profile.Item) bool { return d.matches[item] == nil })
}

func (d *desk) check() error {
	p := d.profile
	if err := p.Streak.Check(); err != nil {
		return fmt.Errorf("the streak: %w", err)
	}
	switch {
	case p.Beaten < 0 || p.Beaten > len(match.Masters()):
		return fmt.Errorf("%d masters cannot have been beaten", p.Beaten)
	case p.OnTable != profile.Nothing && d.seated() == nil:
		return fmt.Errorf("%.20q is on the table, but not in the file", p.OnTable)
	case p.Latest != "" && d.matches[p.Latest] == nil:
		return fmt.Errorf("the latest match, %.20q, is not in the file", p.Latest)
	case p.Settings.Language != "" && !slices.Contains(lang.All(), lang.Language(p.Settings.Language)):
		return fmt.Errorf("there is no language %.20q", p.Settings.Language)
	case p.Coffeehouse != nil && d.matches[profile.Coffeehouse].Aided():
		return errors.New("the coffeehouse match cannot have aids")
	}
	return match.CheckName(p.Settings.Name)
}

func (d *desk) encode() ([]byte, error) {
	p := &d.profile
	p.Named, p.Drill = map[profile.Item]*match.Saved{}, d.deck.Saved()
	for item, m := range d.matches {
		switch item {
		case profile.Quick:
			p.Quick = m.Saved()
		case profile.Coffeehouse:
			p.Coffeehouse = m.Saved()
		default:
			p.Named[item] = m.Saved()
		}
	}
	if d.puzzle != nil {
		p.Daily = d.puzzle.Saved()
	}
	data, err := p.Encode()
	if len(data) > store.MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

// match is the match on the table, or nil.
func (d *desk) match() *match.Match { return d.matches[d.profile.OnTable] }

// atDaily reports whether the position of the day is on the table.
func (d *desk) atDaily() bool { return d.profile.OnTable == profile.Daily && d.puzzle != nil }

// atDrill reports whether a position of the drill is on the table.
func (d *desk) atDrill() bool { return d.profile.OnTable == profile.Drill && d.deck.Open() != nil }

// seated is what is on the table, or nil in the lobby.
func (d *desk) seated() seated {
	switch {
	case d.match() != nil:
		return d.match()
	case d.atDaily():
		return d.puzzle
	case d.atDrill():
		return d.deck.Open()
	}
	return nil
}

// turn is the turn in hand. The lobby has none.
func (d *desk) turn() *hand.Turn { return d.seated().Turn() }

func (d *desk) phase() schema.Phase {
	if d.seated() == nil {
		return schema.InLobby
	}
	return d.seated().Phase()
}
