package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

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
	effort   effortFlags
	engine   engineFlags
	encoding *plaintext.Encoding
}

func defineJudgingFlags(flags *pflag.FlagSet, playerUsage string) judgingFlags {
	f := judgingFlags{
		player:   flags.String("player", "", playerUsage),
		aliases:  flags.StringArray("alias", nil, "another `NAME` of that player; may be repeated"),
		effort:   defineEffortFlags(flags, review.DefaultNodes, "each marked decision"),
		engine:   defineEngineFlags(flags),
		encoding: defineEncodingFlag(flags),
	}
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
	err = cmp.Or(errSettings, errEffort, refuseOptions(f.engine, idle))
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
type formatFlags struct {
	json, html *bool
	*outputFlags
}

func defineFormatFlags(flags *pflag.FlagSet, object string) formatFlags {
	return formatFlags{
		flags.Bool("json", false, "write one JSON object for each "+object+" (the default for --output FILE.json)"),
		flags.Bool("html", false, "write one web page that needs no other file (the default for --output FILE.html)"),
		defineOutputFlags(flags),
	}
}

// otherFormats are the extensions that promise a format in which no review is written.
var otherFormats = []string{
	".mat", ".sgf", ".xg", ".xgp", ".gam", ".bgf", ".tsv", ".csv", ".xml", ".yaml", ".yml",
	".pdf", ".svg", ".png", ".jpg", ".jpeg", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".ods", ".zip", ".gz",
}

func (f formatFlags) parse() (review.Format, error) {
	extension := strings.ToLower(filepath.Ext(*f.output))
	switch {
	case *f.json && *f.html:
		return 0, usagef("give --json or --html, not both")
	case slices.Contains(otherFormats, extension):
		return 0, usagef("--output: this command writes .txt, .json and .html, and no %s", extension)
	case *f.json:
		return review.JSON, nil
	case *f.html:
		return review.HTML, nil
	}
	implied := map[string]review.Format{".json": review.JSON, ".jsonl": review.JSON, ".ndjson": review.JSON, ".html": review.HTML, ".htm": review.HTML}
	return implied[extension], nil
}
