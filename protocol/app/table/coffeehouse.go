package table

import (
	"slices"
	"strings"

	"zar/ai/players"
	"zar/engine/game"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/schema"
)

// masters is the coffeehouse path, in order.
func masters() []schema.Master {
	return []schema.Master{
		{Level: "husnu", Name: "Kahveci Hüsnü", Length: 1, Title: "Tea-Glass Apprentice", About: "runs the house, and plays between two trays of tea"},
		{Level: "nuri", Name: "Teacher Nuri", Length: 3, Title: "Corner-Table Regular", About: "is cautious, and leaves no blot if he can help it"},
		{Level: "rifat", Name: "Captain Rıfat", Length: 3, Title: "Keeper of the Gates", About: "loves to make gates"},
		{Level: "cemal", Name: "Barber Cemal", Length: 3, Title: "Pride of the Quarter", About: "always takes the risk"},
		{Level: "tahsin", Name: "Master Tahsin", Length: 5, Title: "Master of Dice", About: "has not paid for his coffee in forty years"},
	}
}

// masterIndex is a master's place on the path, or -1.
func masterIndex(level string) int {
	return slices.IndexFunc(masters(), func(master schema.Master) bool { return strings.EqualFold(master.Level, level) })
}

// opponentIndex is the place on the path of a match's second seat, or -1.
func opponentIndex(m *match.Match) int { return masterIndex(m.Seats()[game.P2].Level) }

// coffeehouse resumes the match on the path, or begins one against the next master or the one named.
func (c *call) coffeehouse() error {
	path := masters()
	wanted := min(c.profile.Beaten, len(path)-1)
	if len(c.args) > 0 {
		if wanted = masterIndex(c.text()); wanted < 0 {
			return schema.Refuse(schema.BadValue, "there is no master %.40q: they are husnu, nuri, rifat, cemal and tahsin", c.text())
		}
	}
	if wanted > c.profile.Beaten {
		return schema.Refuse(schema.MasterClosed, "%s plays only those who have beaten %s", path[wanted].Name, path[wanted-1].Name)
	}
	if inHand := c.vacant(schema.Coffeehouse); inHand != nil {
		if len(c.args) > 0 && wanted != opponentIndex(c.matches[schema.Coffeehouse]) {
			return inHand
		}
		c.putOnTable(schema.Coffeehouse)
		c.emit(c.turn().SetAnew())
		return nil
	}
	master, settings := path[wanted], c.profile.Settings
	return c.begin(schema.Coffeehouse, match.Saved{
		Game: players.DefaultGame, Length: master.Length, Rules: settings.Rules, Lot: true,
		Seats: [2]match.Seat{{Name: settings.Name, Level: schema.Human}, {Name: master.Name, Level: master.Level}},
	})
}

// awardTitle moves the player along the path, after the first win against the next master.
func (c *call) awardTitle() {
	m := c.matches[schema.Coffeehouse]
	if m == nil || m.Phase() != schema.Over || m.Ending().Winner != schema.P1 || opponentIndex(m) != c.profile.Beaten {
		return
	}
	title := masters()[c.profile.Beaten].Title
	c.profile.Beaten++
	c.emit(schema.Event{Kind: schema.TitleEvent, Side: schema.P1, Title: title, Text: "The coffeehouse now calls you " + title + "."})
}
