package client

import (
	"strconv"

	"zar/engine/tavla"
)

// boardLine writes the FIBS board line that asks for a position's move or, without a roll, about its cube.
// The side on roll is the positive player, also when it has doubled and the other side is asked.
func boardLine(position tavla.Position) string {
	cube, onRoll := position.Cube(), position.BeforeDouble()
	board, roll, turn, rules := onRoll.Board(), onRoll.Roll(), onRoll.Turn(), onRoll.Rules()
	length, own, other := rules.MatchLength, onRoll.Score()[turn], onRoll.Score()[turn.Other()]
	if !rules.Cube {
		length, own, other = tableScore(rules, onRoll.Score(), turn)
	}
	line := append(make([]byte, 0, 160), "board:a:b"...)
	add := func(numbers ...int) {
		for _, n := range numbers {
			line = strconv.AppendInt(append(line, ':'), int64(n), 10)
		}
	}
	if cube.Offered { // gnubg reads the second score as that of the side that it plays
		add(length, own, other)
	} else {
		add(length, other, own)
	}
	add(-int(board.Opponent[tavla.Bar]))
	for point := 1; point < tavla.Bar; point++ {
		add(int(board.Mover[point]) - int(board.Opponent[tavla.Bar-point]))
	}
	add(int(board.Mover[tavla.Bar]), 1, roll.High(), roll.Low(), roll.High(), roll.Low())
	add(cube.Value, flag(!cube.Owned || cube.Owner == turn), flag(!cube.Owned || cube.Owner != turn), flag(cube.Offered))
	add(1, -1, 0, tavla.Bar) // the colour, the direction, the home and the bar
	add(int(board.Mover[tavla.Off]), int(board.Opponent[tavla.Off]), 0, 0, 0, 0, 0, flag(!cube.Crawford))
	return string(line)
}

func flag(on bool) int {
	if on {
		return 1
	}
	return 0
}
