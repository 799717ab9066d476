package lang

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message/catalog"
)

// Catalogue is the translations of one package. Each language is read when it is first used.
//
// A language's file is like catalogue/tr.json: one object, from each key to its
// translation. A translation may put the arguments in another order, as in "%[2]s".
// One that depends on a number is an object of CLDR's plural forms:
//
//	{"by": 2, "one": "%s wins %d point.", "other": "%s wins %d points."}
//
// "by" is the argument that decides, by default the first. English lists only such keys.
type Catalogue struct {
	files     fs.FS
	languages map[Language]func() catalog.Catalog
}

// NewCatalogue returns the catalogue whose files are in the folder "catalogue" of files.
func NewCatalogue(files fs.FS) *Catalogue {
	c := &Catalogue{files: files, languages: map[Language]func() catalog.Catalog{}}
	for _, l := range All() {
		c.languages[l] = sync.OnceValue(func() catalog.Catalog {
			compiled, err := c.compile(l)
			if err != nil {
				panic(fmt.Sprintf("the embedded catalogue %s is damaged: %v", l, err)) // langtest reads every one
			}
			return compiled
		})
	}
	return c
}

// Entry is the translation of one key. Without plural forms it has only Other.
type Entry struct {
	By                    int
	One, Few, Many, Other string
}

// UnmarshalJSON reads a string, or an object of plural forms.
func (e *Entry) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &e.Other)
	}
	type forms Entry
	e.By = 1
	return json.Unmarshal(data, (*forms)(e))
}

// Entries reads a language's file.
func (c *Catalogue) Entries(l Language) (map[Key]Entry, error) {
	data, err := fs.ReadFile(c.files, "catalogue/"+string(l)+".json")
	if err != nil {
		return nil, err
	}
	var entries map[Key]Entry
	return entries, json.Unmarshal(data, &entries)
}

func (c *Catalogue) compile(l Language) (catalog.Catalog, error) {
	entries, err := c.Entries(l)
	if err != nil {
		return nil, err
	}
	builder, tag := catalog.NewBuilder(), l.tag()
	for key, entry := range entries {
		if err := builder.Set(tag, string(key), entry.message()); err != nil {
			return nil, fmt.Errorf("%q: %w", key, err)
		}
	}
	return builder, nil
}

func (e Entry) message() catalog.Message {
	if e.By == 0 {
		return catalog.String(e.Other)
	}
	var cases []any
	for _, form := range []struct {
		name plural.Form
		text string
	}{{plural.One, e.One}, {plural.Few, e.Few}, {plural.Many, e.Many}, {plural.Other, e.Other}} {
		if form.text != "" {
			cases = append(cases, form.name, form.text)
		}
	}
	return plural.Selectf(e.By, "%d", cases...)
}
