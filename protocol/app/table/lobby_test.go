package table

import (
	"context"
	"os"
	"strings"
	"testing"

	"zar/ai"
	"zar/protocol/app/table/schema"
)

func TestACommandForAnEarlierRevisionIsRefused(t *testing.T) {
	s := sit(t, nil)
	at := func(revision, line string) schema.Answer {
		return s.another().Do(context.Background(), ai.Config{}, strings.Fields("at "+revision+" "+line))
	}
	seen := map[string]bool{}
	for _, line := range []string{"new level human", "resign", "new level human", "roll", "roll", "leave", "daily"} {
		before := s.state.Revision
		seen[before] = true
		s.do(line)
		if seen[s.state.Revision] {
			t.Fatalf("%q leads to a revision that came before", line)
		}
		if answer := at(before, "set pips off"); answer.OK || answer.Error.Code != schema.Conflict {
			t.Fatalf("after %q the old revision gives %+v", line, answer.Error)
		}
	}
	before := s.state.Revision
	s.do("set language fa", "set name Ali")
	if answer := at(before, "leave"); !answer.OK || answer.State.Phase != schema.InLobby {
		t.Errorf("the settings have changed the revision: %+v", answer.Error)
	}
	for _, line := range []string{"", "at 1 state", "fly"} {
		if answer := at(before, line); answer.OK || answer.Error.Code != schema.BadCommand {
			t.Errorf("%q gives %+v", line, answer.Error)
		}
	}
}

func TestEveryGameOfTheLobbyStartsUnderItsNameWithItsOwnHelp(t *testing.T) {
	for _, offer := range sit(t, nil).state.Lobby.Games {
		s := sit(t, nil)
		match := s.do("new game " + offer.Game).State.Match
		if help := s.do("help").Help; match.RulesName != offer.Game || help.Game != offer.Game {
			t.Errorf("%s has the rules %s and the help of %s", offer.Game, match.RulesName, help.Game)
		}
	}
	s := sit(t, nil)
	if name := s.do("set NoHitAndRun on", "new game Backgammon cube on").State.Match.RulesName; name != "backgammon+Cube" {
		t.Errorf("the rules are %s", name)
	}
}

func TestOnlyAGameWithDrawsOffersOne(t *testing.T) {
	sit(t, nil).do("new game tzaar level human starter you", "draw", "accept")
	s := sit(t, nil)
	s.do("new game tzaar-hex level human starter you")
	s.refused("draw", schema.Unsupported)
}

func TestTheThirdVersionsSavedFileIsFrozen(t *testing.T) {
	saved, err := os.ReadFile("testdata/table-v3.json")
	if err != nil {
		t.Fatal(err)
	}
	if daily := sit(t, saved).state.Daily; daily == nil || daily.Date != "2026-03-13" || !daily.Counts {
		t.Errorf("the position begun yesterday is %+v", daily)
	}
}
