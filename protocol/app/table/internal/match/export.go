package match

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/record"
)

// Export writes a match that is over as .mat text. A Tavla match carries its dice's secret.
func (m *Match) Export() (*schema.Export, error) {
	file := &record.Match{Game: m.entry.Game, Rules: m.Rules(), Players: [2]string{m.seats[0].Name, m.seats[1].Name}}
	for n, history := range m.games {
		file.Games = append(file.Games, record.GameOf(n+1, history))
	}
	if m.saved.Resigned != "" {
		m.recordResignation(file)
	}
	if m.diced {
		file.Tags = fair.Tags(*m.Receipt())
	}
	var text strings.Builder
	err := record.WriteMAT(&text, file)
	return &schema.Export{Name: fmt.Sprintf("%s-%.8s.mat", m.entry.Game.Name(), fair.Hash(m.saved.Secret)), Text: text.String()}, err
}

// recordResignation gives the winner all the points that were still needed, in the game in hand or in one that never began.
func (m *Match) recordResignation(file *record.Match) {
	if len(m.games) == 0 || m.history().Result().Over() {
		file.Games = append(file.Games, record.Game{Number: len(m.games) + 1, Score: m.score})
	} else if position := m.history().Position(); !rollOf(position).IsZero() {
		last := &file.Games[len(m.games)-1]
		last.Turns = append(last.Turns, record.Turn{Position: position})
	}
	winner := game.Side(m.saved.Resigned.Index()).Other()
	file.Games[len(file.Games)-1].Result = game.Win(winner, m.saved.Length-m.score[winner])
}
