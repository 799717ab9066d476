package main

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/pflag"

	"zar/protocol/app/study"
	"zar/protocol/app/table"
)

func studyCommand() command {
	return command{
		name:      "study",
		arguments: "[FILE|FOLDER…]",
		summary:   "sum up all of one player's matches, and show what to learn",
		details: `It gives PR over time and by kind of position, luck, and the worst mistakes of
all. It reads what zar review reads, and also what zar review --json wrote, which
takes no new search. A match counts once, however often it was saved. Those that
were finished in zar play under the player's name count too.`,
		example: `zar study matches
zar study --player Ada --alias ada99 matches -o ada.html
zar study --player Ada --kind cube --min-loss 0.08 --anki matches -o cards.txt`,
		define: defineStudy,
	}
}

func defineStudy(flags *pflag.FlagSet) action {
	source := defineStudyFlags(flags)
	format := defineFormatFlags(flags, jsonFormat(study.JSON, "game that the player has played"), htmlFormat(study.HTML),
		formatFlag[study.Format]{study.Anki, "anki", "write the mistakes as cards that Anki imports (the default for --output FILE.tsv)", []string{".tsv"}})
	return func(ctx context.Context, con console, paths []string) (err error) {
		o, errOptions := source.parse(con)
		as, errFormat := format.parse()
		if err := cmp.Or(errOptions, errFormat, checkFileOptions(o.Settings)); err != nil {
			return err
		}
		input := con
		if len(paths) > 0 {
			paths, err = format.matchFiles(con, paths)
		} else if piped, ok := pipedInput(ctx, con); ok {
			input, paths = piped, []string{"-"}
		}
		if err != nil {
			return err
		}
		format.reads(o.Kept...)
		return format.write(ctx, con, func(out io.Writer) (bool, error) { return study.Run(ctx, out, paths, input.in, as, o) })
	}
}

// studyFlags say whose matches study and drill read, and how they are judged.
type studyFlags struct {
	judgingFlags
	noKept  *bool
	kinds   *[]string
	minLoss *float64
	top     *int
}

func defineStudyFlags(flags *pflag.FlagSet) studyFlags {
	f := studyFlags{
		defineJudgingFlags(flags, "the `NAME` of the player (default: the one who is in the most matches)"),
		flags.Bool("no-kept", false, "leave out the player's matches from zar play"),
		flags.StringSlice("kind", nil, `take only mistakes of this `+"`KIND`"+`, like blitz, "own back game" or "race cube"; may be repeated`),
		flags.Float64("min-loss", 0, "take the decisions that lose at least `LOSS`, like 0.08 (default: those with a mark)"),
		flags.Int("top", 0, "take only the `N` costliest mistakes"),
	}
	offerChoices(flags, "kind", study.KindNames()...)
	return f
}

func (f studyFlags) parse(con console) (study.Options, error) {
	j, player, err := f.judgingFlags.parse(con)
	o := study.Options{Judging: j, Reading: f.reading(j.Settings), Names: player, Among: *f.among}
	var errFilter error
	o.Filter, errFilter = f.filter()
	if !*f.noKept {
		o.Kept = table.KeptMatches()
	}
	return o, cmp.Or(err, errFilter)
}

func (f studyFlags) filter() (study.Filter, error) {
	filter, flags := study.Filter{MinLoss: *f.minLoss, Top: *f.top}, f.effort.flags
	positive := filter.MinLoss > 0 // which NaN is not
	if flags.Changed("min-loss") && !positive {
		return filter, usagef("--min-loss %g: give a loss over 0, like 0.08", filter.MinLoss)
	}
	for _, text := range *f.kinds {
		kind, err := study.ParseKind(text)
		if err != nil {
			return filter, usagef("--kind %.40q: %v", text, err)
		}
		filter.Kinds = append(filter.Kinds, kind)
	}
	return filter, within(flags, "top", int64(filter.Top), study.MaxTop)
}
