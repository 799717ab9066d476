package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
)

// sgfTags pairs SGF's properties with the tags that say the same.
func sgfTags() [][2]string {
	return [][2]string{{"PC", "Site"}, {"EV", "Event"}, {"RO", "Round"}, {"DT", "EventDate"}}
}

// startGame reads a game's first node, which may also start a match.
func (r *sgfReader) startGame(root *node) error {
	if err := r.endGame(); err != nil {
		return err
	}
	if r.golem = nil; strings.EqualFold(strings.TrimSpace(root.first("FF")), "tzaar") {
		return r.startGolemGame(root)
	}
	if kind := strings.TrimSpace(root.first("GM")); kind != "6" {
		return fmt.Errorf("line %d: the SGF is not of backgammon: it has GM[%.10s], not GM[6]", root.line, kind)
	}
	info := map[string]int{}
	for _, pair := range root.values["MI"] {
		key, value, _ := strings.Cut(pair, ":")
		number, err := strconv.ParseUint(strings.TrimSpace(value), 10, 30)
		key = strings.ToLower(strings.TrimSpace(key))
		if err != nil && slices.Contains([]string{"length", "ws", "bs"}, key) {
			return fmt.Errorf("line %d: MI[%.40s] has no number", root.line, pair)
		}
		if err == nil {
			info[key] = int(number)
		}
	}
	players := [2]string{clip(root.first("PW"), maxNameRunes), clip(root.first("PB"), maxNameRunes)}
	if number, numbered := info["game"]; len(r.games) == 0 || r.game().start != "" || numbered && number == 0 || info["length"] != r.length || players != r.players {
		if !r.found(&r.script) {
			return errStopped
		}
		r.script = script{players: players, length: info["length"], tags: withRuleTags(sharedTags(root), root, info["length"])}
	}
	g, err := r.addGame(info["game"]+1, root.line)
	if err != nil {
		return err
	}
	g.score, g.result, r.turns = [2]int{info["ws"], info["bs"]}, sgfResult(root.first("RE")), 0
	if rules := strings.ToLower(root.first("RU")); strings.Contains(rules, "crawford") {
		g.crawford = new(strings.Contains(rules, "crawfordgame"))
	}
	for line := range strings.Lines(root.first("GC")) {
		if _, isTag := parseTag(line); !isTag {
			g.comment = joinComments(g.comment, strings.TrimSpace(line))
		}
	}
	return nil
}

// sharedTags returns the tags that any game's SGF may have.
func sharedTags(root *node) []Tag {
	var tags []Tag
	for _, pair := range sgfTags() {
		value := root.first(pair[0])
		if pair[0] == "DT" {
			value = strings.ReplaceAll(value, "-", ".")
		}
		tags = addTag(tags, pair[1], value)
	}
	// gnubg carries the tags that it does not know in the game's comment, and so do we.
	for line := range strings.Lines(root.first("GC")) {
		if tag, ok := parseTag(line); ok {
			tags = addTag(tags, tag.Name, tag.Value)
		}
	}
	for side := range game.P2 + 1 {
		tags = addTag(tags, ratingTag(side), root.first(sgfColours[side:side+1]+"R"))
	}
	return tags
}

// withRuleTags adds the tags that say what the property RU does.
func withRuleTags(tags []Tag, root *node, length int) []Tag {
	rules := strings.ToLower(root.first("RU"))
	for rule := range strings.SplitSeq(rules, ":") {
		if strings.Contains(rule, "gammon") {
			tags = append([]Tag{{"Variation", rule}}, tags...)
			break
		}
	}
	if strings.Contains(rules, "crawford") {
		tags = addTag(tags, "Crawford", "On")
	}
	if strings.Contains(rules, "nocube") || findTag(tags, "Zar") != "" {
		return tags
	}
	tags = addTag(tags, "Cube", "On")
	// gnubg names the rules that are on, and leaves RU out if none is.
	stated := rules != "" || strings.HasPrefix(root.first("AP"), "GNU")
	if length > 0 && stated && !strings.Contains(rules, "crawford") {
		tags = addTag(tags, "Crawford", "Off")
	}
	if length == 0 && strings.Contains(rules, "jacoby") {
		tags = addTag(tags, "Jacoby", "On")
	}
	return tags
}

// sgfResult reads "W+2", with an R after it for a resignation.
func sgfResult(text string) game.Result {
	colour, rest, _ := strings.Cut(text, "+")
	side := strings.Index(sgfColours, colour)
	if len(colour) != 1 || side < 0 {
		return game.Result{}
	}
	points, _ := strconv.ParseUint(strings.TrimRight(rest, "Resign"), 10, 15)
	return game.Win(game.Side(side), max(int(points), 1))
}
