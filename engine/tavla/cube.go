package tavla

import (
	"fmt"
	"math/bits"
	"strings"

	"zar/engine/game"
)

// cubeState is the doubling cube. The zero value is a cube on 1 in the middle.
type cubeState struct {
	turns    uint8 // the value is 1<<turns
	owned    bool
	owner    game.Side // P1 unless it is owned
	offered  bool
	dropped  bool
	crawford bool
}

func (c cubeState) value() int { return 1 << c.turns }

// Cube returns the state of the doubling cube. Without the rule Cube it is on 1, in the middle.
func (p Position) Cube() game.Cube {
	c := p.cube
	return game.Cube{Value: c.value(), Owned: c.owned, Owner: c.owner, Offered: c.offered, Crawford: c.crawford}
}

// OnRoll is the side whose roll it is. That is [Position.Turn], except once a
// double is offered or dropped: then it is the side that doubled.
func (p Position) OnRoll() game.Side {
	if p.cube.offered || p.cube.dropped {
		return p.turn.Other()
	}
	return p.turn
}

// BeforeDouble takes back a double that is offered or dropped, so that the side
// that doubled is to move. Any other position is returned as it is.
func (p Position) BeforeDouble() Position {
	if p.cube.offered || p.cube.dropped {
		p.board, p.turn = p.board.Flipped(), p.turn.Other()
		p.cube.offered, p.cube.dropped = false, false
	}
	return p
}

// WithCube returns the position with another cube. If that is offered, the side
// on roll has doubled, and the other side is to move. The error is a [*RuleError].
func (p Position) WithCube(cube game.Cube) (Position, error) {
	p = p.BeforeDouble()
	if err := p.checkCube(cube); err != nil {
		return Position{}, err
	}
	p.cube = cubeState{turns: uint8(bits.TrailingZeros(uint(cube.Value))), owned: cube.Owned, crawford: cube.Crawford}
	if cube.Owned {
		p.cube.owner = cube.Owner
	}
	if !cube.Offered {
		return p, nil
	}
	p.recurred = p.AtStart() // a double shows that the game is under way
	if rule := p.forbids(game.Double); rule != "" {
		return Position{}, p.cubeError(rule)
	}
	return p.Decide(game.Double), nil
}

func (p *Position) checkCube(cube game.Cube) error {
	turned := cube.Value > 1 || cube.Owned
	switch length := p.rules.MatchLength; {
	case !isCubeValue(cube.Value):
		return breaks(RuleCubeLimit, "the cube is a power of two from 1 to %d, not %d", game.MaxCube, cube.Value)
	case cube.Owned && cube.Owner > game.P2:
		return breaks(RuleCubeOwner, "there is no side number %d to own the cube", cube.Owner)
	case !p.rules.Cube && (turned || cube.Crawford):
		return p.cubeError(RuleNoCube)
	case cube.Value > p.rules.InForce().HighestCube():
		return p.cubeError(RuleCubeLimit)
	case !cube.Crawford:
		return nil
	case p.rules.NoCrawford:
		return breaks(RuleCrawford, "this match is played without the Crawford rule")
	case int(max(p.score[game.P1], p.score[game.P2])) != length-1:
		return breaks(RuleCrawford, "the Crawford game needs a side that is one point short of the match")
	case turned:
		return breaks(RuleCrawford, "the cube cannot be turned in the Crawford game")
	default:
		return nil
	}
}

func isCubeValue(value int) bool { return value >= 1 && value <= game.MaxCube && value&(value-1) == 0 }

func checkCubeLimit(limit int) error {
	if limit != 0 && !isCubeValue(limit) {
		return fmt.Errorf("the cube's limit is a power of two from 1 to %d, not %d", game.MaxCube, limit)
	}
	return nil
}

// Allows reports whether a cube action is legal now. It allocates nothing.
func (p Position) Allows(action game.CubeAction) bool { return p.forbids(action) == "" }

// Decisions returns the legal cube actions: a double, or the replies to one.
func (p Position) Decisions() []game.Decision {
	var legal []game.Decision
	for action := game.Double; action <= game.Beaver; action++ {
		if p.forbids(action) == "" {
			legal = append(legal, action)
		}
	}
	return legal
}

// MustDecide reports whether a double waits for its reply.
func (p Position) MustDecide() bool { return p.cube.offered }

// Decide returns the position after a cube action that is legal. After a take or a
// beaver the side that doubled is to roll. NoDouble changes nothing.
func (p Position) Decide(action game.CubeAction) Position {
	p.cubeIgnored = false
	switch action {
	case game.Double:
		p.board, p.turn, p.cube.offered = p.board.Flipped(), p.turn.Other(), true
	case game.Drop:
		p.cube.offered, p.cube.dropped = false, true
	case game.Beaver:
		p.cube.turns++
		fallthrough
	case game.Take:
		p.cube.turns++
		p.cube.owned, p.cube.owner = true, p.turn
		p.recurred = false
		return p.BeforeDouble()
	case game.NoDouble:
	}
	return p
}

// Check returns nil if a cube action is legal now, and else a [*RuleError].
func (p Position) Check(action game.CubeAction) error {
	if rule := p.forbids(action); rule != "" {
		return p.cubeError(rule)
	}
	return nil
}

// forbids returns the rule that a cube action breaks, or "".
func (p *Position) forbids(action game.CubeAction) Rule {
	switch {
	case !p.rules.Cube:
		return RuleNoCube
	case p.Result().Over():
		return RuleGameOver
	case action == game.Double:
		return p.forbidsDouble()
	case action == game.NoDouble || action > game.Beaver:
		return RuleNotation
	case !p.cube.offered:
		return RuleNoOffer
	case action != game.Beaver:
		return ""
	case !p.rules.InForce().Beaver:
		return RuleBeaver
	case 4*p.cube.value() > p.rules.HighestCube():
		return RuleCubeLimit
	default:
		return ""
	}
}

func (p *Position) forbidsDouble() Rule {
	switch length := p.rules.MatchLength; {
	case p.cube.offered:
		return RuleReplyFirst
	case !p.roll.IsZero():
		return RuleBeforeRoll
	case p.cube.crawford:
		return RuleCrawford
	case p.cube.owned && p.cube.owner != p.turn:
		return RuleCubeOwner
	case 2*p.cube.value() > p.rules.HighestCube():
		return RuleCubeLimit
	case length > 0 && int(p.score[p.turn])+p.cube.value() >= length:
		return RuleDeadCube
	case !p.cube.owned && !p.recurred && p.AtStart():
		return RuleFirstMove
	default:
		return ""
	}
}

// cubeError words a rule of the cube.
func (p *Position) cubeError(rule Rule) error {
	switch rule {
	case RuleNoCube:
		return breaks(rule, "there is no doubling cube: the rule Cube is off")
	case RuleGameOver:
		return breaks(rule, "the game is over")
	case RuleReplyFirst:
		return breaks(rule, "a double is offered: take or drop it first")
	case RuleNoOffer:
		return breaks(rule, "no double is offered")
	case RuleBeforeRoll:
		return breaks(rule, "a double comes before the roll")
	case RuleFirstMove:
		return breaks(rule, "nobody may double before a game's first move")
	case RuleCrawford:
		return breaks(rule, "nobody may double in the Crawford game")
	case RuleCubeOwner:
		return breaks(rule, "only the cube's owner may double, and that is %s", p.cube.owner)
	case RuleCubeLimit:
		return breaks(rule, "the cube goes no higher than %d", p.rules.HighestCube())
	case RuleDeadCube:
		return breaks(rule, "the cube is dead: at %d it already wins %s the match", p.cube.value(), p.turn)
	case RuleBeaver:
		return breaks(rule, "a beaver needs points play and the rule Beaver")
	default:
		return breaks(rule, "not doubling is not written: roll and move")
	}
}

// parseCubeAction reads the word of a cube action, in any letter case.
func parseCubeAction(text string) (game.CubeAction, bool) {
	text = strings.TrimSpace(text)
	for action := game.NoDouble; action <= game.Beaver; action++ {
		if word := action.String(); len(word) == len(text) && strings.EqualFold(word, text) {
			return action, true
		}
	}
	return game.NoDouble, false
}
