package terminal

import (
	"strings"
	"testing"

	"zar/protocol/app/lang"
	"zar/protocol/app/lang/langtest"
	"zar/protocol/app/table"
)

func TestTheCataloguesAreComplete(t *testing.T) {
	langtest.CheckLanguages(t, catalogue, []lang.Language{lang.English, lang.Turkish, lang.Russian}, "./...")
}

func TestTheScreenFollowsTheLocaleAndTheSetting(t *testing.T) {
	for _, test := range []struct {
		locale lang.Language
		keys   []string
		want   string
	}{
		{lang.Turkish, nil, "Günün konumu"},
		{lang.Russian, []string{"Enter", "й"}, "Позиция дня"}, // q on the Russian layout goes back
		{lang.Persian, nil, "Position of the day"},
		{lang.English, []string{"Up", "Up", "Enter", "Up", "Left", "q"}, "Позиция дня"},
	} {
		if _, screen := session(t, Client{Table: table.NewGuest(), Language: test.locale}, test.keys...); !strings.Contains(screen, test.want) {
			t.Errorf("in %s after %q the screen lacks %q:\n%s", test.locale, test.keys, test.want, screen)
		}
	}
}
