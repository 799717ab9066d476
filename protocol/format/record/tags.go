package record

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
)

// Tag is one named fact about a match. The name holds no quotes or brackets.
type Tag struct{ Name, Value string }

// Tag returns the value of a tag, whose name may have any letter case, or "".
func (m *Match) Tag(name string) string { return findTag(m.Tags, name) }

func findTag(tags []Tag, name string) string {
	if i := slices.IndexFunc(tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) }); i >= 0 {
		return tags[i].Value
	}
	return ""
}

// addTag adds a tag, unless there are too many.
func addTag(tags []Tag, name, value string) []Tag {
	if len(tags) >= maxTags || value == "" {
		return tags
	}
	return append(tags, Tag{strings.TrimSpace(plaintext.OneLine(clip(name, maxNameRunes))), clip(value, maxTagValRunes)})
}

// parseTag reads `[Name "Value"]`.
func parseTag(text string) (Tag, bool) {
	text = strings.TrimSpace(text)
	open, end := strings.IndexByte(text, '"'), strings.LastIndexByte(text, '"')
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") || end <= open {
		return Tag{}, false
	}
	value := text[open+1 : end]
	if strings.Contains(value, `\`) {
		value = strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(value)
	}
	return Tag{squeeze(text[1:open]), value}, true
}

func formatTag(tag Tag) string {
	value := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(plaintext.OneLine(tag.Value))
	return fmt.Sprintf(`[%s "%s"]`, plaintext.OneLine(tag.Name), value)
}

func nameTag(side game.Side) string   { return fmt.Sprintf("Player %d", side+1) }
func ratingTag(side game.Side) string { return nameTag(side) + " Elo" }

// isOwnTag tells the tags that a Match holds in its other fields, and that the writers make anew.
func isOwnTag(tag Tag) bool {
	name := strings.ToLower(tag.Name)
	return strings.HasPrefix(name, "player ") || slices.Contains([]string{"zar", "rules", "variation", "cube", "cubelimit"}, name)
}

// ratedName is a name that a site wrote with its rating: "Ada,1512", "Ada, 1512.30/204" or "Ada (1512)".
var ratedName = regexp.MustCompile(`^(.*?[^\s,])\s*(?:,\s*(\d+(?:[.,]\d+)?(?:/\d+)?)|\s\((\d{3,4}(?:[.,]\d+)?)\))$`)

func cutRating(name string) (bare, rating string) {
	if parts := ratedName.FindStringSubmatch(name); parts != nil {
		return parts[1], parts[2] + parts[3]
	}
	return name, ""
}

// takeNames sets the match's names and tags. A rating is a tag, and no part of a name.
func (m *Match) takeNames(s *script) {
	// eXtreme Gammon numbers the players of its tags from the right column.
	first, _ := cutRating(findTag(s.tags, nameTag(game.P1)))
	second, _ := cutRating(s.players[game.P2])
	swapped := first != "" && first == second && s.players[game.P1] != s.players[game.P2]
	var ratings []Tag
	for side := range game.P2 + 1 {
		name, rating, tagged := s.players[side], "", side
		if findTag(s.tags, "Zar") == "" { // our own files hold names as they are
			name, rating = cutRating(name)
		}
		if swapped {
			tagged = side.Other()
		}
		if rating == "" {
			rating = findTag(s.tags, ratingTag(tagged))
		}
		if ratings = addTag(ratings, ratingTag(side), rating); strings.TrimSpace(name) == "" {
			name = side.String()
		}
		m.Players[side] = name
	}
	m.Tags = append(ratings, slices.DeleteFunc(slices.Clone(s.tags), isOwnTag)...)
}
