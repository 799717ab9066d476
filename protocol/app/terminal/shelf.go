package terminal

import (
	"fmt"
	"strconv"

	"zar/protocol/app/table/schema"
)

// extras are the drill and the named matches, once there are any.
func (a *app) extras() []item {
	var items []item
	if progress := a.state.Profile.Drill; progress != nil {
		items = append(items, item{
			title: a.say("Drill"), value: a.say("due today: %d", progress.Due), do: a.drill,
			about: a.drillSummary(progress),
		})
	}
	if named := a.state.Lobby.Named; len(named) > 0 {
		items = append(items, item{title: a.say("Named matches"), value: strconv.Itoa(len(named)), do: a.namedMatches})
	}
	return items
}

func (v voice) drillSummary(progress *schema.Progress) string {
	return v.say("Positions: %d. Learnt: %d. Right answers: %d of %d.", progress.Positions, progress.Learnt, progress.Right, progress.Asked)
}

// drill asks what is due, and else offers to go through everything.
func (a *app) drill() {
	if a.state.Profile.Drill.Due == 0 {
		if !a.confirm(a.say("Nothing is due today. Ask every position again?")) {
			return
		}
		a.do(schema.DoDrill, "all")
	}
	a.do(schema.DoDrill)
}

func (a *app) namedMatches() {
	a.menu(titled(a.say("Named matches")), "back", 0, a.whileInLobby(func() []item {
		var items []item
		for _, match := range a.state.Lobby.Named {
			it := item{title: match.Name, value: a.summary(match), do: func() { a.do(schema.DoResume, match.Name) }}
			it.remove = func() {
				if a.confirm(a.say("Delete the match %s?", match.Name)) {
					a.do(schema.DoForget, match.Name)
				}
			}
			if match.Over {
				it.about = a.say("Review the match, save it to a file, or check its dice.")
			}
			items = append(items, it)
		}
		return items
	}))
}

func (v voice) summary(match schema.Shelved) string {
	return fmt.Sprintf("%s, %s, %d-%d", v.gameTitle(match.RulesName), match.Opponent, match.Score[0], match.Score[1])
}

// shelf lists the matches that have ended, or those that have not.
func (a *app) shelf(over bool) []item {
	var items []item
	for _, match := range a.state.Lobby.Matches {
		it := item{title: a.say("Resume"), do: func() { a.do(schema.DoResume, string(match.Mode)) }}
		it.value = a.summary(match)
		if match.Over {
			it.title, it.about = a.say("Look back"), a.say("Review the match, save it to a file, or check its dice.")
		}
		if match.Over == over {
			items = append(items, it)
		}
	}
	return items
}
