package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

// The choices of the command "new" that the form treats apart.
const (
	gameChoice     = "game"
	positionChoice = "position"
	nameChoice     = "name"
)

// form is a quick match being chosen.
type form struct {
	*app
	// chosen holds what the person has picked or typed, by the names that "new" takes.
	chosen map[string]string
	// words and items are built anew after every key.
	words []string
	items []item
}

// newGame is the form for a quick match. It starts at the first game that suits, and at a level.
func (a *app) newGame(suits func(schema.Offer) bool, level string) {
	games := a.state.Lobby.Games
	f := &form{app: a, chosen: map[string]string{gameChoice: games[max(slices.IndexFunc(games, suits), 0)].Game, "level": level}}
	a.menu(titled(a.say("A new game")), "back", 0, a.whileInLobby(f.build))
}

func (f *form) start() { f.begin(f.words) }

func (f *form) build() []item {
	f.words, f.items = command(schema.DoNew), []item{{title: f.say("Start"), do: f.start}}
	var games []string
	var offer schema.Offer
	for _, other := range f.state.Lobby.Games {
		if games = append(games, other.Game); other.Game == f.chosen[gameChoice] {
			offer = other
		}
	}
	labelled := func(value string) schema.Label { return cmp.Or(offer.Labels[value], schema.Label{Name: value}) }
	f.pick(gameChoice, "Game", games, labelled)
	f.pick("level", "Opponent", offer.Levels, labelled)
	f.stakes(offer)
	if f.chosen[positionChoice] != "" {
		f.pick("starter", "Who starts", []string{"you", "opponent"}, f.label)
	} else {
		f.pick("starter", "Who starts", offer.Starters, labelled)
		f.pick("setup", "Set-up", offer.Setups, labelled)
	}
	f.pick("tutor", "Tutor", []string{"off", "on"}, f.switchLabel("Warns of a bad move before it counts. The match is then marked as aided."))
	if offer.Dice {
		f.pick("dice", "Dice", []string{"fair", "entered"}, f.label)
	}
	if !offer.Dice || f.chosen["dice"] != "entered" {
		f.typed("seed", "Seed", "A word from which all dice and the computer's choices follow. The match is then marked as aided.")
	}
	f.typed(nameChoice, "Name of the match", "One word. Several matches with names can be in hand at once.")
	f.typed(positionChoice, "Position", "Start from a position, in any notation of the game, such as an XGID.")
	return f.items
}

// stakes offers the length and the cube. A position may bring its own, which the empty value leaves alone.
func (f *form) stakes(offer schema.Offer) {
	var lengths, cubes []string
	if f.chosen[positionChoice] != "" {
		lengths, cubes = []string{""}, []string{""}
	} else if f.chosen["length"] == "" {
		defer delete(f.chosen, "length")
		f.chosen["length"] = "3"
	}
	for length := 1; length <= offer.MaxLength; length++ {
		lengths = append(lengths, strconv.Itoa(length))
	}
	if offer.MaxLength > 0 {
		f.pick("length", "Match to", lengths, f.label)
	}
	if offer.Cube {
		f.pick("Cube", "Doubling cube", append(cubes, "off", "on"), f.switchLabel("Either side may offer to double the stakes, and the other takes or drops."))
	}
}

// label words the values for which the table has no label.
func (f *form) label(value string) schema.Label {
	switch value {
	case "":
		return schema.Label{Name: f.say("as in the position")}
	case "on", "off":
		return schema.Label{Name: f.onOrOff(value == "on")}
	case "you":
		return schema.Label{Name: f.say("you")}
	case "opponent":
		return schema.Label{Name: f.say("the opponent")}
	case "fair":
		return schema.Label{Name: f.say("rolled by the table"), About: f.say("You can check them after the match.")}
	case "entered":
		return schema.Label{Name: f.say("typed in"), About: f.say("For play beside a real board. The match is then marked as aided.")}
	}
	return schema.Label{Name: value}
}

func (f *form) switchLabel(about lang.Key) func(string) schema.Label {
	return func(value string) schema.Label { return schema.Label{Name: f.label(value).Name, About: f.say(about)} }
}

// pick adds a line whose value the arrows change, if it has any values.
func (f *form) pick(name string, title lang.Key, values []string, label func(value string) schema.Label) {
	if len(values) == 0 {
		return
	}
	at := max(slices.Index(values, f.chosen[name]), 0)
	if values[at] != "" {
		f.words = append(f.words, name, values[at])
	}
	shown := label(values[at])
	f.items = append(f.items, item{title: f.say(title), value: shown.Name, about: shown.About, do: f.start, turn: func(by int) {
		f.chosen[name] = values[(at+by+len(values))%len(values)]
	}})
}

// typed adds a line whose value is typed, and may be left empty.
func (f *form) typed(name string, title, about lang.Key) {
	if text := f.chosen[name]; text != "" {
		f.words = append(append(f.words, name), strings.Fields(text)...)
	}
	f.items = append(f.items, item{title: f.say(title), value: cmp.Or(f.chosen[name], "-"), about: f.say(about), do: func() {
		if text, ok := f.ask(f.say(title)+":", f.chosen[name]); ok {
			f.chosen[name] = strings.TrimSpace(text)
		}
	}})
}
