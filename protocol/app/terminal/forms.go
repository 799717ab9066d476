package terminal

import (
	"fmt"
	"slices"
	"strings"

	"zar/protocol/app/table/schema"
)

// newGame is the form for a quick match. It starts at one of the games on offer, and at a level.
func (a *app) newGame(game int, level string) {
	chosen := map[string]string{"game": a.state.Lobby.Games[game].Game, "level": level, "length": "3"}
	a.menu(titled("A new game"), "back", 0, a.whileInLobby(func() []item {
		var games, lengths []string
		for _, offer := range a.state.Lobby.Games {
			games = append(games, offer.Game)
		}
		offer := a.state.Lobby.Games[slices.Index(games, chosen["game"])]
		for _, length := range offer.Lengths {
			lengths = append(lengths, fmt.Sprint(length))
		}
		words := command(schema.DoNew)
		start := func() { a.begin(words) }
		items := []item{{title: "Start", do: start}}
		for _, choice := range []struct {
			name, title string
			values      []string
		}{{"game", "Game", games}, {"level", "Opponent", offer.Levels}, {"length", "Match to", lengths}, {"starter", "Who starts", offer.Starters}, {"setup", "Set-up", offer.Setups}} {
			if values := choice.values; len(values) > 0 {
				at := max(slices.Index(values, chosen[choice.name]), 0)
				words = append(words, choice.name, values[at])
				items = append(items, item{title: choice.title, value: values[at], about: aboutChoice(values[at]), do: start, turn: func(by int) {
					chosen[choice.name] = values[(at+by+len(values))%len(values)]
				}})
			}
		}
		return items
	}))
}

func (a *app) settings() {
	a.menu(titled("Settings"), "back", 0, a.whileInLobby(func() []item {
		settings := a.state.Profile.Settings
		toggle := func(name, title, about string, on bool) item {
			return item{title: title, value: onOff(on), about: about, turn: func(int) { a.do(schema.DoSet, name, onOff(!on)) }}
		}
		items := []item{
			{title: "Name", value: settings.Name, do: func() {
				if name, ok := a.ask("Your name:", ""); ok {
					a.do(schema.DoSet, append([]string{"name"}, strings.Fields(name)...)...)
				}
			}},
			toggle("pips", "Pip counts", "Show how far each side has to go.", settings.Pips),
			toggle("forced", "Forced moves", "A turn with only one legal move plays itself.", settings.Forced),
		}
		for _, rule := range houseRules(settings.Rules) {
			items = append(items, toggle(rule.name, rule.title, "A house rule, from the next match on. "+rule.about, rule.on))
		}
		return items
	}))
}
