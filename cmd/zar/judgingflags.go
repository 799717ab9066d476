package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/plaintext/encodings"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// judgingFlags are what review, study and drill share: whose play is judged, and how.
type judgingFlags struct {
	player   *string
	aliases  *[]string
	among    *review.Among
	effort   effortFlags
	engine   engineFlags
	encoding *plaintext.Encoding
}

func defineJudgingFlags(flags *pflag.FlagSet, playerUsage string) judgingFlags {
	f := judgingFlags{
		player:   flags.String("player", "", playerUsage),
		aliases:  flags.StringArray("alias", nil, "another `NAME` of that player; may be repeated"),
		among:    new(review.Among),
		effort:   defineEffortFlags(flags, review.DefaultNodes, "each marked decision"),
		engine:   defineEngineFlags(flags),
		encoding: defineEncodingFlag(flags),
	}
	flags.StringVar(&f.among.Since, "since", "", "take only the matches from this `DATE` on, like 2026-03-14 or 2026-03")
	flags.StringVar(&f.among.Opponent, "opponent", "", "take only the matches against `NAME`")
	flags.BoolP("quiet", "q", false, "show no progress and no notices, only errors")
	flags.Lookup("rules").Usage = "judge under these `RULES`, like tavla or backgammon+Cube (default: each file's own)"
	flags.Lookup("game").Hidden = true // each file says which game it holds
	return f
}

func (f judgingFlags) parse(con console) (j review.Judging, player review.Player, err error) {
	var errSettings, errEffort error
	j.Settings, errSettings = f.engine.settings()
	j.Limits, j.Jobs, errEffort = f.effort.parse()
	j.Display = con.display(con.quiet)
	idle := func(option options.Option) bool { return option.Name == "MultiPV" || option.Name == "MoveOverhead" }
	err = cmp.Or(errSettings, errEffort, checkSince(f.among.Since), refuseOptions(f.engine, idle))
	switch {
	case err != nil:
		return j, nil, err
	case *f.player != "":
		return j, append(review.Player{*f.player}, *f.aliases...), nil
	case len(*f.aliases) > 0:
		return j, nil, usagef("--alias goes with --player")
	}
	return j, nil, nil
}

func checkSince(date string) error {
	for _, layout := range [...]string{time.DateOnly, "2006-01", "2006", ""} {
		if _, err := time.Parse(layout, date); err == nil {
			return nil
		}
	}
	return usagef("--since %.40q: write a date like 2026-03-14, 2026-03 or 2026", date)
}

// reading says how match files are read under the settings.
func (f judgingFlags) reading(settings options.Settings) record.Options {
	return record.Options{Terms: settings.Terms(), Encoding: *f.encoding, FindEncoding: encodings.Find}
}

// refuseOptions refuses an --option that would be without effect.
func refuseOptions(engine engineFlags, idle func(options.Option) bool) error {
	for _, assignment := range *engine.assignments {
		name, _, _ := strings.Cut(assignment, "=")
		option, err := options.Find(name)
		if err == nil && idle(option) {
			return usagef("the option %s has no effect on this command", option.Name)
		}
	}
	return nil
}

// checkFileOptions refuses the option that a match file cannot take.
func checkFileOptions(settings options.Settings) error {
	if settings.Terms().Fixed.MatchLength != 0 {
		return usagef("a match is judged at the length and score in its file, and not by the option MatchLength")
	}
	return nil
}

// formatFlags say in which format review and study write, and where.
type formatFlags[Format any] struct {
	formats []formatFlag[Format]
	*outputFlags
}

// formatFlag is a format besides text, which is the zero value.
type formatFlag[Format any] struct {
	format      Format
	name, usage string
	// extensions are those of a file that ask for it.
	extensions []string
}

const htmlUsage = "write one web page that needs no other file (the default for --output FILE.html)"

func jsonFormat[Format any](format Format, object string) formatFlag[Format] {
	return formatFlag[Format]{format, "json", "write one JSON object for each " + object + " (the default for --output FILE.json)", []string{".json", ".jsonl", ".ndjson"}}
}

func htmlFormat[Format any](format Format) formatFlag[Format] {
	return formatFlag[Format]{format, "html", htmlUsage, []string{".html", ".htm"}}
}

func defineFormatFlags[Format any](flags *pflag.FlagSet, formats ...formatFlag[Format]) formatFlags[Format] {
	for _, format := range formats {
		flags.Bool(format.name, false, format.usage)
	}
	return formatFlags[Format]{formats, defineOutputFlags(flags)}
}

// otherFormats are the extensions that promise a format which is not text.
var otherFormats = []string{
	".mat", ".sgf", ".xg", ".xgp", ".gam", ".bgf", ".tsv", ".csv", ".xml", ".yaml", ".yml", ".apkg",
	".pdf", ".svg", ".png", ".jpg", ".jpeg", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".ods", ".zip", ".gz",
}

// parse takes the format that a flag names, or else the one of the file's extension.
func (f formatFlags[Format]) parse() (Format, error) {
	extension := strings.ToLower(filepath.Ext(*f.output))
	var named, implied formatFlag[Format]
	written := []string{".txt"}
	for _, format := range f.formats {
		written = append(written, format.extensions[0])
		if slices.Contains(format.extensions, extension) {
			implied = format
		}
		given, _ := f.flags.GetBool(format.name) // it was defined above
		if given && named.name != "" {
			return named.format, usagef("give --%s or --%s, not both", named.name, format.name)
		}
		if given {
			named = format
		}
	}
	switch {
	case slices.Contains(otherFormats, extension) && implied.name == "":
		last := len(written) - 1
		return named.format, usagef("--output: this command writes %s and %s, and no %s", strings.Join(written[:last], ", "), written[last], extension)
	case slices.Contains(otherFormats, extension) && named.name != "" && named.name != implied.name:
		return named.format, usagef("--output: --%s writes no %s", named.name, extension)
	case named.name != "":
		return named.format, nil
	}
	return implied.format, nil
}
