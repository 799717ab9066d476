package terminal

import (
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
			canvas.Centred(paint.Width/2, paint.Height/2, paint.Plain(), a.say("Another quick match has not ended."))
		}
		resign := a.confirm(a.say("Give it up, and start the new one?"))
		name := string(schema.Quick)
		if at := slices.Index(words, nameChoice); at > 0 && at+1 < len(words) {
			name = words[at+1]
		}
		if answer = a.send(command(schema.DoResume, name)); resign && answer.OK {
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
		daily := item{title: a.say("Position of the day"), value: a.say("waiting for you"), about: a.say("One position, one roll and one try, the same for everyone today."), do: func() { a.do(schema.DoDaily) }}
		if profile.DailyDone {
			daily.value = a.say("answered")
		}
		return slices.Concat(a.shelf(false), []item{
			{title: a.say("Coffeehouse"), value: a.state.Lobby.Masters[next].Name, about: a.say("Beat five masters in turn, and become Master of Dice."), do: a.coffeehouse},
			{title: a.say("Quick game"), value: a.say("Tavla against the computer"), do: func() { a.newGame(hasDice, "medium") }},
			{title: a.say("Two players"), value: a.say("Tavla at one keyboard"), do: func() { a.newGame(hasDice, schema.Human) }},
			{title: "Tzaar", value: a.say("on three boards"), do: func() { a.newGame(isTzaar, "medium") }},
			{title: a.gameTitle(nardy), value: a.say("a game of blocks"), do: func() { a.newGame(isNardy, "medium") }},
			daily,
		}, a.extras(), a.shelf(true), []item{{title: a.say("Settings"), do: a.settings}, {title: a.say("Quit"), do: a.quit}})
	}))
	if a.state.Lobby != nil {
		a.quit()
	}
}

func hasDice(offer schema.Offer) bool { return offer.Dice }

const nardy = "nardy"

func isNardy(offer schema.Offer) bool { return offer.Game == nardy }

func isTzaar(offer schema.Offer) bool { return offer.Game == "tzaar" }

func (a *app) drawSign(canvas *paint.Canvas) {
	canvas.Sign(menuLeft+2, 1, a.say("Tavla and Tzaar"))
	profile := a.state.Profile
	if profile == nil {
		return
	}
	who := a.player(profile)
	if n := len(profile.Titles); n > 0 {
		who += ", " + profile.Titles[n-1]
	}
	if len(profile.Titles) > 0 || profile.Points > 0 {
		canvas.Text(menuLeft+2, menuTop-2, paint.Plain(), a.say("%s. Streak: %d. Points: %d.", who, profile.Streak, profile.Points))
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
	a.menu(titled(a.say("The coffeehouse")), "back", nextMaster(a.state.Lobby), a.whileInLobby(func() []item {
		var items []item
		for _, master := range a.state.Lobby.Masters {
			it := item{title: master.Name, value: a.say("match to %d", master.Length)}
			it.about = a.say("%s %s. Beat him to be called %s.", master.Name, master.About, master.Title)
			if master.Beaten {
				it.value, it.about = a.say("%s, beaten", it.value), a.say("%s %s. Beating him made you %s.", master.Name, master.About, master.Title)
			}
			if master.Open {
				it.do = func() { a.do(schema.DoCoffeehouse, master.Level) }
			} else {
				it.value = a.say("%s, not yet", it.value)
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
		items := []item{{title: a.say("Quit"), about: reason, do: a.quit}, {title: a.say("Play as a guest"), about: a.say("Nothing is read or saved."), do: a.becomeGuest}}
		if a.state.Allows(schema.DoRecover) {
			items = append(items, item{title: a.say("Start afresh"), about: a.say("The damaged file is kept beside the new one."), do: func() { a.do(schema.DoRecover) }})
		}
		return items
	})
	if a.state.Phase == schema.Blocked {
		a.quit()
	}
}

func (a *app) becomeGuest() {
	a.client.Table = table.NewGuest()
	a.voice = a.client.speak()
	a.do(schema.DoState)
}
