package terminal

import (
	"fmt"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// keyHelp lists the keys of the board.
func (v voice) keyHelp(shape schema.Shape) []string {
	lines := []string{v.say("The keys")}
	add := func(keys string, does lang.Key, args ...any) {
		lines = append(lines, hanging(fmt.Sprintf("  %-15s", keys), v.say(does, args...))...)
	}
	example := "c3 d4"
	if shape == schema.TavlaShape {
		example = "13/8, bar/22"
	}
	add(v.say("Space")+", Enter", "roll; pick a piece up; put it down; finish the turn")
	add(v.say("Arrows")+", Tab", "move between the pieces that can move, or their targets")
	add(v.say("Mouse"), "click a piece and its target, or type them: %s", example)
	add("Ctrl+Z, u, Esc", "undo a step; put the piece back")
	add("m, k", "the master's move, three to a match; take a turn back")
	switch shape {
	case schema.TavlaShape:
		add("d, y, n", "with the cube: double, take, drop")
		add("p, o, v", "pip counts; in a race, the best bear-off; the dice's hash")
	case schema.HexShape:
		add("p", "pass the second action")
	}
	add("l", "more: the tutor, offers, the moves so far, saving to a file")
	add("r", "resign; after the match, review it")
	add("q, Ctrl+C", "go to the menu; quit. Every action is saved.")
	return lines
}

// helpLines is the table's help of a game: its rules, tips and common mistakes.
func helpLines(help *schema.Help) []string {
	if help == nil {
		return nil
	}
	var lines []string
	for _, section := range help.Sections {
		lines = append(lines, "", section.Title)
		for _, item := range section.Items {
			lines = append(lines, hanging("  - ", item)...)
		}
	}
	return lines
}

// hanging wraps a text to the right of a lead.
func hanging(lead, text string) []string {
	indent := len([]rune(lead))
	lines := paint.Wrap(text, paint.Width-2-indent)
	for i := range lines {
		lines[i], lead = fmt.Sprintf("%-*s%s", indent, lead, lines[i]), ""
	}
	return lines
}

// diceLines explains a match's dice and, once the secret is out, checks them.
func (v voice) diceLines(receipt schema.Receipt) []string {
	var lines []string
	field := func(name lang.Key, value string) {
		if value != "" {
			lines = append(lines, hanging(fmt.Sprintf("%-9s", v.say(name)), value)...)
		}
	}
	field("Hash", receipt.Hash)
	field("Words", receipt.Words)
	field("Secret", receipt.Secret)
	text := v.say("Every roll follows from a secret, which this hash fixed before the first throw. The secret is shown when the match is over. Note the hash, to compare it then.")
	switch {
	case len(receipt.Aids) > 0:
		text = v.say("This match is played with aids, so its dice cannot be verified.")
	case receipt.Secret != "":
		text = v.say("The secret has this hash, and gives all %d rolls.", len(receipt.Rolls))
		if err := fair.Verify(receipt); err != nil {
			text = v.sentence(err.Error())
		}
		return append(lines, "", text, v.say("To check that yourself, run: %s", "zar dice verify"))
	}
	return append(append(lines, ""), paint.Wrap(text, paint.Width-2)...)
}

// gameLines are the IDs of a match's position, and the game's moves so far.
func (v voice) gameLines(match *schema.Match) []string {
	lines := append([]string{v.say("Position")}, hanging("  ", match.Position)...)
	if match.XGID != "" {
		lines = append(lines, hanging("  ", match.XGID)...)
	}
	lines = append(lines, "", v.say("Moves"))
	for n, played := range match.Moves {
		roll := ""
		if len(played.Dice) == 2 {
			roll = fmt.Sprintf("%d-%d  ", played.Dice[0], played.Dice[1])
		}
		lines = append(lines, fmt.Sprintf("%5d  %-24s %s%s", n+1, match.Seats[played.Side.Index()].Name, roll, played.Text))
	}
	return lines
}
