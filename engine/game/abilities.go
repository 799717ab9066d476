package game

import "reflect"

// Matched is a game that can be played as a match to a number of points. Its positions are [Scored].
type Matched interface {
	Game
	// MaxMatchLength is the longest match.
	MaxMatchLength() int
}

// Recognizer is a game that shares the type of its positions with another game.
type Recognizer interface {
	Game
	// Has reports whether a position is one of this game's.
	Has(position Position) bool
}

// Belongs reports whether a position is one of a game's.
func Belongs(position Position, g Game) bool {
	if recognizer, ok := g.(Recognizer); ok {
		return recognizer.Has(position)
	}
	return reflect.TypeOf(position) == reflect.TypeOf(usualStart(g))
}

// PositionsAre reports whether a game's positions have an optional interface, such as [Diced].
func PositionsAre[P Position](g Game) bool {
	_, ok := usualStart(g).(P)
	return ok
}

func usualStart(g Game) Position {
	start, _ := g.Start(Setup{}) // every game has its usual start
	return start
}
