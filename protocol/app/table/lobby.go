package table

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The commands here change what is on the table.

// maxNamed is the most named matches in a profile.
const maxNamed = 20

func (c *call) leave() error {
	c.profile.OnTable = profile.Nothing
	return nil
}

func (c *call) resume() error {
	item := cmp.Or(profile.Item(strings.ToLower(c.text())), c.toResume())
	switch {
	case c.matches[item] != nil:
		c.show(item)
		return nil
	case item == profile.Quick || item == profile.Coffeehouse:
		return words.Refuse(schema.NoMatch, "there is no %s match to resume", string(item))
	}
	return words.Refuse(schema.BadValue, "resume takes quick, coffeehouse or the name of a match, not %.40q", c.text())
}

// toResume prefers a match without a name, then one that has not ended, and then the latest.
func (d *desk) toResume() profile.Item {
	rank := func(item profile.Item) (rank int) {
		for _, worse := range []bool{item.Named(), d.vacant(item) == nil, item != d.profile.Latest} {
			if rank *= 2; worse {
				rank++
			}
		}
		return rank
	}
	return slices.MinFunc(d.items(), func(a, b profile.Item) int { return rank(a) - rank(b) })
}

func (c *call) forget() error {
	item := profile.Item(strings.ToLower(c.text()))
	if !item.Named() || c.matches[item] == nil {
		return words.Refuse(schema.NoMatch, "no match has the name %.40q", c.text())
	}
	delete(c.matches, item)
	for _, mention := range []*profile.Item{&c.profile.OnTable, &c.profile.Latest} {
		if *mention == item {
			*mention = profile.Nothing
		}
	}
	return nil
}

// parseMatchName reads the name of a quick match, whose letter case does not count.
func parseMatchName(text string) (profile.Item, error) {
	item := profile.Item(strings.ToLower(text))
	foreign := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) && r != '-' && r != '_' }
	if !item.Named() || strings.ContainsFunc(string(item), foreign) || utf8.RuneCountInString(string(item)) > match.MaxName {
		return "", words.Refuse(schema.BadValue, "%.40q cannot name a match: use up to %d letters and digits, and none of %s", text, match.MaxName, "quick, coffeehouse, daily, drill")
	}
	return item, nil
}

// show puts something on the table that is ready to be played.
func (c *call) show(item profile.Item) {
	if c.profile.OnTable = item; c.match() != nil {
		c.profile.Latest = item
	}
	c.emit(c.turn().SetAnew())
}

func (c *call) begin(item profile.Item, terms match.Saved) error {
	m, err := match.New(terms, c.voice)
	if err != nil {
		return err
	}
	m.Stamp(c.now)
	c.matches[item], c.profile.OnTable, c.profile.Latest = m, item, item
	return nil
}

func (c *call) daily() error { return c.openDaily(c.text()) }

// dayOf reads a date. The empty one is today.
func dayOf(date string, today time.Time) (time.Time, error) {
	if date == "" {
		return today, nil
	}
	return puzzle.ParseDate(date)
}

func (c *call) openDaily(date string) error {
	day, err := dayOf(date, c.today())
	if err != nil {
		return err
	}
	if day.After(c.today()) {
		return words.Refuse(schema.BadValue, "the position of %s cannot be played before its day, by UTC", date)
	}
	if c.puzzle == nil || !c.puzzle.Day().Equal(day) || c.puzzle.Phase() == schema.Over {
		if c.puzzle, err = c.profile.Streak.Reopen(day, c.today()); err != nil {
			return err
		}
	}
	c.show(profile.Daily)
	return nil
}

func (c *call) help() error {
	name := games.Default().Name()
	switch {
	case len(c.args) > 0:
		name = c.text()
	case c.match() != nil:
		name = lobbyName(c.match().Shelved().RulesName)
	case c.atDrill():
		name = lobbyName(games.RulesOf(c.turn().Position()))
	}
	if strings.EqualFold(name, backgammon) {
		c.answer.Help = &schema.Help{Game: backgammon, Sections: words.BackgammonHelp(c.voice)}
		return nil
	}
	g, err := findGame(name)
	if err != nil {
		return err
	}
	shape, err := hand.ShapeOf(g)
	c.answer.Help = &schema.Help{Game: g.Name(), Sections: words.Help(c.voice, g, shape)}
	return err
}

func findGame(name string) (game.Game, error) {
	g, err := games.Find(name)
	if err != nil {
		return nil, words.Refuse(schema.BadValue, "unknown game %.40q: the games are %s", name, strings.Join(games.Names(), ", "))
	}
	return g, nil
}
