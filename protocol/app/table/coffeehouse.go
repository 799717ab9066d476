package table

import (
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// opponentIndex is the place on the path of a match's second seat, or -1.
func opponentIndex(m *match.Match) int { return match.MasterIndex(m.Seats()[game.P2].Level) }

// coffeehouse resumes the match on the path, or begins one against the next master or the one named.
func (c *call) coffeehouse() error {
	masters := match.Masters()
	wanted := min(c.profile.Beaten, len(masters)-1)
	if len(c.args) > 0 {
		if wanted = match.MasterIndex(c.text()); wanted < 0 {
			return words.Refuse(schema.BadValue, "there is no master %.40q: they are %s", c.text(), "husnu, nuri, rifat, cemal, tahsin")
		}
	}
	if wanted > c.profile.Beaten {
		return words.Refuse(schema.MasterClosed, "%s plays only those who have beaten %s", masters[wanted].Name, masters[wanted-1].Name)
	}
	if inHand := c.vacant(profile.Coffeehouse); inHand != nil {
		if len(c.args) > 0 && wanted != opponentIndex(c.matches[profile.Coffeehouse]) {
			return inHand
		}
		c.show(profile.Coffeehouse)
		return nil
	}
	master, settings := masters[wanted], c.profile.Settings
	return c.begin(profile.Coffeehouse, match.Saved{
		Game: tavla.Game{}.Name(), Length: master.Length, Rules: settings.Rules, Lot: true,
		Seats: [2]match.Seat{{Name: settings.Name, Level: schema.Human}, {Name: string(master.Name), Level: master.Level}},
	})
}

// awardTitle moves the player along the path, after the first win against the next master.
func (c *call) awardTitle() {
	m := c.matches[profile.Coffeehouse]
	if m == nil || m.Phase() != schema.Over || m.Ending().Winner != schema.P1 || opponentIndex(m) != c.profile.Beaten {
		return
	}
	title := c.voice.Say(match.Masters()[c.profile.Beaten].Title)
	c.profile.Beaten++
	c.emit(schema.Event{Kind: schema.TitleEvent, Side: schema.P1, Title: title, Text: c.voice.Say("The coffeehouse now calls you %s.", title)})
}
