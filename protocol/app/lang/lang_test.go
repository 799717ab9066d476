package lang

import (
	"testing"
	"testing/fstest"
)

func TestPluralsNumbersAndDirection(t *testing.T) {
	catalogue := NewCatalogue(fstest.MapFS{
		"catalogue/en.json": {Data: []byte(`{"%d points": {"one": "%d point", "other": "%d points"}}`)},
		"catalogue/tr.json": {Data: []byte(`{"%s: %.3f": "%.3[2]f (%[1]s)", "tea": "çay"}`)},
		"catalogue/ru.json": {Data: []byte(`{"%d points": {"one": "%d очко", "few": "%d очка", "many": "%d очков", "other": "%d очка"}}`)},
		"catalogue/fa.json": {Data: []byte(`{"%d points": "%d امتیاز"}`)},
	})
	for _, test := range []struct {
		language Language
		phrase   Phrase
		want     string
	}{
		{English, NewPhrase("%d points", 1), "1 point"},
		{English, NewPhrase("%d points", 21), "21 points"},
		{Russian, NewPhrase("%d points", 21), "21 очко"},
		{Russian, NewPhrase("%d points", 3), "3 очка"},
		{Russian, NewPhrase("%d points", 12), "12 очков"},
		{Persian, NewPhrase("%d points", 12), "۱۲ امتیاز"},
		{Persian, NewPhrase("%.4q", "13/8 6/5"), "\u2068\"13/8\"\u2069"},
		{Turkish, NewPhrase("%s: %.3f", Key("tea"), 0.25), "0,250 (çay)"},
		{Turkish, NewPhrase("%s: %.3f", "tea %d", 0.25), "0,250 (tea %d)"},
	} {
		if got := catalogue.Printer(test.language).Say(test.phrase.Key, test.phrase.Args...); got != test.want {
			t.Errorf("%s says %q, want %q", test.language, got, test.want)
		}
	}
}

func TestTheLanguageFollowsTheLocale(t *testing.T) {
	for _, test := range []struct {
		environment map[string]string
		want        Language
	}{
		{nil, English},
		{map[string]string{"LANG": "tr_TR.UTF-8"}, Turkish},
		{map[string]string{"LANG": "tr_TR.UTF-8", "LC_MESSAGES": "ru_RU@euro"}, Russian},
		{map[string]string{"LANG": "tr_TR.UTF-8", "LC_ALL": "C.UTF-8", "LANGUAGE": "ru"}, English},
		{map[string]string{"LANG": "de_DE.UTF-8", "LANGUAGE": "az:fa_IR:ru"}, Persian},
		{map[string]string{"LANG": "und-TR"}, English},
	} {
		if got := FromEnvironment(func(name string) string { return test.environment[name] }); got != test.want {
			t.Errorf("%v gives %s, want %s", test.environment, got, test.want)
		}
	}
}
