package ai

import (
	"zar/ai/internal/room"
	"zar/ai/review"
	"zar/ai/search"
)

// The types of requests and answers. The packages that define them are not
// stable, but under these names they are, with their fields and methods.
type (
	// Config holds an engine's threads, memory, seed and files.
	Config = search.Config
	// Parameter is a number of a game's search that [Config] can override.
	Parameter = search.Parameter
	// Request is a position to search, with its limits.
	Request = search.Request
	// Limits end a search. The zero value asks for the game's default.
	Limits = search.Limits
	// Clock is the time that one side has.
	Clock = search.Clock
	// RolloutPlan tells how the games of a rollout are played.
	RolloutPlan = search.RolloutPlan
	// Report is the state of a search.
	Report = search.Report
	// Line is a move with its score.
	Line = search.Line
	// Score is the equity of a position or move to the side to move.
	Score = search.Score
	// Chances are the probabilities and equities of a game with dice.
	Chances = search.Chances
	// Luck is the equity of one roll.
	Luck = search.Luck
	// Estimate is the score of a position with the work behind it.
	Estimate = search.Estimate
	// CubeReport is the analysis of a cube decision.
	CubeReport = search.CubeReport
	// Stakes are the take point and the value of a mars at a score.
	Stakes = search.Stakes
	// Resignation is the verdict on giving a game up.
	Resignation = review.Resignation
	// Kind is the class of a position, and whose game it is.
	Kind = room.Kind
	// Turn is the verdict on one move.
	Turn = review.Turn
	// CubeTurn is the verdict on one cube decision.
	CubeTurn = review.CubeTurn
	// Mark tells how bad a decision was.
	Mark = review.Mark
)

// The marks, from best to worst.
const (
	Fine     = review.Fine
	Doubtful = review.Doubtful
	Bad      = review.Bad
	VeryBad  = review.VeryBad
)
