package terminal

import (
	"fmt"
	"slices"

	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// run goes from page to page until the person quits.
func (a *app) run() {
	if a.do(schema.DoState).OK && len(a.client.Opening) > 0 {
		a.begin(a.client.Opening)
	}
	for a.running() {
		switch {
		case a.state.Board != nil:
			a.play()
		case a.state.Lobby != nil:
			a.lobby()
		default:
			a.blocked()
		}
	}
}

// begin starts a match. If one is in its way, the person may give that up.
func (a *app) begin(words []string) {
	answer := a.send(words)
	if !answer.OK && answer.Error.Code == schema.MatchInHand && words[0] == string(schema.DoNew) {
		a.page = func(canvas *paint.Canvas) {
			canvas.Centred(paint.Width/2, paint.Height/2, paint.Plain(), "Another quick match has not ended.")
		}
		resign := a.confirm("Give it up, and start the new one?")
		if answer = a.send(command(schema.DoResume, string(schema.Quick))); resign {
			a.send(command(schema.DoResign))
			answer = a.send(words)
		}
	}
	a.state = schema.State{} // so that nothing is animated on the board of another match
	a.take(answer)
}

// whileInLobby makes a menu end once something is on the table.
func (a *app) whileInLobby(build func() []item) func() []item {
	return func() []item {
		if a.state.Lobby == nil {
			return nil
		}
		return build()
	}
}

func (a *app) lobby() {
	a.menu(a.drawSign, "quit", 0, a.whileInLobby(func() []item {
		profile, next := a.state.Profile, nextMaster(a.state.Lobby)
		daily := item{title: "Position of the day", value: "waiting for you", about: "One position, one roll and one try, the same for everyone today.", do: func() { a.do(schema.DoDaily) }}
		if profile.DailyDone {
			daily.value = "answered"
		}
		return slices.Concat(a.shelf(false), []item{
			{title: "Coffeehouse", value: a.state.Lobby.Masters[next].Name, about: "Beat five masters in turn, and become Master of Dice.", do: a.coffeehouse},
			{title: "Quick game", value: "Tavla against the computer", do: func() { a.newGame(0, "medium") }},
			{title: "Two players", value: "Tavla at one keyboard", do: func() { a.newGame(0, schema.Human) }},
			{title: "Tzaar", value: "on three boards", do: func() { a.newGame(1, "medium") }},
			daily,
		}, a.shelf(true), []item{{title: "Settings", do: a.settings}, {title: "Quit", do: a.quit}})
	}))
	if a.state.Lobby != nil {
		a.quit()
	}
}

// shelf lists the matches that have ended, or those that have not.
func (a *app) shelf(over bool) []item {
	var items []item
	for _, match := range a.state.Lobby.Matches {
		it := item{title: "Resume", do: func() { a.do(schema.DoResume, string(match.Mode)) }}
		it.value = fmt.Sprintf("%s, %s, %d-%d", gameTitle(match.Game), match.Opponent, match.Score[0], match.Score[1])
		if match.Over {
			it.title, it.about = "Look back", "Review the match, save it to a file, or check its dice."
		}
		if match.Over == over {
			items = append(items, it)
		}
	}
	return items
}

func (a *app) drawSign(canvas *paint.Canvas) {
	canvas.Sign(menuLeft+2, 1)
	profile := a.state.Profile
	if profile == nil {
		return
	}
	who := profile.Settings.Name
	if n := len(profile.Titles); n > 0 {
		who += ", " + profile.Titles[n-1]
	}
	if len(profile.Titles) > 0 || profile.Points > 0 {
		canvas.Text(menuLeft+2, menuTop-2, paint.Plain(), fmt.Sprintf("%s. Streak %d, %d points.", who, profile.Streak, profile.Points))
	}
}

// nextMaster is the last master who is open.
func nextMaster(lobby *schema.Lobby) (next int) {
	for i, master := range lobby.Masters {
		if master.Open {
			next = i
		}
	}
	return next
}

func (a *app) coffeehouse() {
	a.menu(titled("The coffeehouse"), "back", nextMaster(a.state.Lobby), a.whileInLobby(func() []item {
		var items []item
		for _, master := range a.state.Lobby.Masters {
			it := item{title: master.Name, value: fmt.Sprintf("match to %d", master.Length)}
			it.about = fmt.Sprintf("%s %s. Beat him to be called %s.", master.Name, master.About, master.Title)
			if master.Beaten {
				it.value, it.about = it.value+", beaten", fmt.Sprintf("%s %s. Beating him made you %s.", master.Name, master.About, master.Title)
			}
			if master.Open {
				it.do = func() { a.do(schema.DoCoffeehouse, master.Level) }
			} else {
				it.value += ", not yet"
			}
			items = append(items, it)
		}
		return items
	}))
}

// blocked is the page for a saved file that cannot be used.
func (a *app) blocked() {
	reason := a.refusal
	a.refusal = ""
	a.menu(a.drawSign, "quit", 0, func() []item {
		if a.state.Phase != schema.Blocked {
			return nil
		}
		items := []item{{title: "Quit", about: reason, do: a.quit}, {title: "Play as a guest", about: "Nothing is read or saved.", do: a.becomeGuest}}
		if a.state.Allows(schema.DoRecover) {
			items = append(items, item{title: "Start afresh", about: "The damaged file is kept beside the new one.", do: func() { a.do(schema.DoRecover) }})
		}
		return items
	})
	if a.state.Phase == schema.Blocked {
		a.quit()
	}
}

func (a *app) becomeGuest() {
	a.client.Table = table.NewGuest()
	a.do(schema.DoState)
}
