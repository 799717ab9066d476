package review

import (
	"strings"

	"zar/ai/search"
	"zar/engine/game"
)

// ActionName is what people call a cube action. To double with a cube that one owns is to redouble.
func ActionName(action game.CubeAction, cube game.Cube) string {
	name := [...]string{game.NoDouble: "No double", game.Double: "Double", game.Take: "Take", game.Drop: "Drop", game.Beaver: "Beaver"}[action]
	if cube.Owned {
		return strings.NewReplacer("double", "redouble", "Double", "Redouble").Replace(name)
	}
	return name
}

// CubeVerdict words a report as people do: "Double, take", "No redouble" or "Too good".
func CubeVerdict(report search.CubeReport, cube game.Cube) string {
	switch {
	case report.Action == game.Double:
		return ActionName(game.Double, cube) + ", " + report.Reply.String()
	case report.TooGood():
		return "Too good"
	default:
		return ActionName(game.NoDouble, cube)
	}
}

// Course is one way in which a cube decision can go, with its equity for the side that doubles.
type Course struct {
	Name   string
	Equity float64
	// Best tells that right play by both sides leads here.
	Best bool
}

// Courses returns no double, a double that is taken or beavered, and a double that is dropped.
func Courses(report search.CubeReport, cube game.Cube) [3]Course {
	double, doubles, taken := ActionName(game.Double, cube)+", ", report.Action == game.Double, game.Take
	if report.Reply == game.Beaver {
		taken = game.Beaver
	}
	return [...]Course{
		{ActionName(game.NoDouble, cube), report.NoDouble, !doubles},
		{double + taken.String(), report.DoubleTake, doubles && report.Reply != game.Drop},
		{double + game.Drop.String(), report.DoubleDrop, doubles && report.Reply == game.Drop},
	}
}

// Fault names the mistake of a turn that lost something, like "missed double" or "wrong take". It is "" for any other.
func (t CubeTurn) Fault() string {
	switch {
	case t.Loss == 0:
		return ""
	case t.Played == game.NoDouble:
		return "missed double"
	case t.Played == game.Take && t.Report.Reply == game.Beaver:
		return "missed beaver"
	default:
		return "wrong " + t.Played.String()
	}
}
