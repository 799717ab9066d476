package tavla

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
)

// ErrEitherGame tells that an ID does not say whether its match has a cube.
var ErrEitherGame = errors.New("a match with the cube in the middle may be Tavla or backgammon")

// CutRules splits "ID:MatchID:RULES" into the IDs and the name of the rules, which is "" if the text has none.
func CutRules(text string) (id, rules string) {
	text = strings.TrimSpace(text)
	at := strings.LastIndexByte(text, ':')
	if at < 0 {
		return text, ""
	}
	id, rules = text[:at], strings.TrimSpace(text[at+1:])
	afterBothIDs := at == positionIDLength+1+matchIDLength && strings.IndexByte(id, ':') == positionIDLength && strings.Count(id, ":") == 1
	if _, isOGID := cutOGID(text); IsRulesName(rules) || afterBothIDs && !isOGID {
		return id, rules
	}
	return text, ""
}

// OwnRules returns the rules that the IDs of a position of the variant imply. They are its [Variant.CubeRules] for an XGID,
// an OGID, IDs with their labels, and a Match ID that shows a cube in play; or else no house rules. In Tavla, any
// other Match ID of a match gets none and [ErrEitherGame]. [ParsePosition] finds the faults of the IDs.
func (v Variant) OwnRules(id string) (game.Rules, error) {
	_, isOGID := cutOGID(id)
	_, isXGID := cutXGID(id)
	ids, _ := splitIDs(id)
	if isOGID || isXGID || ids.labelled {
		return v.CubeRules(), nil
	}
	if ids.match == "" {
		return game.Rules{}, nil
	}
	state, _ := decodeMatchID(ids.match)
	switch {
	case state.cube.Value > 1, state.cube.Owned, state.cube.Offered, state.cube.Crawford, state.dropped:
		return v.CubeRules(), nil
	case state.length > 0 && v == Tavla:
		return game.Rules{}, ErrEitherGame
	case state.length == 0 && state.jacoby:
		return v.CubeRules(), nil
	default:
		return game.Rules{}, nil
	}
}

// Notation returns "POSITIONID:MATCHID", and then ":RULES" unless those are the IDs' [Variant.OwnRules] in Tavla.
func (p Position) Notation() string {
	rules := p.rules.InForce()
	name := p.Variant().RulesName(rules)
	if p.limitMatters() {
		name += "+" + limitName + strconv.Itoa(rules.CubeLimit)
	}
	own := game.Rules{}
	switch {
	case p.cube != cubeState{} || rules.Jacoby:
		own = Backgammon()
		own.Jacoby = rules.Jacoby
	case rules.MatchLength > 0:
		return p.String() + ":" + name
	}
	if name == Tavla.RulesName(own) {
		return p.String()
	}
	return p.String() + ":" + name
}

// limitMatters reports whether the cube has a limit that a game may reach.
func (p Position) limitMatters() bool {
	limit, length := p.rules.InForce().CubeLimit, p.rules.MatchLength
	return limit != 0 && (limit < xgUsualLimit || limit <= 4*p.cube.value()) && (length == 0 || limit < length)
}

// WithRules returns the same board, score, roll and cube under other rules, which must allow them.
func (p Position) WithRules(rules game.Rules) (Position, error) {
	if rules == p.rules {
		return p, nil
	}
	onRoll := p.BeforeDouble()
	next, err := NewPosition(onRoll.board, onRoll.turn, p.Score(), rules)
	if err != nil {
		return Position{}, err
	}
	cube := p.Cube()
	cube.Offered = cube.Offered || p.cube.dropped
	next.recurred, next.cubeIgnored = p.recurred, p.cubeIgnored
	next, err = next.Rolled(p.roll).WithCube(cube)
	if err == nil && p.cube.dropped {
		next = next.Decide(game.Drop)
	}
	return next, err
}

// parseNamed reads IDs that came with the name of their rules, which must agree with the given ones.
// As an XGID may, the name may allow beavers and limit the cube.
func (v Variant) parseNamed(id, name string, given game.Rules) (Position, error) {
	variant, named, err := ParseRules(name)
	if err != nil {
		return Position{}, err
	}
	if variant != v {
		return Position{}, fmt.Errorf("the position is one of %s, not of %s: it needs the option Game=%[1]s", variant, v)
	}
	named.MatchLength = given.MatchLength
	position, err := v.parseID(id, named)
	if err != nil {
		return Position{}, err
	}
	given.Beaver = given.Beaver || named.Beaver
	usual, err := v.parseID(id, given)
	if err != nil {
		return Position{}, err
	}
	has, wants := usual.rules.InForce(), position.rules.InForce()
	var settings []string
	for n, rule := range wants.HouseRules() {
		switch {
		case *rule.On == *has.HouseRules()[n].On:
		case rule.On == &wants.NoCrawford:
			settings = append(settings, "Crawford="+strconv.FormatBool(!*rule.On))
		default:
			settings = append(settings, rule.Name+"="+strconv.FormatBool(*rule.On))
		}
	}
	if len(settings) > 0 {
		return Position{}, fmt.Errorf("the position is one of %s, not of %s: it needs the options %s", v.RulesName(wants), v.RulesName(has), strings.Join(settings, ", "))
	}
	return position, nil
}
