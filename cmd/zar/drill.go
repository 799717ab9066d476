package main

import (
	"context"
	"slices"

	"github.com/spf13/pflag"

	"zar/protocol/app/study"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal"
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
	all := flags.Bool("all", false, "ask every position, also those that are not due")
	forget := flags.Bool("clear", false, "first remove all positions, with their progress")
	seat := defineSeatFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		o, err := source.parse(con)
		if err != nil {
			return err
		}
		client := seat.client(o.Settings.Config, []string{string(schema.DoDrill)})
		state := client.Table.Do(ctx, client.Config, nil)
		if !state.OK {
			return state.Error
		}
		var cards []table.Card
		clean := true
		if len(args) > 0 || state.State.Profile.Drill == nil && !*forget {
			*source.noKept = *source.noKept || *seat.guest
			var problems []study.Problem
			if problems, clean, err = source.problems(ctx, con, args); err != nil {
				return err
			}
			cards = cardsOf(con, problems)
		}
		if *forget && !clean {
			con.noticef("the drill is left as it was")
			return errReported
		}
		if err := fillDrill(ctx, con, client, cards, *forget, *all); err != nil {
			return err
		}
		if err := seat.run(ctx, con, client, slices.Contains(args, "-")); err != nil || clean {
			return err
		}
		return errReported
	}
}

// cardsOf turns the costliest problems into the drill's cards.
func cardsOf(con console, problems []study.Problem) (cards []table.Card) {
	for _, problem := range problems[:min(len(problems), table.MaxCards)] {
		card := table.Card{Position: problem.Position, Played: problem.Played, Source: problem.Source}
		if len(problem.Choices) > 0 {
			card.Best = problem.Choices[0].Move
		}
		if fault := card.Check(); fault != nil {
			con.notify(problem.Source + ": left out: " + fault.Error())
		} else {
			cards = append(cards, card)
		}
	}
	return cards
}

func fillDrill(ctx context.Context, con console, client terminal.Client, cards []table.Card, forget, all bool) error {
	change := func(wanted bool, what string) error {
		if wanted {
			if answer := client.Table.Do(ctx, client.Config, []string{string(schema.DoDrill), what}); !answer.OK {
				return answer.Error
			}
		}
		return nil
	}
	if err := change(forget, "clear"); err != nil {
		return err
	}
	if len(cards) > 0 {
		added, err := client.Table.AddToDrill(cards)
		if err != nil {
			return err
		}
		con.noticef("positions found: %d, of which new to the drill: %d", len(cards), added)
	}
	return change(all, "all")
}
