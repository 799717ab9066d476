package main

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/format/plaintext/encodings"
	"zar/protocol/format/record"
)

func convertCommand() command {
	return command{
		name:      "convert",
		arguments: "[FILE…]",
		summary:   "turn match files into .mat, .sgf or a list of positions",
		details: `It reads .mat and .txt matches, eXtreme Gammon's .xg and .xgp, gnubg's .sgf and
.gam, Snowie text, Little Golem's Tzaar games and the records of zar match, and
tells them apart by their content. A folder means the match files in and below
it. The list of positions is TSV with a line for each roll, ready for zar
analyze. A notice tells when analysis or comments are dropped.`,
		example: `zar convert --to sgf final.mat -o final.sgf
zar convert --to positions *.mat | zar analyze --depth 2`,
		define: func(flags *pflag.FlagSet) action {
			to := flags.String("to", "", "the `FORMAT` to write: mat, sgf or positions (default: the extension of --output)")
			offerChoices(flags, "to", record.Formats()...)
			split := flags.String("split", "", "write each match to a file of its own in `FOLDER`")
			cube := flags.Bool("cube", false, "list the cube decisions among the positions")
			rules := defineRulesFlag(flags)
			files := defineOutputFlags(flags)
			encoding := defineEncodingFlag(flags)
			return func(ctx context.Context, con console, args []string) error {
				format := strings.ToLower(*to)
				if format == "" {
					format = map[string]string{".mat": "mat", ".sgf": "sgf", ".tsv": "positions"}[strings.ToLower(filepath.Ext(*files.output))]
				}
				if !slices.Contains(record.Formats(), format) {
					return usagef("--to must be mat, sgf or positions")
				}
				if *cube && format != "positions" {
					return usagef("--cube is for --to positions: the other formats always keep the cube")
				}
				if *split != "" && *files.output != "" {
					return usagef("give --split or --output, not both")
				}
				if err := checkRules(*rules); err != nil {
					return err
				}
				paths, err := files.matchFiles(con, args)
				if err != nil {
					return err
				}
				conversion := record.Conversion{Format: format, Cube: *cube, Folder: *split, Overwrite: *files.force, Inputs: files.allInputs(con), Notify: con.notify}
				return files.write(ctx, con, func(out io.Writer) (bool, error) {
					clean, err := conversion.Run(out, record.ReadFiles(ctx, paths, con.in, record.Options{Rules: *rules, Encoding: *encoding, FindEncoding: encodings.Find}))
					return clean, adviseForce(err)
				})
			}
		},
	}
}
