package report

import (
	"fmt"
	"io"
	"slices"

	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// Limits of a rating list.
const (
	MaxRuns  = 10_000
	MaxRated = 500
)

// League joins runs of one game under the same rules into a rating list. The zero value is empty.
//
// Engines of one name are one player, unless a setting tells them apart. It keeps a few numbers
// for each pair, since runs with one seed have their dice in common.
type League struct {
	tallies []*Tally
	latest  *Tally
}

// Read adds every game of a record. After [ledger.ErrCutOff] the league is still sound.
func (l *League) Read(record io.Reader) error { return ledger.NewReader(record).Each(l.add) }

func (l *League) add(game *ledger.Game) error {
	if l.latest != nil && l.latest.last == game.Run {
		return l.latest.Add(game)
	}
	at := slices.IndexFunc(l.tallies, func(t *Tally) bool { return t.run.Seed == game.Run.Seed && t.run.Match(game.Run) == nil })
	if at < 0 {
		if at = len(l.tallies); at == MaxRuns {
			return fmt.Errorf("a list joins at most %d runs", MaxRuns)
		}
		if at > 0 {
			if err := l.tallies[0].run.SameGame(game.Run); err != nil {
				return fmt.Errorf("the game is under other rules than those before it: its %w", err)
			}
		}
		l.tallies = append(l.tallies, &Tally{keepsSamples: true})
	}
	l.latest = l.tallies[at]
	return l.latest.Add(game)
}

// Duplicates counts the games that were dropped.
func (l *League) Duplicates() (count int) {
	for _, t := range l.tallies {
		count += t.duplicates
	}
	return count
}

// List is a rating list. Its JSON is what "zar report --ratings --json" prints.
type List struct {
	Version int           `json:"version"`
	Rules   string        `json:"rules"`
	Runs    []*ledger.Run `json:"runs"`
	Games   int           `json:"games"`
	Table
	Forfeits int `json:"forfeits"`
	// Notes tell of engines that share a name and are not the same.
	Notes []string `json:"notes,omitempty"`

	odd     oddities
	engines []ledger.Engine // under the names of the list
}

// Report returns the list, or an error if there is no game or too many engines.
func (l *League) Report() (List, error) {
	if len(l.tallies) == 0 {
		return List{}, ErrNoGames
	}
	list, all := List{Version: 1, Rules: l.tallies[0].run.RulesName()}, meetings{}
	var players roster
	for _, t := range l.tallies {
		var places []int
		for _, engine := range t.run.Engines {
			places = append(places, players.place(engine))
		}
		if len(players.names) > MaxRated {
			return List{}, fmt.Errorf("a list holds at most %d engines", MaxRated)
		}
		all.add(t, places, true)
		list.Runs, list.Forfeits = append(list.Runs, t.run), list.Forfeits+t.Forfeits()
		list.odd.merge(t.odd)
	}
	for _, m := range all {
		list.Games += m.games
	}
	list.Table, list.Notes = all.table(players.names, forPoints(list.Runs[0])), players.notes
	for i, engine := range players.engines {
		engine.Name = players.names[i]
		list.engines = append(list.engines, engine)
	}
	return list, nil
}

// roster is the players of a list.
type roster struct {
	engines []ledger.Engine
	names   []string
	notes   []string
}

// place returns an engine's place in the roster, to which it adds a new one.
func (r *roster) place(engine ledger.Engine) int {
	var difference error
	for i, known := range r.engines {
		if known.Name != engine.Name {
			continue
		}
		if difference = known.SamePlayer(engine); difference != nil {
			continue
		}
		if known.Digest != engine.Digest && known.Digest != "" && engine.Digest != "" {
			r.note("%s has played as more than one build of its program, which share a rating", r.names[i])
		}
		return i
	}
	name := engine.Name
	for n := 2; slices.Contains(r.names, name); n++ {
		name = fmt.Sprintf("%s (%d)", engine.Name, n)
	}
	if difference != nil {
		r.note("%s is rated apart from an earlier engine of its name: its %v", name, difference)
	}
	r.engines, r.names = append(r.engines, engine), append(r.names, name)
	return len(r.names) - 1
}

func (r *roster) note(format string, args ...any) {
	if note := plaintext.OneLine(fmt.Sprintf(format, args...)); !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}
