package table

import (
	"slices"

	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

func (d *desk) view() schema.State {
	state := d.describe()
	state.Revision = d.revision(state)
	return state
}

func (d *desk) describe() schema.State {
	state := schema.State{Phase: d.phase(), Profile: d.profileView(), Language: new(languageView(d.voice.Language()))}
	for _, cmd := range commands() {
		if cmd.allowed(d) == nil {
			state.Actions = append(state.Actions, cmd.action)
		}
	}
	if state.Phase == schema.InLobby {
		state.Lobby = d.lobbyView()
		return state
	}
	viewer := d.turn().Position().Turn()
	switch m := d.match(); {
	case m != nil:
		state.Match, state.Turn, viewer = m.View(), m.TurnView(), m.Person()
		state.Match.Mode, state.Match.Name = d.profile.OnTable.Mode()
	case d.atDaily():
		state.Daily = d.puzzle.View(d.voice, d.profile.Streak, d.today())
	default:
		state.Drill = d.deck.Open().View(d.voice)
	}
	if state.Match == nil && state.Phase != schema.Over {
		state.Turn = d.turn().View(true)
	}
	board := d.turn().Board(viewer)
	if !d.profile.Settings.Pips {
		board.Pips = nil
	}
	state.Board = &board
	return state
}

func languageView(l lang.Language) schema.Language {
	return schema.Language{Tag: string(l), Name: l.Name(), RightToLeft: l.RightToLeft()}
}

func (d *desk) profileView() *schema.Profile {
	streak, today := d.profile.Streak, d.today()
	view := &schema.Profile{
		Titles: []string{}, Streak: streak.Current(today), BestStreak: streak.Best, Points: streak.Points,
		DailyDone: streak.Done(today), Settings: d.profile.Settings, Drill: d.deck.Progress(today),
	}
	for _, master := range match.Masters()[:d.profile.Beaten] {
		view.Titles = append(view.Titles, d.voice.Say(master.Title))
	}
	return view
}

func (d *desk) labelled(offer schema.Offer) schema.Offer {
	offer.Labels = map[string]schema.Label{}
	for _, value := range slices.Concat([]string{offer.Game}, offer.Levels, offer.Starters, offer.Setups) {
		offer.Labels[value] = words.Label(d.voice, value)
	}
	return offer
}

func (d *desk) lobbyView() *schema.Lobby {
	lobby := &schema.Lobby{Matches: []schema.Shelved{}}
	for _, g := range games.All() {
		offer, err := offerOf(g)
		if err != nil {
			continue
		}
		lobby.Games = append(lobby.Games, d.labelled(offer))
		if g == (tavla.Game{}) {
			offer.Game = backgammon
			lobby.Games = append(lobby.Games, d.labelled(offer))
		}
	}
	for i, master := range match.Masters() {
		lobby.Masters = append(lobby.Masters, schema.Master{
			Level: master.Level, Name: d.voice.Say(master.Name), About: d.voice.Say(master.About), Length: master.Length,
			Title: d.voice.Say(master.Title), Beaten: i < d.profile.Beaten, Open: i <= d.profile.Beaten,
		})
	}
	for _, item := range d.items() {
		shelved := d.matches[item].Shelved()
		if shelved.Mode, shelved.Name = item.Mode(); item.Named() {
			lobby.Named = append(lobby.Named, shelved)
		} else {
			lobby.Matches = append(lobby.Matches, shelved)
		}
	}
	for _, l := range lang.All() {
		if !d.leftToRight || !l.RightToLeft() {
			lobby.Languages = append(lobby.Languages, languageView(l))
		}
	}
	return lobby
}
