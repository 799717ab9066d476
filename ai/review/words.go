package review

import "zar/engine/game"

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
