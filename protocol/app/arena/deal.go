package arena

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"zar/engine/dice"
	"zar/engine/game"
)

// deal is all that chance decides in one game: its opening, who starts, and the dice.
type deal struct {
	seed    string
	history *game.History
	rolls   int
	// thrown tells that a throw of the dice chose who starts.
	thrown bool
}

// newDeal sets up a game. In a game with dice, the start is thrown for if mustThrow is set or the rules say so.
func newDeal(g game.Game, setup game.Setup, mustThrow bool) (*deal, error) {
	d := &deal{seed: setup.Seed}
	start, err := g.Start(setup)
	if err != nil {
		return nil, err
	}
	var throw dice.Roll
	if _, diced := start.(game.Diced); diced && (mustThrow || setup.Rules.OpeningDice) {
		for throw.First() == throw.Second() {
			throw = d.nextRoll()
		}
		d.thrown, setup.Turn = true, game.P1
		if throw.Second() > throw.First() {
			setup.Turn = game.P2
		}
		if start, err = g.Start(setup); err != nil {
			return nil, err
		}
	}
	d.history = game.NewHistory(start)
	if setup.Rules.OpeningDice {
		d.history.SetRoll(throw)
	}
	return d, nil
}

func (d *deal) nextRoll() dice.Roll {
	d.rolls++
	return dice.Stream(d.seed).Roll(d.rolls - 1)
}

// roll rolls for the side to move, and reports whether it had to.
func (d *deal) roll() bool {
	diced, ok := d.history.Position().(game.Diced)
	if !ok || !diced.Roll().IsZero() || game.MustDecide(diced) {
		return false
	}
	d.history.SetRoll(d.nextRoll())
	return true
}

// playRandom plays random turns, but none that ends the game or lets the next turn end it.
// Such an opening would give each engine one win, and tell nothing.
func (d *deal) playRandom(turns int) {
	if turns == 0 {
		return
	}
	random := rand.NewChaCha8(sha256.Sum256([]byte(d.seed)))
	for turn := range turns {
		d.roll()
		moves := slices.Collect(d.history.Position().Moves())
		for {
			if len(moves) == 0 {
				return
			}
			n := int(random.Uint64() % uint64(len(moves)))
			next := d.history.Clone()
			next.Play(moves[n])
			if !next.Result().Over() && (turn < turns-1 || !canEnd(next.Position())) {
				d.history = next
				break
			}
			moves = slices.Delete(moves, n, n+1)
		}
	}
}

func canEnd(position game.Position) bool {
	for move := range position.Moves() {
		if position.Play(move).Result().Over() {
			return true
		}
	}
	return false
}
