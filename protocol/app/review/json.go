package review

import (
	"encoding/json"
	"io"
	"math"

	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/format/record"
)

// jsonWriter writes one object for each match.
type jsonWriter struct{ out io.Writer }

type jsonMatch struct {
	File         string        `json:"file"`
	Rules        string        `json:"rules"`
	MatchLength  int           `json:"match_length"`
	JudgedLength int           `json:"judged_length"`
	Players      [2]jsonPlayer `json:"players"`
	Games        []jsonGame    `json:"games"`
	Notices      []string      `json:"notices"`
	Errors       []string      `json:"errors"`
}

type jsonPlayer struct {
	Name      string    `json:"name"`
	Side      string    `json:"side"`
	Moves     int       `json:"moves"`
	Unforced  int       `json:"unforced"`
	Loss      float64   `json:"loss"`
	ErrorRate float64   `json:"error_rate"`
	Rating    string    `json:"rating"`
	Doubtful  int       `json:"doubtful"`
	Bad       int       `json:"bad"`
	VeryBad   int       `json:"very_bad"`
	Luck      *float64  `json:"luck,omitempty"`
	Worst     *jsonMove `json:"worst,omitempty"`
}

type jsonGame struct {
	Game   int        `json:"game"`
	Score  [2]int     `json:"score"`
	Result string     `json:"result"`
	Points int        `json:"points"`
	Moves  []jsonMove `json:"moves"`
}

type jsonMove struct {
	Game     int      `json:"game"`
	Turn     int      `json:"turn"`
	Player   string   `json:"player"`
	Side     string   `json:"side"`
	Position string   `json:"position"`
	Dice     string   `json:"dice,omitempty"`
	Move     string   `json:"move"`
	Best     string   `json:"best"`
	Loss     float64  `json:"loss"`
	Mark     string   `json:"mark"`
	Forced   bool     `json:"forced"`
	Luck     *float64 `json:"luck,omitempty"`
	Win      float64  `json:"win"`
	MWC      *float64 `json:"mwc,omitempty"`
	Depth    int      `json:"depth"`
}

// rounded keeps five decimals, and turns -0 into 0.
func rounded(figure float64) float64 { return math.Round(figure*1e5)/1e5 + 0 }

func (jsonWriter) expect(int) error { return nil }
func (jsonWriter) finish() error    { return nil }

func (w jsonWriter) refused(found record.Found) error {
	return json.NewEncoder(w.out).Encode(struct {
		File  string `json:"file"`
		Error string `json:"error"`
	}{found.Path, found.Err.Error()})
}

func (w jsonWriter) match(r *report) error {
	m := jsonMatch{
		File: r.Path, Rules: r.Match.RulesName(), MatchLength: r.Match.Rules.MatchLength, JudgedLength: r.Match.JudgedRules().MatchLength,
		Notices: append([]string{}, r.Match.Remarks()...), Errors: append([]string{}, r.Match.Faults...),
	}
	for side := range game.P2 + 1 {
		m.Players[side] = r.jsonPlayer(side)
	}
	r.byGame(func(g *record.Game, moves []move, _ int) {
		listed := make([]jsonMove, len(moves))
		for i := range moves {
			listed[i] = r.jsonMove(&moves[i])
		}
		m.Games = append(m.Games, jsonGame{g.Number, g.Score, g.Result.Outcome.String(), g.Result.Points, listed})
	})
	return json.NewEncoder(w.out).Encode(m)
}

func (r *report) jsonPlayer(side game.Side) jsonPlayer {
	s := &r.players[side]
	player := jsonPlayer{
		Name: r.Match.Players[side], Side: side.String(), Moves: s.Moves, Unforced: s.Unforced,
		Loss: rounded(s.Loss), ErrorRate: rounded(s.ErrorRate()), Rating: s.Rating(),
		Doubtful: s.Marks[review.Doubtful], Bad: s.Marks[review.Bad], VeryBad: s.Marks[review.VeryBad],
	}
	if r.diced() {
		player.Luck = new(rounded(s.Luck))
	}
	if s.Worst != nil {
		player.Worst = new(r.jsonMove(&r.moves[r.worst[side]]))
	}
	return player
}

func (r *report) jsonMove(m *move) jsonMove {
	listed := jsonMove{
		Game: m.game, Turn: m.turn, Player: r.Match.Players[m.side()], Side: m.side().String(),
		Position: m.Position.String(), Dice: m.roll(), Move: m.Played.Moves[0].String(), Best: m.Best.Moves[0].String(),
		Loss: rounded(m.Loss), Mark: m.Mark.String(), Forced: m.Forced,
		Win: rounded(review.WinningChance(m.Played.Score)), Depth: m.Best.Depth,
	}
	if m.Luck != nil {
		listed.Luck = new(rounded(m.Luck.Normalised))
	}
	if chances := m.Played.Score.Chances; chances != nil && chances.InMatch {
		listed.MWC = new(rounded(chances.MWC))
	}
	return listed
}
