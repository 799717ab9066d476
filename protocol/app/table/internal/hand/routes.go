package hand

import (
	"slices"
	"strings"

	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// MaxRoutes is the most routes that are listed for one piece. Longer ones can still be played step by step.
const MaxRoutes = 1000

// Routes lists the ways on for the piece on a place, the shortest first: one for each board that it can bring about.
// The place is named by its label.
func (t *Turn) Routes(label string) ([]schema.Route, error) {
	mover := t.position.Turn()
	places := t.Board(mover).Places
	at := slices.IndexFunc(places, func(place schema.Place) bool {
		return strings.EqualFold(place.Label, label) && (place.Kind == schema.Point || strings.HasPrefix(place.ID, mover.String()))
	})
	if at < 0 {
		return nil, words.Refuse(schema.BadValue, "the board has no place %.20q", label)
	}
	ways := t.now().routes(places[at].ID)
	slices.SortStableFunc(ways, func(a, b []string) int { return len(a) - len(b) })
	routes := []schema.Route{}
	for _, way := range ways[:min(len(ways), MaxRoutes)] {
		route, now := schema.Route{}, t.now()
		for _, text := range way {
			next, step, err := now.play(text)
			if err != nil {
				return nil, err
			}
			now, route.To, route.Steps = next, step.To, append(route.Steps, step)
		}
		routes = append(routes, route)
	}
	return routes, nil
}
