package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/tavla"
)

// isGalaxyMoney reports whether a match's terms are those that Backgammon Galaxy
// gives a money game. Its matches have odd lengths, so an even one is the cube's limit.
func isGalaxyMoney(site string, length int, crawford bool) bool {
	return strings.TrimSpace(site) == "BackgammonGalaxy" && length > 0 && length%2 == 0 && crawford
}

// mendGalaxyMoney turns Backgammon Galaxy's money game into points play.
func (s *script) mendGalaxyMoney() {
	if !isGalaxyMoney(findTag(s.tags, "Site"), s.length, s.says("Crawford", "On")) {
		return
	}
	s.notices = append(s.notices, fmt.Sprintf("the match to %d is points play: that is how Backgammon Galaxy writes a money game", s.length))
	pastLimit := func(g scriptGame) bool {
		limit := s.length
		for _, e := range g.entries {
			if e.kind == double {
				limit /= 2
			}
		}
		return limit == 0
	}
	if !slices.ContainsFunc(s.games, pastLimit) {
		s.tags = slices.Insert(s.tags, 0, Tag{"CubeLimit", strconv.Itoa(s.length)})
	}
	s.length = 0
}

// foreignPlay returns a play that shows that the match's next game does not begin at the usual start.
// DailyGammon's "double repeat" plays a taken double again as a game of its own, and gives no board.
func (m *Match) foreignPlay(g *scriptGame) (entry, bool) {
	if !isTavla(m.Game) {
		return entry{}, false
	}
	plays := 1
	if n := len(m.Games) - 1; n >= 0 && m.Games[n].doubled() {
		plays = 4 // the first few may fit the usual start by chance
	}
	board := m.start()
	for _, e := range g.entries {
		if e.kind == double || e.kind == take || e.kind == drop {
			continue
		}
		steps, readable := looseSteps(e.text)
		if e.kind != play || !readable || plays == 0 {
			break
		}
		plays--
		mover := seenBy(e.side, board)
		for _, step := range steps[:steps.Len()] {
			if mover.Mover[step.From] == 0 || step.To == tavla.Off {
				return e, true
			}
			if mover.Opponent[tavla.Bar-step.To] > 1 {
				return entry{}, false // an illegal play, which the replay reports
			}
			mover.Step(step)
		}
		board = seenBy(e.side, mover)
	}
	return entry{}, false
}
