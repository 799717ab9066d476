package wording

import (
	"fmt"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
)

// action is what people call a cube action. To double with a cube that one owns is to redouble.
func (v Voice) action(action game.CubeAction, cube game.Cube) string {
	names := [...]lang.Key{game.NoDouble: "No double", game.Double: "Double", game.Take: "Take", game.Drop: "Drop", game.Beaver: "Beaver"}
	if cube.Owned {
		names[game.NoDouble], names[game.Double] = "No redouble", "Redouble"
	}
	return v.Say(names[action])
}

func (v Voice) withReply(action string, reply game.CubeAction) string {
	replies := [...]lang.Key{game.Take: "take", game.Drop: "drop", game.Beaver: "beaver"}
	return v.list([]string{action, v.Say(replies[reply])})
}

// CubeVerdict words a report as people do: "Double, take", "No redouble" or "Too good to double, drop".
func (v Voice) CubeVerdict(report ai.CubeReport, cube game.Cube) string {
	switch {
	case report.Action == game.Double:
		return v.withReply(v.action(game.Double, cube), report.Reply)
	case report.TooGood() && cube.Owned:
		return v.withReply(v.Say("Too good to redouble"), report.Reply)
	case report.TooGood():
		return v.withReply(v.Say("Too good to double"), report.Reply)
	default:
		return v.action(game.NoDouble, cube)
	}
}

// Courses has a row of a name and an equity for no double, for a double that is taken or beavered, and for one that is dropped.
func (v Voice) Courses(report ai.CubeReport, cube game.Cube) [][]string {
	double, taken := v.action(game.Double, cube), game.Take
	if report.Reply == game.Beaver {
		taken = game.Beaver
	}
	return [][]string{
		{v.action(game.NoDouble, cube), Signed(report.NoDouble)},
		{v.withReply(double, taken), Signed(report.DoubleTake)},
		{v.withReply(double, game.Drop), Signed(report.DoubleDrop)},
	}
}

// Stakes gives the take point and the value of the doubler's mars, at a position's score.
func (v Voice) Stakes(position game.Position, stakes ai.Stakes) string {
	dead, live := Percent(stakes.TakePoint), Percent(stakes.LiveTakePoint)
	takePoint := v.Say("Take point %s.", dead)
	if live != dead {
		takePoint = v.Say("Take point %s, or %s with a live cube.", dead, live)
	}
	name := lang.Key("Mars value")
	if tavla.IsBackgammon(position) {
		name = "Gammon value"
	}
	now, doubled := fmt.Sprintf("%.2f", stakes.MarsValue), fmt.Sprintf("%.2f", stakes.DoubledMarsValue)
	if now == doubled {
		return takePoint + " " + v.Say(name) + " " + now + "."
	}
	return takePoint + " " + v.Say("%s %s, and %s after a take.", name, now, doubled)
}
