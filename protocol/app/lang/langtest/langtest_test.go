package langtest

import (
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"zar/protocol/app/lang"
)

func TestEveryFaultOfACatalogueIsFound(t *testing.T) {
	keys, err := keysOf([]string{"./testdata/greeter"})
	if want := map[lang.Key]bool{"Hello": true, "%s has %d points": true}; err != nil || !maps.Equal(keys, want) {
		t.Fatalf("the keys are %v (%v)", keys, err)
	}
	const plain = `{"Hello": "H", "%s has %d points": "%[2]d %[1]s"}`
	const russian = `{"Hello": "H", "%s has %d points": {"by": 2, "one": "%s %d", "few": "%s %d", "many": "%s %d", "other": "%s %d"}}`
	for _, test := range []struct{ turkish, russian, want string }{
		{plain, russian, ""},
		{plain, plain, "ru: a plural form is missing"},
		{`{"%s has %d points": "%s %d"}`, russian, `tr: no translation of "Hello"`},
		{`{"Hello": "H", "Bye": "B", "%s has %d points": "%s %d"}`, russian, `tr: nothing uses "Bye"`},
		{`{"Hello": "H", "%s has %d points": "%d %s"}`, russian, "tr: the arguments differ"},
		{`{`, russian, "tr: unexpected end"},
	} {
		found := strings.Join(faults(lang.NewCatalogue(fstest.MapFS{
			"catalogue/en.json": {Data: []byte(`{"%s has %d points": {"by": 2, "one": "%s has %d point", "other": "%s has %d points"}}`)},
			"catalogue/tr.json": {Data: []byte(test.turkish)},
			"catalogue/ru.json": {Data: []byte(test.russian)},
			"catalogue/fa.json": {Data: []byte(plain)},
		}), lang.All(), keys), "\n")
		if !strings.HasPrefix(found, test.want) || (found == "") != (test.want == "") {
			t.Errorf("the faults are %q, want %q", found, test.want)
		}
	}
}
