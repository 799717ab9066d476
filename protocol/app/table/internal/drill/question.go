package drill

import (
	"cmp"
	"context"
	"errors"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/judge"
	"zar/protocol/app/table/schema"
)

// How deeply an answer is judged: in turns with dice, and else in nodes.
const (
	judgeDepth = 3
	judgeNodes = 300_000
)

// SavedOpen is the question in hand as it is stored.
type SavedOpen struct {
	// Card is its place in the deck, from 0.
	Card  int      `json:"card"`
	Steps []string `json:"steps,omitempty"`
	// Answer is set once it is answered.
	Answer string  `json:"answer,omitempty"`
	Best   string  `json:"best,omitempty"`
	Right  bool    `json:"right,omitempty"`
	Loss   float64 `json:"loss,omitempty"`
	Figures
}

// Question is a card that is being asked.
type Question struct {
	card         *entry
	turn         *hand.Turn
	answer, best game.Move
	right        bool
	loss         float64
	figures      Figures
}

func restoreQuestion(card *entry, saved SavedOpen) (*Question, error) {
	turn, stepErr := hand.Resume(card.Position, saved.Steps)
	answer, answerErr := ParseAnswer(card.Position, saved.Answer)
	best, bestErr := ParseAnswer(card.Position, saved.Best)
	if (answer == nil) != (best == nil) {
		bestErr = cmp.Or(bestErr, errors.New("the position in hand has half a verdict"))
	}
	return &Question{card, turn, answer, best, saved.Right, saved.Loss, saved.Figures}, cmp.Or(stepErr, answerErr, bestErr)
}

func (q *Question) saved(card int) *SavedOpen {
	saved := &SavedOpen{Card: card, Steps: q.turn.Texts(), Right: q.right, Loss: q.loss, Figures: q.figures}
	if q.answer != nil {
		saved.Answer, saved.Best = q.answer.String(), q.best.String()
	}
	return saved
}

// Game is the game of the position.
func (q *Question) Game() game.Game { return q.card.game }

// Turn is the turn in hand.
func (q *Question) Turn() *hand.Turn { return q.turn }

// Phase tells what kind of answer is due, or is [schema.Over].
func (q *Question) Phase() schema.Phase {
	if q.answer != nil {
		return schema.Over
	}
	return map[schema.Question]schema.Phase{
		schema.MoveQuestion: schema.Moving, schema.DoubleQuestion: schema.Deciding, schema.ReplyQuestion: schema.Replying,
	}[q.kind()]
}

func (q *Question) kind() schema.Question {
	switch position := q.card.Position; {
	case game.MustDecide(position):
		return schema.ReplyQuestion
	case hand.MayDouble(position):
		return schema.DoubleQuestion
	}
	return schema.MoveQuestion
}

// Answer judges a legal answer to the question in hand, records it, and sets the board up again.
func (d *Deck) Answer(ctx context.Context, config ai.Config, voice *lang.Printer, answer game.Move, today time.Time) ([]schema.Event, error) {
	q := d.open
	if err := q.judge(ctx, config, answer); err != nil {
		return nil, err
	}
	d.enter(q.card, q.right, today)
	q.turn = hand.Begin(q.card.Position)
	verdict := schema.Event{Kind: schema.RightEvent, Side: schema.SideOf(q.card.Position.Turn()), Move: q.best.String()}
	switch best := hand.Spoken(voice, q.best); {
	case !q.right:
		verdict.Kind, verdict.Text = schema.WrongEvent, voice.Say("Not quite: the best is %s. This position comes back soon.", best)
	case q.best != answer:
		verdict.Text = voice.Say("Good enough: the best is %s.", best) + " "
	default:
		verdict.Text = voice.Say("Right.") + " "
	}
	if q.right {
		verdict.Text += voice.Say("This position comes back in %d days.", waits[q.card.saved.Box])
	}
	if why := q.why(voice.Language()); why != "" {
		verdict.Text += " " + why
	}
	return []schema.Event{q.turn.SetAnew(), verdict}, nil
}

func (q *Question) judge(ctx context.Context, config ai.Config, answer game.Move) error {
	card := q.card
	q.answer, q.best, q.right = answer, answer, true
	if answer == card.Best && q.kind() == schema.MoveQuestion {
		return nil
	}
	engine, err := ai.New(card.game, ai.Options{Config: config})
	if err != nil {
		return err
	}
	limits := ai.Limits{Nodes: judgeNodes}
	if game.PositionsAre[game.Diced](card.game) {
		limits = ai.Limits{Depth: judgeDepth}
	}
	verdict, err := q.weigh(ctx, engine, limits)
	if err != nil || answer == card.Best {
		return judge.Stopped(ctx, err)
	}
	q.best, q.loss = cmp.Or(card.Best, verdict.Best.Moves[0]), judge.Rounded(verdict.Loss)
	q.right = q.best == answer || verdict.Mark == ai.Fine && answer != card.Played
	return nil
}

// View describes the question. It holds the best answer and the earlier mistake only once it is answered.
func (q *Question) View(voice *lang.Printer) *schema.Drill {
	card, turn := q.card, q.turn.View(false)
	view := &schema.Drill{
		Game: card.game.Name(), Position: game.Notation(card.Position), Rules: card.saved.Rules, Question: q.kind(),
		Bottom: turn.Side, Cube: hand.CubeOf(card.Position), Dice: turn.Dice, RollName: turn.RollName, Source: card.Source,
		Text: voice.Say(map[schema.Question]lang.Key{
			schema.MoveQuestion: "Find the best move.", schema.DoubleQuestion: "Double, or not?", schema.ReplyQuestion: "You are doubled. Take, or drop?",
		}[q.kind()]),
	}
	if scored, ok := card.Position.(game.Scored); ok {
		view.Length, view.Score = scored.Rules().MatchLength, scored.Score()
	}
	if q.answer == nil {
		return view
	}
	view.Result = &schema.DrillResult{Loss: q.loss, Again: card.saved.Due, Cube: q.figures.Cube, Why: q.why(voice.Language()), DailyResult: schema.DailyResult{
		Right: q.right, Played: hand.Describe(voice, card.Position, q.answer), Best: hand.Describe(voice, card.Position, q.best),
	}}
	if card.Played != nil {
		view.Result.Earlier = new(hand.Describe(voice, card.Position, card.Played))
	}
	return view
}
