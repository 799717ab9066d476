package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"zar/engine/game"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/app/study"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
)

func drillCommand() command {
	return command{
		name:      "drill",
		arguments: "[FILE|FOLDER…]",
		summary:   "practise your own mistakes on the board of zar play",
		details: `Adds a player's mistakes in the matches, and every position in a list, to the
drill, and then asks those that are due. A missed one comes back soon, and one
that you know ever more rarely. It reads what zar study and zar analyze read.

Without a file it goes on with what is due, or starts with the matches that you
finished in zar play. Progress is saved with the profile of zar play.`,
		example: `zar drill --player Ada matches
zar drill --game tzaar-hex positions.txt
zar drill`,
		define: defineDrill,
	}
}

func defineDrill(flags *pflag.FlagSet) action {
	source := defineStudyFlags(flags)
	flags.Lookup("game").Hidden = false // a list of positions needs it
	all := flags.Bool("all", false, "ask every position, also those that are not due")
	forget := flags.Bool("clear", false, "first remove all positions, with their progress")
	seat := defineSeatFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		o, err := source.parse(con)
		if err != nil {
			return err
		}
		if *seat.guest {
			o.Kept = nil
		}
		client := seat.client(o.Settings.Config, []string{string(schema.DoDrill)})
		answer := client.Table.Do(ctx, client.Config, nil)
		if !answer.OK {
			return answer.Error
		}
		change := table.DrillChange{Clear: *forget, AllDue: *all}
		clean := true
		isNew := answer.State.Profile.Drill == nil && !*forget
		if len(args) > 0 || isNew || choosesMistakes(o) {
			change.Cards, clean, err = findCards(ctx, con, client.Table, args, o)
		}
		if err != nil {
			return err
		}
		if *forget && !clean {
			return errors.New("the drill is left as it was")
		}
		whole, err := changeDrill(client.Table, change, o.Display)
		if err != nil {
			return err
		}
		return outcome(clean && whole, seat.run(ctx, con, client, slices.Contains(args, "-")))
	}
}

// choosesMistakes reports whether flags say whose mistakes to add or how to find them. Without files that means those from zar play.
func choosesMistakes(o study.Options) bool {
	terms := o.Settings.Terms()
	filtered := o.Among != review.Among{} || len(o.Filter.Kinds) > 0 || o.Filter.MinLoss > 0 || o.Filter.Top > 0
	return filtered || len(o.Names) > 0 || !o.Limits.Unset() || terms.Settled || terms.GameNamed || terms.Fixed != game.Rules{}
}

// findCards returns the questions in the files, the costliest first, and reports whether those were free of faults.
func findCards(ctx context.Context, con console, at *table.Table, args []string, o study.Options) (cards []table.Card, clean bool, err error) {
	paths, troubled := expandFolders(con, args)
	if len(paths) == 0 && (troubled || len(o.Kept) == 0) {
		return nil, !troubled, nil
	}
	if err := at.CheckSaving(); err != nil {
		return nil, false, err
	}
	cards, clean, err = study.Cards(ctx, paths, con.in, o)
	if err == nil && len(cards) == 0 {
		review.Remark(o.Display, "positions found: 0")
	}
	return cards, clean && !troubled, err
}

// changeDrill reports whether all cards found room.
func changeDrill(at *table.Table, change table.DrillChange, display *progress.Display) (bool, error) {
	if len(change.Cards) == 0 && !change.Clear && !change.AllDue {
		return true, nil
	}
	sum, err := at.ChangeDrill(change)
	if err != nil || len(change.Cards) == 0 {
		return true, err
	}
	review.Remark(display, fmt.Sprintf("positions found: %d, of which new to the drill: %d", len(change.Cards), sum.New))
	if sum.Displaced > 0 {
		display.Notice(fmt.Sprintf("the drill holds at most %d positions: %d from lists, which were never asked, made room for mistakes", table.MaxCards, sum.Displaced))
	}
	if sum.LeftOut > 0 {
		display.Notice(fmt.Sprintf("the drill holds at most %d positions: the last %d are left out", table.MaxCards, sum.LeftOut))
	}
	return sum.LeftOut == 0, nil
}
