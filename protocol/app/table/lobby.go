package table

import (
	"strings"
	"time"

	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
)

// The commands here change what is on the table.

func (c *call) leave() error {
	c.profile.OnTable = profile.Nothing
	return nil
}

func (c *call) resume() error {
	mode := schema.Mode(strings.ToLower(c.text()))
	switch mode {
	case "":
		mode = c.toResume()
	case schema.Quick, schema.Coffeehouse:
	default:
		return schema.Refuse(schema.BadValue, "resume takes quick or coffeehouse, not %.40q", c.text())
	}
	if c.matches[mode] == nil {
		return schema.Refuse(schema.NoMatch, "there is no %s match to resume", mode)
	}
	c.putOnTable(mode)
	c.emit(c.turn().SetAnew())
	return nil
}

// toResume prefers a match that has not ended, and then the latest.
func (d *desk) toResume() (found schema.Mode) {
	for _, mode := range append([]schema.Mode{d.profile.Latest}, modes()...) {
		if d.vacant(mode) != nil {
			return mode
		}
		if found == "" && d.matches[mode] != nil {
			found = mode
		}
	}
	return found
}

func (c *call) putOnTable(mode schema.Mode) {
	c.profile.OnTable, c.profile.Latest = profile.Item(mode), mode
}

func (c *call) begin(mode schema.Mode, terms match.Saved) (err error) {
	c.putOnTable(mode)
	c.matches[mode], err = match.New(terms)
	return err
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
	day, err := dayOf(date, c.today)
	if err != nil {
		return err
	}
	if day.After(c.today) {
		return schema.Refuse(schema.BadValue, "the position of %s cannot be played before its day, by UTC", date)
	}
	if c.puzzle == nil || !c.puzzle.Day().Equal(day) || c.puzzle.Phase() == schema.Over {
		if c.puzzle, err = c.profile.Streak.Reopen(day, c.today); err != nil {
			return err
		}
	}
	c.profile.OnTable = profile.Daily
	c.emit(c.turn().SetAnew())
	return nil
}

func (c *call) set() error {
	settings := &c.profile.Settings
	name, value := strings.ToLower(c.args[0]), strings.Join(c.args[1:], " ")
	switch name {
	case "name":
		settings.Name = value
		return match.CheckName(value)
	case "pips":
		return setSwitch(&settings.Pips, name, value)
	case "forced":
		return setSwitch(&settings.Forced, name, value)
	}
	if rule := houseRule(&settings.Rules, name); rule != nil {
		return setSwitch(rule, name, value)
	}
	return schema.Refuse(schema.BadValue, "unknown setting %.40q: the settings are name, pips, forced, %s", c.args[0], houseRuleNames)
}

const houseRuleNames = "OpeningDice, TripleMars and NoHitAndRun"

// houseRule finds a rule by its name as an option or as a field, in small letters.
func houseRule(rules *schema.Rules, name string) *bool {
	return map[string]*bool{
		"openingdice": &rules.OpeningDice, "triplemars": &rules.TripleMars, "nohitandrun": &rules.NoHitAndRun,
	}[strings.ReplaceAll(name, "_", "")]
}

func setSwitch(setting *bool, name, value string) error {
	switch strings.ToLower(value) {
	case "on", "true":
		*setting = true
	case "off", "false":
		*setting = false
	default:
		return schema.Refuse(schema.BadValue, "%s is on or off, not %.40q", name, value)
	}
	return nil
}
