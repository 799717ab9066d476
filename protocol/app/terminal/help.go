package terminal

import (
	"fmt"
	"strings"

	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

const keysHelp = `Space, Enter   roll; pick a piece up; put it down; finish the turn
Arrows, Tab    move between the pieces that can move, or between their targets
Mouse, typing  click a piece and its target, or type them: %s
Ctrl+Z, u      undo a step            m   the master's move, three to a match
Esc            put the piece back     r   resign; after the match, review it
q, Ctrl+C      go to the menu; quit. The match is saved after every action.`

const tavlaHelp = `p              show or hide the pips  o   in a race, play the best bear-off
v              the dice's hash

Bring your 15 checkers round from 24 to your home, 6 to 1, and bear them off.
Each die moves one checker, and a double is played four times. Play as many
dice as you can; if only one of two, the larger.

Two checkers on a point are a gate, and closed to the opponent. One alone can
be hit. It goes to the bar, and must enter before its side moves anything else.

A game is worth 1 point, or 2 for a mars: the loser has borne off none.
The winner of a game starts the next.`

const squareHelp = `
You lose when you have no Tzaar (Z), no Tzarra (A) or no Tott (T), or no move.
The starter first removes one enemy piece. A turn is then one of these:

Step     to an empty square next to the piece, in any of eight directions.
Jump     over one piece to the empty square behind it. An enemy is captured.
         The piece may jump on, and stop when it likes.
Combine  two of your neighbours into a strong piece (+) of the lower type,
         only while you have fewer pieces. A strong piece jumps a whole line
         of pieces, once in a turn, and captures every enemy in it.

A position that stands three times, or 100 quiet turns, is a draw.`

const hexHelp = `p              pass the second action

You lose when you have no Tzaar (Z), no Tzarra (A) or no Tott (T) on top of a
stack, or cannot capture. A stack moves along a line, never across the centre,
onto the first stack that it meets. A number is a stack's height.

Capture  an enemy stack that is not taller. Every turn begins with a capture,
         and the first turn of the game is that alone.
Then     capture again, stack onto one of your own to grow taller, or pass.`

func helpLines(shape schema.Shape) []string {
	example, rules := "c3 d4", squareHelp
	switch shape {
	case schema.TavlaShape:
		example, rules = "13/8, bar/22", tavlaHelp
	case schema.HexShape:
		rules = hexHelp
	}
	return strings.Split(fmt.Sprintf(keysHelp, example)+"\n"+rules, "\n")
}

// aboutChoice explains a value in the form for a new game.
func aboutChoice(value string) string {
	return map[string]string{
		"tavla":     "Turkish backgammon: no cube, and two points for a mars.",
		"tzaar":     "Steps and jumps on 6 by 6 squares.",
		"tzaar-9x9": "Steps and jumps on 9 by 9 squares, with 33 pieces a side.",
		"tzaar-hex": "Kris Burm's TZAAR: captures and stacks on a hexagon.",
		"easy":      "Makes a beginner's mistakes.",
		"medium":    "Plays a fair game, and overlooks things.",
		"hard":      "The one who shows you the master's move.",
		"full":      "The engine at its full strength.",
		"human":     "A friend at the same keyboard.",
		"lot":       "One die each, and the higher starts.",
		"placement": "You place your pieces in turn, as in a tournament.",
	}[value]
}

// diceLines explains a match's dice and, once the secret is out, checks them.
func diceLines(receipt schema.Receipt) []string {
	lines := []string{"Hash    " + receipt.Hash}
	if receipt.Words != "" {
		lines = append(lines, "Words   "+receipt.Words)
	}
	text := "Every roll follows from a secret, which this hash fixed before the first throw. The secret is shown when the match is over. Note the hash, to compare it then."
	if receipt.Secret != "" {
		lines = append(lines, "Secret  "+receipt.Secret)
		text = fmt.Sprintf("The secret has this hash, and gives all %d rolls.", len(receipt.Rolls))
		if err := fair.Verify(receipt); err != nil {
			text = sentence(err.Error())
		}
		return append(lines, "", text, "To check that yourself, run: zar dice verify")
	}
	return append(append(lines, ""), paint.Wrap(text, paint.Width-2)...)
}
