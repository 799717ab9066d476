package match

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/record"
)

// personTag names the side of the person who played the computer.
const personTag = "ZarPerson"

// Export writes the match so far as .mat text. A match with dice carries their receipt, and so once it is over their secret.
func (m *Match) Export() (*schema.Export, error) {
	file := &record.Match{Game: m.game, Rules: m.setup.Rules, Players: [2]string{m.seats[0].Name, m.seats[1].Name}, Tags: m.tags()}
	for n, r := range m.games {
		played := record.GameOf(n+1, r.History)
		if played.Result = r.Result(); !hand.RollOf(r.Position()).IsZero() {
			played.Turns = append(played.Turns, record.Turn{Position: r.Position()})
		}
		file.Games = append(file.Games, played)
	}
	// The winner by resignation gets all the points that were still needed, in the game in hand or in one that never began.
	if len(m.games) == 0 || m.saved.Resigned != "" && m.round().Result().Over() {
		file.Games = append(file.Games, record.Game{Number: len(m.games) + 1, Score: m.setup.Score})
	}
	if winner := game.Side(m.saved.Resigned.Index()).Other(); m.saved.Resigned != "" {
		file.Games[len(file.Games)-1].Result = game.Win(winner, m.saved.Length-m.setup.Score[winner])
	}
	var text strings.Builder
	err := record.WriteMAT(&text, file)
	return &schema.Export{Name: fmt.Sprintf("%s-%.8s.mat", m.title(), m.saved.Hash), Text: text.String()}, err
}

func (m *Match) tags() (tags []record.Tag) {
	if !m.saved.Date.IsZero() {
		tags = record.DateTags(m.saved.Date)
	}
	if person := m.bottom(); !m.seats[person.Other()].Human() {
		tags = append(tags, record.Tag{Name: personTag, Value: person.String()})
	}
	receipt := schema.Receipt{Aids: m.aids()}
	start := fair.Thrown
	if m.diced {
		receipt = *m.Receipt()
	}
	if m.diced && len(m.games) > 0 && !m.saved.Lot && (m.saved.Start != "" || !m.saved.Rules.OpeningDice) {
		first, _ := m.game.Parse(m.saved.Start, m.setup.Rules)
		if start = fair.SetUp; !hand.RollOf(first).IsZero() {
			start = fair.SetUpWithDice
		}
	}
	return append(tags, fair.Tags(receipt, start)...)
}

// KeptName is the name under which a finished match is kept, or "" for one in which nobody moved.
func (m *Match) KeptName() string {
	if !slices.ContainsFunc(m.games, func(r *round) bool { return r.Len() > 0 }) {
		return ""
	}
	return fmt.Sprintf("%s-%s-%.8s.mat", m.saved.Date.Format("2006-01-02-1504"), m.title(), m.saved.Hash)
}

// title is the game's name, or that of its rules if they have their own, like "backgammon".
func (m *Match) title() string {
	title, _, _ := strings.Cut(games.RulesName(m.game, m.setup.Rules), "+")
	return title
}
