package study

import (
	"cmp"
	"slices"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
)

// profile is one player's record in one game.
type profile struct {
	name  string
	game  game.Game
	tally review.Tally
	// kinds has the game's kinds of checker play, and last the cube.
	kinds []kindTally
	// rows has one for each match.
	rows []row
	// worst are the mistakes to list. [profile.keepWorst] puts them in order.
	worst []mistake
	// cut counts those that were too many.
	cut int
}

type kindTally struct {
	name string
	review.Rate
	mistakes int
	// parts split a kind by whose game it is, and the cube by kind.
	parts []kindTally
}

// part returns the tally of that name among some, which it adds if need be.
func part(tallies *[]kindTally, name string) *kindTally {
	at := slices.IndexFunc(*tallies, func(k kindTally) bool { return k.name == name })
	if at < 0 {
		at, *tallies = len(*tallies), append(*tallies, kindTally{name: name})
	}
	return &(*tallies)[at]
}

// count adds a move or a cube decision to its kind.
func (p *profile) count(d *review.Decision) {
	kind := ai.KindOf(d.Position)
	name, partName := kind.Name, map[string]string{"own": "own ", "opponent": "opponent's ", "both": "mutual "}[review.Whose(kind)]+kind.Name
	if d.Cube != nil {
		name, partName = cubeKind, kind.Name+" "+cubeKind
	}
	if kind.Name == "" || d.Resigned != nil {
		return
	}
	whole := part(&p.kinds, name)
	whole.add(d)
	if partName != name {
		part(&whole.parts, partName).add(d)
	}
}

func (k *kindTally) add(d *review.Decision) {
	k.Add(d.Turn)
	if d.IsMistake() {
		k.mistakes++
	}
}

// row is one match of the player's.
type row struct {
	date, opponent, file, rules string
	// points are the player's and the opponent's. In a game without points they are wins.
	points [2]int
	// outcome is 1 if the player won, -1 if the opponent did, and else 0.
	outcome int
	// own and other are the two sides' decisions.
	own, other review.Rate
	// luck is the player's less the opponent's.
	luck float64
}

type mistake struct {
	*review.Decision
	*row
}

// profiles has one for each game that the player has played.
type profiles []*profile

func (all *profiles) add(player string, r *review.Report, filter Filter) {
	at := slices.IndexFunc(*all, func(p *profile) bool { return p.game.Name() == r.Match.Game.Name() })
	if at < 0 {
		p := &profile{name: plaintext.OneLine(player), game: r.Match.Game}
		for _, kind := range ai.Kinds(p.game) {
			p.kinds = append(p.kinds, kindTally{name: kind})
		}
		at, *all = len(*all), append(*all, p)
	}
	(*all)[at].add(r, filter)
}

func (p *profile) add(r *review.Report, filter Filter) {
	own, other := &r.Players[r.Side], &r.Players[r.Side.Other()]
	// The clone lets go of the file's text, of which the name may be a part.
	match := row{
		date: r.Date, opponent: strings.Clone(r.Name(r.Side.Other())), file: r.Path, rules: r.Match.RulesName(),
		own: own.Rate(), other: other.Rate(), luck: own.Moves.Luck - other.Moves.Luck,
	}
	for _, g := range r.Match.Games {
		if winner, won := g.Result.Winner(); won {
			match.points[winner^r.Side] += max(g.Result.Points, 1)
		}
	}
	match.outcome = outcomeOf(r, match.points)
	p.rows = append(p.rows, match)
	p.tally.Merge(*own)
	for i := range r.Decisions {
		d := &r.Decisions[i]
		if d.Side() != r.Side {
			continue
		}
		p.count(d)
		if filter.wants(d) {
			p.worst = append(p.worst, mistake{new(*d), &match}) // the copy lets go of the match's other decisions
		}
	}
	if len(p.worst) > filter.Top+filter.Top/8 { // the slack spares a sort after every match
		p.keepWorst(filter.Top)
	}
}

// keepWorst keeps so many mistakes, the costliest first.
func (p *profile) keepWorst(most int) {
	slices.SortStableFunc(p.worst, func(a, b mistake) int { return review.CostliestFirst(a.Decision, b.Decision) })
	p.cut += max(len(p.worst)-most, 0)
	p.worst = slices.Delete(p.worst, min(len(p.worst), most), len(p.worst))
}

// outcomeOf gives a match to the side that has reached its length, and points play to the one with more points.
func outcomeOf(r *review.Report, points [2]int) int {
	length, games := r.Match.Rules.MatchLength, r.Match.Games
	if length == 0 || len(games) == 0 {
		return cmp.Compare(points[0], points[1])
	}
	last := games[len(games)-1]
	winner, won := last.Result.Winner()
	switch {
	case !won || last.Score[winner]+max(last.Result.Points, 1) < length:
		return 0
	case winner == r.Side:
		return 1
	}
	return -1
}

// sortByDate puts matches without a date first, and keeps the files' order within a day.
func (p *profile) sortByDate() {
	slices.SortStableFunc(p.rows, func(a, b row) int { return cmp.Compare(a.date, b.date) })
}

func (p *profile) diced() bool { return game.PositionsAre[game.Diced](p.game) }

// rules names the rules of the matches, each once.
func (p *profile) rules() []string {
	var names []string
	for _, r := range p.rows {
		if !slices.Contains(names, r.rules) {
			names = append(names, r.rules)
		}
	}
	return names
}

// span is some matches that follow each other.
type span struct {
	name, title        string
	matches, won, lost int
	own, other         review.Rate
	luck               float64
}

func spanOf(name string, rows []row) span {
	s := span{name: name, matches: len(rows)}
	for _, r := range rows {
		s.own, s.other, s.luck = s.own.Plus(r.own), s.other.Plus(r.other), s.luck+r.luck
		switch r.outcome {
		case 1:
			s.won++
		case -1:
			s.lost++
		}
	}
	return s
}

// periods splits the sorted matches by days, months or years: the finest of these that gives few.
func (p *profile) periods() []span {
	const few = 18
	var spans []span
	for _, length := range [...]int{len("2006-01-02"), len("2006-01"), len("2006")} {
		spans = nil
		for rest := p.rows; len(rest) > 0; {
			name := rest[0].date[:min(length, len(rest[0].date))]
			end := slices.IndexFunc(rest, func(r row) bool { return r.date[:min(length, len(r.date))] != name })
			if end < 0 {
				end = len(rest)
			}
			spans, rest = append(spans, spanOf(cmp.Or(name, "no date"), rest[:end])), rest[end:]
		}
		if len(spans) <= few {
			break
		}
	}
	return spans
}

// dates returns the first and the last date of the sorted matches, or "".
func (p *profile) dates() (first, last string) {
	if at := slices.IndexFunc(p.rows, func(r row) bool { return r.date != "" }); at >= 0 {
		return p.rows[at].date, p.rows[len(p.rows)-1].date
	}
	return "", ""
}
