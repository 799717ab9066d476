package table

import (
	"fmt"
	"hash/fnv"
	"io"
	"strings"

	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// atWord goes before a revision and a command, which is carried out only while the table is at that revision.
const atWord = "at"

// parseAt reads what follows [atWord].
func parseAt(args []string) (command, []string, error) {
	if len(args) < 2 || strings.EqualFold(args[1], atWord) {
		return command{}, nil, words.Refuse(schema.BadCommand, "write %s", "at REVISION COMMAND")
	}
	cmd, rest, err := parseCommand(args[1:])
	allowed := cmd.allowed
	cmd.allowed = func(d *desk) error {
		if d.view().Revision != args[0] {
			return errConflict
		}
		return allowed(d)
	}
	return cmd, rest, err
}

// revision sums up what a player decides on. It leaves out the settings and all words, and holds nothing that the state does not show.
func (d *desk) revision(state schema.State) string {
	sum := fnv.New64a()
	fmt.Fprintln(sum, d.profile.OnTable, state.Phase)
	switch {
	case state.Match != nil:
		writeMatch(sum, state.Match)
	case state.Daily != nil:
		fmt.Fprintln(sum, state.Daily.Date)
	case state.Drill != nil:
		fmt.Fprintln(sum, state.Drill.Position)
	default:
		for _, item := range d.items() {
			writeMatch(sum, d.matches[item].View())
		}
	}
	if turn := state.Turn; turn != nil {
		fmt.Fprintln(sum, turn.Steps, turn.Warning != nil)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

func writeMatch(out io.Writer, m *schema.Match) {
	fmt.Fprintln(out, m.RulesName, m.Length, m.Seats[0].Level, m.Seats[1].Level, m.Score, m.Number, len(m.Moves), m.Position, m.Offer)
	if m.Dice != nil {
		fmt.Fprintln(out, m.Dice.Hash)
	}
}
