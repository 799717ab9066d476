package table

import (
	"cmp"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The guards of the cube, of offers and of aids.

// mayDecide lets the rules say why a cube action is not legal, once a person is to act.
func mayDecide(d *desk, action game.CubeAction) error {
	if err := in(d, schema.Rolling, schema.Moving, schema.Replying, schema.Deciding); err != nil {
		return err
	}
	switch m := d.match(); {
	case hand.CubeOf(d.turn().Position()) == nil:
		return words.Refuse(schema.NoCube, "this game has no doubling cube")
	case m != nil && !m.PersonToAct():
		return errComputersTurn
	case m != nil && mayReply(d) == nil:
		return in(d)
	case action == game.NoDouble:
		return in(d, schema.Deciding)
	}
	_, err := hand.Parse(d.turn().Position(), action.String())
	return err
}

func mayReply(d *desk) error {
	if err := withMatch(d); err != nil {
		return err
	}
	if offer := d.match().Offer(); offer == nil || offer.Kind == schema.DoubleProposal {
		return words.Refuse(schema.NoOffer, "nobody has offered a draw, or to give the game up")
	}
	return in(d, schema.Replying)
}

func mayConcede(d *desk) error {
	if m := d.match(); m != nil && match.MaxLength(m.Game()) == 1 {
		return words.Refuse(schema.Unsupported, "a match of %s is one game: resign it", m.Game().Name())
	}
	return onTurn(d, schema.Rolling, schema.Moving)
}

func mayOfferDraw(d *desk) error {
	if m := d.match(); m != nil && !game.PositionsAre[game.Repeatable](m.Game()) {
		return words.Refuse(schema.Unsupported, "%s has no draws", m.Game().Name())
	}
	return onTurn(d, schema.Rolling, schema.Moving)
}

func inQuickMatch(d *desk) error {
	if d.profile.OnTable == profile.Coffeehouse {
		return words.Refuse(schema.QuickOnly, "that is allowed only in a quick match")
	}
	return withMatch(d)
}

func mayTakeBack(d *desk) error {
	if err := inQuickMatch(d); err != nil || d.match().CanTakeBack() {
		return err
	}
	return words.Refuse(schema.NothingToUndo, "there is no turn to take back")
}

func maySetTutor(d *desk) error { return cmp.Or(inQuickMatch(d), mayResign(d)) }
