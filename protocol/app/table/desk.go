package table

import (
	"fmt"
	"time"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// desk is a profile with its matches and its puzzle ready to be played.
type desk struct {
	profile profile.Profile
	matches map[schema.Mode]*match.Match
	puzzle  *puzzle.Puzzle
	today   time.Time
}

// openDesk reads a stored profile, or starts a new one from nil.
func openDesk(data []byte) (*desk, error) {
	d := &desk{profile: profile.Fresh(), matches: map[schema.Mode]*match.Match{}}
	var err error
	if len(data) > store.MaxSize {
		return nil, errTooLarge
	} else if data != nil {
		if d.profile, err = profile.Decode(data); err != nil {
			return nil, err
		}
	}
	for i, saved := range []*match.Saved{d.profile.Quick, d.profile.Coffeehouse} {
		if mode := modes()[i]; saved != nil {
			if d.matches[mode], err = match.Restore(*saved); err != nil {
				return nil, fmt.Errorf("the %s match: %w", mode, err)
			}
		}
	}
	if d.profile.Daily != nil {
		if d.puzzle, err = puzzle.Restore(*d.profile.Daily); err != nil {
			return nil, fmt.Errorf("the position of the day: %w", err)
		}
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	return d, nil
}

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB", store.MaxSize>>20)

func modes() []schema.Mode { return []schema.Mode{schema.Quick, schema.Coffeehouse} }

func (d *desk) check() error {
	p := d.profile
	if err := p.Streak.Check(); err != nil {
		return fmt.Errorf("the streak: %w", err)
	}
	switch {
	case p.Beaten < 0 || p.Beaten > len(masters()):
		return fmt.Errorf("%d masters cannot have been beaten", p.Beaten)
	case p.OnTable != profile.Nothing && d.turn() == nil:
		return fmt.Errorf("%.20q is on the table, but not in the file", p.OnTable)
	case p.Latest != "" && d.matches[p.Latest] == nil:
		return fmt.Errorf("the latest match, %.20q, is not in the file", p.Latest)
	}
	return match.CheckName(p.Settings.Name)
}

func (d *desk) encode() ([]byte, error) {
	if m := d.matches[schema.Quick]; m != nil {
		d.profile.Quick = m.Saved()
	}
	if m := d.matches[schema.Coffeehouse]; m != nil {
		d.profile.Coffeehouse = m.Saved()
	}
	if d.puzzle != nil {
		d.profile.Daily = d.puzzle.Saved()
	}
	data, err := d.profile.Encode()
	if len(data) > store.MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

// match is the match on the table, or nil.
func (d *desk) match() *match.Match { return d.matches[schema.Mode(d.profile.OnTable)] }

// atDaily reports whether the position of the day is on the table.
func (d *desk) atDaily() bool { return d.profile.OnTable == profile.Daily && d.puzzle != nil }

// turn is the turn in hand, or nil in the lobby.
func (d *desk) turn() *hand.Turn {
	if m := d.match(); m != nil {
		return m.Turn()
	} else if d.atDaily() {
		return d.puzzle.Turn()
	}
	return nil
}

func (d *desk) phase() schema.Phase {
	if m := d.match(); m != nil {
		return m.Phase()
	} else if d.atDaily() {
		return d.puzzle.Phase()
	}
	return schema.InLobby
}

func (d *desk) view() schema.State {
	state := schema.State{Phase: d.phase(), Profile: d.profileView()}
	for _, cmd := range commands() {
		if cmd.allowed(d) == nil {
			state.Actions = append(state.Actions, cmd.action)
		}
	}
	viewer := game.P1
	if m := d.match(); m != nil {
		state.Match, state.Turn, viewer = m.View(schema.Mode(d.profile.OnTable)), m.TurnView(), m.Person()
	} else if d.atDaily() {
		state.Daily = d.puzzle.View(d.profile.Streak, d.today)
		if state.Phase == schema.Moving {
			state.Turn = d.turn().View(true)
		}
	} else {
		state.Lobby = d.lobbyView()
		return state
	}
	board := d.turn().Board(viewer)
	if !d.profile.Settings.Pips {
		board.Pips = nil
	}
	state.Board = &board
	return state
}

func (d *desk) profileView() *schema.Profile {
	streak := d.profile.Streak
	view := &schema.Profile{
		Titles: []string{}, Streak: streak.Current(d.today), BestStreak: streak.Best, Points: streak.Points,
		DailyDone: streak.Done(d.today), Settings: d.profile.Settings,
	}
	for _, master := range masters()[:d.profile.Beaten] {
		view.Titles = append(view.Titles, master.Title)
	}
	return view
}

func (d *desk) lobbyView() *schema.Lobby {
	lobby := &schema.Lobby{Games: offers(), Masters: masters(), Matches: []schema.Shelved{}}
	for i := range lobby.Masters {
		lobby.Masters[i].Beaten, lobby.Masters[i].Open = i < d.profile.Beaten, i <= d.profile.Beaten
	}
	for _, mode := range modes() {
		if m := d.matches[mode]; m != nil {
			lobby.Matches = append(lobby.Matches, m.Shelved(mode))
		}
	}
	return lobby
}
