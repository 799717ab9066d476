package study

import (
	"encoding/json"
	"io"

	"zar/protocol/app/review"
)

// These types are the JSON of a study, which the manual describes field by field.

type jsonProfile struct {
	Player string   `json:"player"`
	Game   string   `json:"game"`
	Rules  []string `json:"rules"`
	Won    int      `json:"won"`
	Lost   int      `json:"lost"`
	review.JSONTally
	NetLuck  *float64      `json:"net_luck,omitempty"`
	Kinds    []jsonKind    `json:"kinds"`
	Matches  []jsonRow     `json:"matches"`
	Mistakes []jsonMistake `json:"mistakes"`
}

type jsonRate struct {
	Decisions int      `json:"decisions"`
	Loss      float64  `json:"loss"`
	PR        *float64 `json:"pr,omitempty"`
}

type jsonKind struct {
	Kind string `json:"kind"`
	jsonRate
	Marked int        `json:"marked"`
	Parts  []jsonKind `json:"parts,omitempty"`
}

type jsonRow struct {
	File     string `json:"file"`
	Rules    string `json:"rules"`
	Date     string `json:"date,omitempty"`
	Opponent string `json:"opponent"`
	Points   [2]int `json:"points"`
	jsonRate
	Opponents jsonRate `json:"opponents_play"`
	NetLuck   *float64 `json:"net_luck,omitempty"`
}

type jsonMistake struct {
	File     string          `json:"file"`
	Decision json.RawMessage `json:"decision"`
}

// ifDiced returns a figure that only a game with dice has.
func (p *profile) ifDiced(figure float64) *float64 {
	if !p.diced() {
		return nil
	}
	return new(review.Rounded(figure))
}

func (p *profile) jsonRate(rate review.Rate) jsonRate {
	return jsonRate{rate.Decisions, review.Rounded(rate.Loss), p.ifDiced(rate.PR())}
}

func (p *profile) jsonKinds(tallies []kindTally) []jsonKind {
	kinds := []jsonKind{}
	for _, kind := range tallies {
		kinds = append(kinds, jsonKind{kind.name, p.jsonRate(kind.Rate), kind.mistakes, p.jsonKinds(kind.parts)})
	}
	return kinds
}

func (all profiles) writeJSON(out io.Writer) error {
	for _, p := range all {
		whole := spanOf("", p.rows)
		j := jsonProfile{
			Player: p.name, Game: p.game.Name(), Rules: p.rules(), Won: whole.won, Lost: whole.lost, JSONTally: p.tally.JSON(p.diced()),
			NetLuck: p.ifDiced(whole.luck), Kinds: p.jsonKinds(counted(p.kinds)), Mistakes: []jsonMistake{},
		}
		for _, r := range p.rows {
			j.Matches = append(j.Matches, jsonRow{r.file, r.rules, r.date, r.opponent, r.points, p.jsonRate(r.own), p.jsonRate(r.other), p.ifDiced(r.luck)})
		}
		for _, m := range p.worst {
			decision, err := m.JSON(p.name)
			if err != nil {
				return err
			}
			j.Mistakes = append(j.Mistakes, jsonMistake{m.file, decision})
		}
		if err := json.NewEncoder(out).Encode(j); err != nil {
			return err
		}
	}
	return nil
}
