package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/analyze"
)

// WildbgMoves is the answer of wildbg's /move: all moves, the best first.
type WildbgMoves struct {
	Moves []WildbgMove `json:"moves"`
}

// WildbgMove has no steps if the side cannot move.
type WildbgMove struct {
	Play          []WildbgStep  `json:"play"`
	Probabilities WildbgChances `json:"probabilities"`
}

// WildbgStep is one die's step. 25 is the bar, and 0 is off.
type WildbgStep struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// WildbgChances are cumulative: a win includes a gammon, and that a backgammon.
type WildbgChances struct {
	Win    analyze.Figure `json:"win"`
	WinG   analyze.Figure `json:"winG"`
	WinBg  analyze.Figure `json:"winBg"`
	LoseG  analyze.Figure `json:"loseG"`
	LoseBg analyze.Figure `json:"loseBg"`
}

// WildbgEval is the answer of wildbg's /eval.
type WildbgEval struct {
	Cube          WildbgCube    `json:"cube"`
	Probabilities WildbgChances `json:"probabilities"`
}

// WildbgCube is the decision with the cube in the middle.
type WildbgCube struct {
	Double bool `json:"double"`
	Accept bool `json:"accept"`
}

func (s *Server) wildbgMove(r *http.Request, _ []byte) ([]byte, error) {
	query := readQuery(r)
	request := analyze.Request{Rules: "backgammon", Board: wildbgBoard(query), Top: new(analyze.MaxTop)}
	var dice [2]int
	for n, name := range []string{"die1", "die2"} {
		dice[n] = query.count(name)
		if dice[n] < 1 || dice[n] > 6 {
			query.fail(name, "%s is needed, from 1 to 6", name)
		}
	}
	if err := query.finish(); err != nil {
		return nil, err
	}
	request.Dice = analyze.Dice(fmt.Sprint(dice[0], dice[1]))
	answer, err := s.Service.Analyze(r.Context(), request)
	if err != nil {
		return nil, err
	}
	var moves WildbgMoves
	for _, choice := range answer.Moves {
		move := WildbgMove{Play: []WildbgStep{}, Probabilities: wildbgChances(choice.Scores)}
		for _, step := range choice.Steps {
			move.Play = append(move.Play, WildbgStep{From: step[0], To: step[1]})
		}
		moves.Moves = append(moves.Moves, move)
	}
	return json.Marshal(moves)
}

func (s *Server) wildbgEval(r *http.Request, _ []byte) ([]byte, error) {
	query := readQuery(r)
	request := analyze.Request{Rules: "backgammon+Cube", Board: wildbgBoard(query)}
	if err := query.finish(); err != nil {
		return nil, err
	}
	answer, err := s.Service.Analyze(r.Context(), request)
	if err != nil {
		return nil, err
	}
	eval := WildbgEval{Cube: WildbgCube{Accept: true}, Probabilities: wildbgChances(answer.Scores)}
	if cube := answer.Cube; cube != nil {
		eval.Cube = WildbgCube{Double: cube.Action == game.Double.String(), Accept: cube.Reply != game.Drop.String()}
	}
	return json.Marshal(eval)
}

// wildbgBoard reads p0 to p25, where the mover's checkers are positive, and the points that each side needs.
func wildbgBoard(query *query) *analyze.Board {
	board := &analyze.Board{P1: make([]int, tavla.Bar+1), P2: make([]int, tavla.Bar+1)}
	for place := range tavla.Bar + 1 {
		name := "p" + strconv.Itoa(place)
		switch count := query.count(name); {
		case count > 0 && place == tavla.Off:
			query.fail(name, "p0 is the opponent's bar, so it is 0 or less")
		case count < 0 && place == tavla.Bar:
			query.fail(name, "p25 is the mover's bar, so it is 0 or more")
		case count > 0:
			board.P1[place] = count
		case count < 0:
			board.P2[tavla.Bar-place] = -count
		}
	}
	mover, opponent := query.count("x_away"), query.count("o_away")
	if (mover != 0 || opponent != 0) && (min(mover, opponent) < 1 || max(mover, opponent) > tavla.MaxMatchLength) {
		query.fail("x_away", "x_away and o_away are both 0 for money, or both from 1 to %d", tavla.MaxMatchLength)
	}
	board.Length = max(mover, opponent)
	board.Score = []int{board.Length - mover, board.Length - opponent}
	return board
}

func wildbgChances(scores analyze.Scores) WildbgChances {
	return WildbgChances{Win: scores.Win, WinG: scores.WinMars, WinBg: scores.WinTriple, LoseG: scores.LoseMars, LoseBg: scores.LoseTriple}
}
