package httpapi

import (
	"cmp"
	"encoding/json"
	"math"
	"net/http"
	"strconv"

	"zar/engine/tavla"
	"zar/protocol/app/analyze"
)

// BgwebRequest is the request of bgweb-api's getmoves. The rules are backgammon's.
type BgwebRequest struct {
	Board BgwebBoard   `json:"board"`
	Dice  analyze.Dice `json:"dice"`
	// Player is the side to move, "x" or "o".
	Player  string `json:"player"`
	Cubeful bool   `json:"cubeful,omitempty"`
	// MaxMoves is the most moves to give. 0 means all.
	MaxMoves int `json:"max-moves,omitempty"`
	// ScoreMoves, if false, gives the legal moves in no order and with no evaluation.
	ScoreMoves *bool `json:"score-moves,omitempty"`
}

// BgwebBoard counts each side's checkers by its own points, "1" to "24", and "bar".
type BgwebBoard struct {
	X map[string]int `json:"x"`
	O map[string]int `json:"o"`
}

// BgwebMove is one move of the answer.
type BgwebMove struct {
	Play       []BgwebStep      `json:"play"`
	Evaluation *BgwebEvaluation `json:"evaluation,omitempty"`
}

// BgwebStep goes from a point or "bar" to a point or "off".
type BgwebStep struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// BgwebEvaluation is a move's equity, and its difference from the best.
type BgwebEvaluation struct {
	Info        BgwebInfo    `json:"info"`
	Equity      float64      `json:"eq"`
	Diff        float64      `json:"diff"`
	Probability BgwebChances `json:"probability"`
}

// BgwebInfo tells how a move was judged.
type BgwebInfo struct {
	Cubeful bool `json:"cubeful"`
	Plies   int  `json:"plies"`
}

// BgwebChances are cumulative: a win includes a gammon, and that a backgammon.
type BgwebChances struct {
	Win    float64 `json:"win"`
	WinG   float64 `json:"winG"`
	WinBG  float64 `json:"winBG"`
	Lose   float64 `json:"lose"`
	LoseG  float64 `json:"loseG"`
	LoseBG float64 `json:"loseBG"`
}

func (s *Server) bgwebMoves(r *http.Request, body []byte) ([]byte, error) {
	asked, err := analyze.Decode[BgwebRequest](body)
	if err != nil {
		return nil, err
	}
	request, err := asked.request()
	if err != nil {
		return nil, err
	}
	most := min(cmp.Or(asked.MaxMoves, analyze.MaxTop), analyze.MaxTop)
	ask := s.Service.Moves
	if asked.ScoreMoves == nil || *asked.ScoreMoves {
		ask, request.Top = s.Service.Analyze, &most
	}
	answer, err := ask(r.Context(), request)
	if err != nil {
		return nil, err
	}
	moves := []BgwebMove{}
	for _, choice := range answer.Moves[:min(len(answer.Moves), most)] {
		if len(choice.Steps) > 0 { // a side that cannot move gets an empty list
			moves = append(moves, bgwebMove(choice))
		}
	}
	return json.Marshal(moves)
}

func (b *BgwebRequest) request() (analyze.Request, error) {
	x, errX := bgwebSide("board.x", b.Board.X)
	o, errO := bgwebSide("board.o", b.Board.O)
	request := analyze.Request{Rules: "backgammon", Dice: b.Dice, Board: &analyze.Board{P1: x, P2: o}}
	if b.Cubeful {
		request.Rules = "backgammon+Cube"
	}
	if b.Player == "o" {
		request.Board.Turn = "p2"
	}
	switch {
	case b.Player != "x" && b.Player != "o":
		return request, analyze.Failf(analyze.BadValue, "player", `the player is "x" or "o", not %.20q`, b.Player)
	case b.Dice == "" || b.Dice == "00" || b.Dice == "-":
		return request, analyze.Failf(analyze.BadValue, "dice", "the dice are needed, like [3, 1]")
	case b.MaxMoves < 0:
		return request, analyze.Failf(analyze.BadValue, "max-moves", "max-moves is 0 or more, not %d", b.MaxMoves)
	}
	return request, cmp.Or(errX, errO)
}

func bgwebSide(field string, layout map[string]int) ([]int, error) {
	if layout == nil {
		return nil, analyze.Failf(analyze.BadValue, field, "%s is needed", field)
	}
	counts := make([]int, tavla.Bar+1)
	found := 0
	for place := range counts {
		count, given := layout[bgwebPlace(place)]
		if given {
			counts[place] = count
			found++
		}
	}
	if found < len(layout) {
		return nil, analyze.Failf(analyze.BadValue, field, `the places of %s are "1" to "24" and "bar"`, field)
	}
	return counts, nil
}

func bgwebPlace(place int) string {
	switch place {
	case tavla.Bar:
		return "bar"
	case tavla.Off:
		return "off"
	}
	return strconv.Itoa(place)
}

func bgwebMove(choice analyze.Choice) BgwebMove {
	var move BgwebMove
	for _, step := range choice.Steps {
		move.Play = append(move.Play, BgwebStep{From: bgwebPlace(step[0]), To: bgwebPlace(step[1])})
	}
	if !choice.Equity.Known {
		return move
	}
	win := thousandths(choice.Win.Value)
	move.Evaluation = &BgwebEvaluation{
		Info:   BgwebInfo{Cubeful: choice.Cubeful.Known, Plies: choice.Depth},
		Equity: thousandths(cmp.Or(choice.Cubeful, choice.Equity).Value),
		Diff:   thousandths(-choice.Loss.Value),
		Probability: BgwebChances{
			Win:    win,
			WinG:   thousandths(choice.WinMars.Value),
			WinBG:  thousandths(choice.WinTriple.Value),
			Lose:   thousandths(1 - win),
			LoseG:  thousandths(choice.LoseMars.Value),
			LoseBG: thousandths(choice.LoseTriple.Value),
		},
	}
	return move
}

// thousandths rounds as bgweb-api does, whose GUI prints the figures as they come. It turns -0 into 0.
func thousandths(figure float64) float64 { return math.Round(figure*1000)/1000 + 0 }
