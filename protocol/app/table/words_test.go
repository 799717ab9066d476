package table

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"zar/protocol/app/lang"
	"zar/protocol/app/lang/langtest"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

func TestEveryLanguageHasAllThatTheTableSays(t *testing.T) {
	langtest.Check(t, words.Catalogue, "./...")
}

func TestAMatchIsToldInTheChosenLanguage(t *testing.T) {
	english := regexp.MustCompile(`\b(You|you|the|is|rolls|plays|wins|master|medium|easy|Player)\b|%!`)
	for _, language := range []string{"tr", "ru", "fa"} {
		s, random := sit(t, nil), rand.New(rand.NewPCG(5, 0))
		s.do("set language "+language, "new level easy length 2 cube on tutor on seed 7")
		for s.state.Phase != schema.Over {
			var texts []string
			for _, event := range s.do(wildLine(s.state, random, true)).Events {
				texts = append(texts, event.Text)
			}
			if refused := s.try("step 6/24").Error; english.MatchString(refused.Message + strings.Join(texts, " ")) {
				t.Fatalf("%s has %q and %q", language, texts, refused.Message)
			}
		}
	}
}

func TestAClientThatWritesFromTheLeftNeverGetsPersian(t *testing.T) {
	s := sit(t, nil)
	for _, test := range []struct {
		own          lang.Language
		chosen, want string
	}{{lang.Russian, "auto", "ru"}, {lang.Russian, "tr", "tr"}, {lang.Russian, "fa", "ru"}, {lang.Persian, "fa", "en"}} {
		s.table.Speak(test.own)
		if state := s.do("set language " + test.chosen).State; state.Language.Tag != test.want || len(state.Lobby.Languages) != 3 {
			t.Errorf("%+v gives %+v of %v", test, state.Language, state.Lobby.Languages)
		}
	}
}
