package client

import (
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/protocol/format/ledger"
)

// ubgi speaks version 0.2 to an engine that lists keys or names that version, and else version 0.1.
type ubgi struct {
	*Client
	keyed bool
}

func greetUBGI(c *Client) error {
	u := &ubgi{Client: c}
	c.dialect = u
	offered := map[string]string{} // the rest of each key's or option's line, by its name in lower case
	_, err := c.Ask("ubgiok", func(word, rest string) {
		c.hearID(word, rest)
		u.keyed = u.keyed || word == "key" || word == "proto" && rest != "0.1"
		if name, details := cutWord(strings.TrimPrefix(rest, "name ")); word == "key" || word == "option" {
			offered[strings.ToLower(name)] = details
		}
	}, "ubgi")
	if err != nil {
		return err
	}
	variantKey, depthKey, set := "Variant", "Ply", setOption
	if u.keyed {
		variantKey, depthKey, set = "game.variant", "engine.ply", func(key, value string) string { return "set " + key + " " + value }
	}
	var settings []string
	switch rules := c.config.Rules; {
	case rules.TripleMars:
		settings = append(settings, set(variantKey, "backgammon"))
	case strings.Contains(offered[strings.ToLower(variantKey)], "tavla"):
		settings = append(settings, set(variantKey, "tavla"))
	default:
		c.Warnings = append(c.Warnings, "lists no variant tavla, so it may play for a 3-point win that does not count")
	}
	if c.config.Rules.MatchLength > 0 {
		c.Warnings = append(c.Warnings, "is not told the match score, which UBGI lacks")
	}
	options := c.config.Engine.Options
	if depth := c.config.Engine.Depth; depth > 0 {
		options = slices.Concat([]ledger.Option{{Name: depthKey, Value: strconv.Itoa(depth)}}, options)
	}
	for _, option := range options {
		settings = append(settings, set(option.Name, option.Value))
		if _, ok := offered[strings.ToLower(option.Name)]; !ok {
			c.Warnings = append(c.Warnings, "lists no key "+option.Name)
		}
	}
	return c.setUp(settings)
}

func (u *ubgi) newGame() error {
	_, err := u.Ask("readyok", nil, "newgame", "isready")
	return err
}

func (u *ubgi) move(history *game.History, _ Clocks) (string, error) {
	request := "go role chequer"
	if u.keyed {
		request = "go chequer"
	}
	position := history.Position().(game.Diced)
	id, _, _ := strings.Cut(position.String(), ":")
	if err := u.Send(append(dicedPosition(id, position), request)...); err != nil {
		return "", err
	}
	for {
		// In UBGI an error takes the place of the move.
		line, err := u.Receive()
		switch word, rest := cutWord(line); {
		case err != nil || word == "error":
			return line, err
		case word == "bestmove":
			return rest, nil
		}
	}
}
