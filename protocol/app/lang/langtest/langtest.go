// Package langtest holds a catalogue to the code that uses it.
package langtest

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"zar/protocol/app/lang"
)

// Check fails unless every language translates exactly the constants of type [lang.Key] in the packages
// that the patterns name, such as "./...", each with the key's arguments and with the plural forms that it needs.
func Check(t *testing.T, catalogue *lang.Catalogue, patterns ...string) {
	t.Helper()
	CheckLanguages(t, catalogue, lang.All(), patterns...)
}

// CheckLanguages is [Check] for a catalogue that has only some languages.
func CheckLanguages(t *testing.T, catalogue *lang.Catalogue, languages []lang.Language, patterns ...string) {
	t.Helper()
	keys, err := keysOf(patterns)
	if err != nil || len(keys) == 0 {
		t.Fatalf("no keys are found in %v: %v", patterns, err)
	}
	for _, fault := range faults(catalogue, languages, keys) {
		t.Error(fault)
	}
}

func faults(catalogue *lang.Catalogue, languages []lang.Language, keys map[lang.Key]bool) (found []string) {
	english, _ := catalogue.Entries(lang.English)
	for _, l := range languages {
		entries, err := catalogue.Entries(l)
		if err != nil {
			found = append(found, string(l)+": "+err.Error())
			continue
		}
		catalogue.Printer(l) // compiles it
		all := maps.Clone(keys)
		for key := range entries {
			all[key] = keys[key]
		}
		for _, key := range slices.Sorted(maps.Keys(all)) {
			entry, translated := entries[key]
			var fault string
			switch {
			case !keys[key]:
				fault = "nothing uses"
			case translated:
				fault = entryFault(l, key, entry, english[key].By != 0)
			case l != lang.English:
				fault = "no translation of"
			}
			if fault != "" {
				found = append(found, string(l)+": "+fault+" "+strconv.Quote(string(key)))
			}
		}
	}
	return found
}

func entryFault(l lang.Language, key lang.Key, entry lang.Entry, counts bool) string {
	needed := []string{entry.Other}
	if l == lang.Russian && (counts || entry.By != 0) {
		needed = append(needed, entry.One, entry.Few, entry.Many)
	} else if l == lang.English {
		needed = append(needed, entry.One)
	}
	want := verbs(string(key))
	if slices.Contains(needed, "") || entry.By != 0 && want[entry.By] != "d" {
		return "a plural form is missing, or goes by no number, in"
	}
	for _, form := range []string{entry.One, entry.Few, entry.Many, entry.Other} {
		if form != "" && !maps.Equal(verbs(form), want) {
			return "the arguments differ from those of"
		}
	}
	return ""
}

var verb = regexp.MustCompile(`%([-+#0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs maps the number of each argument to its verb, with its precision.
func verbs(format string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[3] == "%" {
			continue
		}
		if match[2] != "" {
			next, _ = strconv.Atoi(match[2])
		}
		found[next] = match[1] + match[3]
		next++
	}
	return found
}
