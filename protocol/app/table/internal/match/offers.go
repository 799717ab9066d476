package match

import (
	"errors"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Offer is a way to end a game off the board, which the side to move proposes.
type Offer struct {
	// Concede is the points that it gives up, before the cube, or 0 for a draw.
	Concede int `json:"concede"`
}

// Agreement is an offer that ended a game.
type Agreement struct {
	// Game counts from 1. Rolled tells that the dice of the unplayed turn were rolled.
	Game   int  `json:"game"`
	Rolled bool `json:"rolled,omitempty"`
	Offer
}

// Offer is what waits for an answer, or nil.
func (m *Match) Offer() *schema.Proposal {
	switch offer := m.saved.Offer; {
	case !m.inPlay():
		return nil
	case game.MustDecide(m.position()):
		return &schema.Proposal{Kind: schema.DoubleProposal, Side: schema.SideOf(m.mover().Other()), Points: 2 * m.cubeValue()}
	case offer == nil:
		return nil
	case offer.Concede == 0:
		return &schema.Proposal{Kind: schema.DrawProposal, Side: schema.SideOf(m.mover())}
	default:
		return &schema.Proposal{Kind: schema.ConcedeProposal, Side: schema.SideOf(m.mover()), Points: offer.Concede * m.cubeValue()}
	}
}

// MostToConcede is what the side to move must give up for the game to end without the other's consent:
// the most that it can still lose, or less if that already loses the match.
func (m *Match) MostToConcede() int {
	needed := m.saved.Length - m.setup.Score[m.mover().Other()]
	return min(hand.WorstLoss(m.position()), (needed+m.cubeValue()-1)/m.cubeValue())
}

// Concede gives the game up for the side to move, or offers to if the points are fewer than [Match.MostToConcede].
func (m *Match) Concede(points int) {
	m.emit(m.turn.UndoAll()...)
	if most := m.MostToConcede(); points >= most {
		m.agree(Offer{Concede: most})
		m.announceEnd()
		return
	}
	m.propose(Offer{Concede: points},
		m.does(m.mover(), "You offer to give the game up for %d points.", "%s offers to give the game up for %d points.", points*m.cubeValue()))
}

// OfferDraw offers a draw for the side to move.
func (m *Match) OfferDraw() {
	m.emit(m.turn.UndoAll()...)
	m.propose(Offer{}, m.does(m.mover(), "You offer a draw.", "%s offers a draw."))
}

func (m *Match) propose(offer Offer, text string) {
	m.saved.Offer, m.saved.Warned = &offer, nil
	m.emit(schema.Event{Kind: schema.OfferEvent, Side: schema.SideOf(m.mover()), Text: text})
}

// Reply accepts or declines an offer of a draw or to concede.
func (m *Match) Reply(accept bool) {
	side, offer := m.actor(), *m.saved.Offer
	if m.saved.Offer = nil; !accept {
		m.emit(schema.Event{Kind: schema.DeclineEvent, Side: schema.SideOf(side), Text: m.does(side, "You decline.", "%s declines.")})
		return
	}
	m.emit(schema.Event{Kind: schema.AcceptEvent, Side: schema.SideOf(side), Text: m.does(side, "You accept.", "%s accepts.")})
	m.agree(offer)
	m.announceEnd()
}

func (m *Match) agree(offer Offer) {
	m.round().agreed = game.Result{Outcome: game.Draw}
	if offer.Concede > 0 {
		m.round().agreed = game.Win(m.mover().Other(), offer.Concede*m.cubeValue())
	}
	m.saved.Agreed = append(m.saved.Agreed, Agreement{Game: len(m.games), Rolled: m.saved.Rolled, Offer: offer})
	m.closeTurn()
}

// checkOffer refuses a stored offer that could not have been made now.
func (m *Match) checkOffer(offer Offer) error {
	if !m.PersonToAct() || m.Offer() != nil || m.matched() != (offer.Concede != 0) || offer.Concede < 0 || offer.Concede > m.MostToConcede() {
		return errors.New("no such offer can have been made")
	}
	return nil
}
