package peer

import (
	"fmt"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
	"zar/protocol/internal/child"
)

// Judge reads an engine's answer as a move in the position. An error is a [child.Fault].
func Judge(position game.Position, answer string) (game.Move, error) {
	move, err := position.ParseMove(answer)
	if err != nil {
		return nil, illegal(position, answer, err.Error())
	}
	return move, nil
}

// JudgeCube reads the answer to a question about the cube. An error is a [child.Fault].
func JudgeCube(position game.Position, answer string) (game.CubeAction, error) {
	if answer == game.NoDouble.String() && !game.MustDecide(position) {
		return game.NoDouble, nil
	}
	move, err := Judge(position, answer)
	if err != nil {
		return game.NoDouble, err
	}
	action, ok := move.(game.CubeAction)
	if !ok {
		return game.NoDouble, illegal(position, answer, "it was asked about the cube, and has not rolled")
	}
	return action, nil
}

func illegal(position game.Position, answer, cause string) error {
	return &child.Fault{Kind: child.Illegal, Detail: fmt.Sprintf("played %.80q in %s: %.200s", answer, game.Notation(position), plaintext.OneLine(cause))}
}
