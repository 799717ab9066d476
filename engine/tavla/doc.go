// Package tavla holds the rules of Tavla, Turkish backgammon: backgammon's
// board and checker play, and two points for a mars (a gammon). The doubling
// cube is a house rule: see [game.Rules] and [game.Cubed].
//
// Long nardy is played on the same board, and is a [Variant] of the same types.
//
// It has two layers. [Game], [Position] and [Move] are immutable, comparable
// values that are always valid, and that read and write the usual notations.
// A [Draft] builds a Move one step at a time, for a person at the board.
//
// Below them, [Board] and [Play] are plain arrays for searches. They allocate
// nothing and check nothing.
//
// Each side numbers the points from its own side and moves from 24 to 1, with
// the [Bar] as 25 and [Off] as 0. A Board is always seen by the side to move.
package tavla
