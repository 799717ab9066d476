package words

import (
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

type section struct {
	topic schema.Topic
	items []lang.Key
}

// Help is the rules, tips and common mistakes of a game, whose board has that shape.
func Help(p *lang.Printer, g game.Game, shape schema.Shape) []schema.Section {
	help := map[schema.Shape][]section{schema.TavlaShape: tavlaHelp(), schema.SquareShape: squareHelp(), schema.HexShape: hexHelp()}[shape]
	if g == (tavla.Game{Variant: tavla.Nardy}) {
		help = nardyHelp()
	}
	return translate(p, help)
}

// BackgammonHelp is Tavla's [Help], but for the start, the scoring and their words.
func BackgammonHelp(p *lang.Printer) []schema.Section {
	return translate(p, []section{{schema.RulesTopic, []lang.Key{
		"Bring your 15 checkers round from 24 to your home, 6 to 1. Once all are there, bear them off. The first to finish wins.",
		"Every game begins with one die for each side. The higher starts, and plays those two dice.",
		"Each die moves one checker, and a double is played four times. Play as many dice as you can; if only one of two, the larger.",
		"Two checkers close a point to the opponent. One alone, a blot, can be hit. It goes to the bar, and must enter before its side moves anything else.",
		"A game is worth 1 point, or 2 for a gammon: the loser has borne off none. It is a backgammon, worth 3, if the loser also has a checker on the bar or in the winner's home.",
	}}, {schema.TipsTopic, []lang.Key{
		"Count the pips. Run when you lead the race, and keep contact when you trail.",
		"If you must leave a checker alone, put it more than six points from the enemy, who then needs both dice to hit it.",
	}}, {schema.MistakesTopic, []lang.Key{
		"Burying checkers on the 1-point and 2-point early, where they are out of play.",
		"Leaving the back checkers on 24 until they are walled in.",
		"Moving checkers inside the home in a race, when one could be borne off.",
	}}, {schema.CubeTopic, []lang.Key{
		"You may double before your roll. The opponent drops and loses the game, or takes, plays for twice the stake, and alone may double next.",
		"Take if you win about one game in four, and need more when a gammon threatens. Double when one good roll would make the opponent drop.",
		"When a player first comes within one point of the match, the next game has no cube: the Crawford game.",
	}}})
}

func translate(p *lang.Printer, help []section) []schema.Section {
	titles := map[schema.Topic]lang.Key{
		schema.RulesTopic: "Rules", schema.TipsTopic: "Tips", schema.MistakesTopic: "Common mistakes", schema.CubeTopic: "The doubling cube",
	}
	sections := []schema.Section{}
	for _, s := range help {
		said := schema.Section{Topic: s.topic, Title: p.Say(titles[s.topic])}
		for _, item := range s.items {
			said.Items = append(said.Items, p.Say(item))
		}
		sections = append(sections, said)
	}
	return sections
}

func tavlaHelp() []section {
	return []section{{schema.RulesTopic, []lang.Key{
		"Bring your 15 checkers round from 24 to your home, 6 to 1. Once all are there, bear them off. The first to finish wins.",
		"Each die moves one checker, and a double is played four times. Play as many dice as you can; if only one of two, the larger.",
		"Two checkers on a point are a gate, and closed to the opponent. One alone can be hit. It goes to the bar, and must enter before its side moves anything else.",
		"A game is worth 1 point, or 2 for a mars (a gammon): the loser has borne off none. The winner of a game starts the next.",
	}}, {schema.TipsTopic, []lang.Key{
		"Make your 5-point and 4-point early. Gates side by side hold the opponent's back checkers in.",
		"Count the pips. Run when you lead the race, and keep contact when you trail.",
		"A gate in the opponent's home gives you a place to enter, and guards against a mars.",
		"If you must leave a checker alone, put it more than six points from the enemy, who then needs both dice to hit it.",
	}}, {schema.MistakesTopic, []lang.Key{
		"Playing safe at any price. Tall stacks make no gates, and leave bad rolls for later.",
		"Burying checkers on the 1-point and 2-point early, where they are out of play.",
		"Leaving the back checkers on 24 until they are walled in.",
		"Moving checkers inside the home in a race, when one could be borne off.",
	}}, cubeHelp()}
}

func nardyHelp() []section {
	return []section{{schema.RulesTopic, []lang.Key{
		"All 15 checkers start on your 24-point, the head. Both sides go the same way round, each from its own 24 to its home, 6 to 1, and then bear off.",
		"Each die moves one checker, and a double is played four times. Play as many dice as you can; if only one of two, the larger.",
		"Nobody is hit. One checker closes its point to the opponent.",
		"Only one checker may leave the head in a turn. On your first turn, two may with 3-3, 4-4 or 6-6.",
		"You may hold six points in a row, even in passing, only once an opponent's checker is in front of them.",
		"A game is worth 1 point, or 2 for a mars (a gammon): the loser has borne off none. The winner of a game starts the next.",
	}}, {schema.TipsTopic, []lang.Key{
		"Take a checker off the head on nearly every turn.",
		"Take points just in front of both heads: yours to get out, and the opponent's to hold it in.",
		"Keep spare checkers that can move, so that you need not break your block.",
	}}, {schema.MistakesTopic, []lang.Key{
		"Running home early, and having no moves left to wait with.",
		"Leaving the last checkers on the head until they are walled in.",
	}}, cubeHelp()}
}

func cubeHelp() section {
	return section{schema.CubeTopic, []lang.Key{
		"With the cube (vido) you may double before your roll. The opponent drops and loses the game, or takes, plays for twice the stake, and alone may double next.",
		"Take if you win about one game in four, and need more when a mars threatens. Double when one good roll would make the opponent drop.",
		"When a player first comes within one point of the match, the next game has no cube: the Crawford game.",
	}}
}

func squareHelp() []section {
	return []section{{schema.RulesTopic, []lang.Key{
		"You lose when you have no Tzaar (Z), no Tzarra (A) or no Tott (T), or no move. The starter first removes one enemy piece.",
		"A piece steps to an empty square next to it, in any of eight directions.",
		"Or it jumps over one piece to the empty square behind, and captures it if it is an enemy. It may jump on, and stop when it likes.",
		"While you have fewer pieces, you may combine two neighbours into a strong piece of the lower type. It jumps a whole line of pieces, once in a turn, and captures every enemy in it.",
		"A position that stands three times, or 100 turns in which no piece leaves the board, is a draw.",
	}}, {schema.TipsTopic, []lang.Key{
		"Hunt the type of which the opponent has the fewest.",
		"A piece in a corner cannot be jumped, and one on the edge only along it. Keep your rarest type there.",
		"Before you move, see which square you empty. It may be where an enemy's jump lands.",
	}}, {schema.MistakesTopic, []lang.Key{
		"Taking the longest chain without looking at where it ends.",
		"Leaving pieces one square apart, so that one chain takes them all.",
		"Combining a rare piece with a lower one, which loses its type.",
	}}}
}

func hexHelp() []section {
	return []section{{schema.RulesTopic, []lang.Key{
		"You lose when you have no Tzaar (Z), no Tzarra (A) or no Tott (T) on top of a stack, or cannot capture.",
		"A stack moves along a line, never across the centre, onto the first stack that it meets.",
		"Every turn begins by capturing an enemy stack that is not taller. The first turn of the game is that alone.",
		"Then capture again, stack onto one of your own to grow taller, or pass.",
	}}, {schema.TipsTopic, []lang.Key{
		"Hunt the type of which the opponent has the fewest.",
		"Put your rarest type on top of a tall stack. Only a stack as tall can take it.",
		"A turn can hold two captures, so a type is in danger when two are left.",
	}}, {schema.MistakesTopic, []lang.Key{
		"Always capturing twice, until the opponent has a stack that nothing can take.",
		"Stacking so much that few stacks are left, and then having no capture.",
		"Covering a piece of a rare type. Only the top of a stack counts.",
	}}}
}
