package table

import (
	"slices"
	"strings"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

func (c *call) set() error {
	settings := &c.profile.Settings
	name, value := strings.ToLower(c.args[0]), strings.Join(c.args[1:], " ")
	switch name {
	case "name":
		settings.Name = value
		return match.CheckName(value)
	case "language":
		return c.setLanguage(value)
	case "pips":
		return setSwitch(&settings.Pips, name, value)
	case "forced":
		return setSwitch(&settings.Forced, name, value)
	}
	if rule := houseRules(&settings.Rules)[plainName(name)]; rule != nil {
		return setSwitch(rule, name, value)
	}
	return words.Refuse(schema.BadValue, "unknown setting %.40q: the settings are %s", c.args[0], "name, language, pips, forced, OpeningDice, TripleMars, NoHitAndRun, Nackgammon")
}

func (c *call) setLanguage(value string) error {
	language, known := lang.Parse(value)
	if strings.EqualFold(value, "auto") {
		language = ""
	} else if !known {
		offered := []string{"auto"}
		for _, l := range lang.All() {
			offered = append(offered, string(l))
		}
		return oneOf("language", value, offered)
	}
	c.profile.Settings.Language = string(language)
	c.meet(c.occasion)
	return nil
}

// houseRules are the rules by their [plainName].
func houseRules(rules *schema.Rules) map[string]*bool {
	return map[string]*bool{
		"openingdice": &rules.OpeningDice, "triplemars": &rules.TripleMars, "nohitandrun": &rules.NoHitAndRun, "nackgammon": &rules.Nackgammon,
	}
}

// plainName makes the name of an option, like "TripleMars", the same as that of its field, "triple_mars".
func plainName(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "") }

func setSwitch(setting *bool, name, value string) error {
	switch strings.ToLower(value) {
	case "on", "true":
		*setting = true
	case "off", "false":
		*setting = false
	default:
		return words.Refuse(schema.BadValue, "%s is on or off, not %.40q", name, value)
	}
	return nil
}

func oneOf(name, value string, offered []string) error {
	if slices.Contains(offered, value) {
		return nil
	}
	return words.Refuse(schema.BadValue, "%s is one of %s, not %.40q", name, strings.Join(offered, ", "), value)
}

// choices are the values that follow a command, by their [plainName].
type choices map[string]string

// parseChoices reads pairs of a name and a value. A position or a move may hold spaces, so it runs
// up to the next name; the value of last is free text, and runs to the end.
func parseChoices(args, names []string, last string) (choices, error) {
	isName := func(word string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return plainName(name) == plainName(word) })
	}
	given := choices{}
	for len(args) > 0 {
		name, end := plainName(args[0]), 2
		switch {
		case !isName(name):
			return given, words.Refuse(schema.BadValue, "there is no choice %.40q: the choices are %s", args[0], strings.Join(names, ", "))
		case len(args) == 1:
			return given, words.Refuse(schema.BadValue, "%s needs a value", name)
		case name == last:
			end = len(args)
		case name == "position" || name == "best" || name == "played":
			for end < len(args) && !isName(args[end]) {
				end++
			}
		}
		given[name], args = strings.Join(args[1:end], " "), args[end:]
	}
	return given, nil
}

// word is a value whose letter case does not count.
func (given choices) word(name string) string { return strings.ToLower(given[name]) }
