package terminal

import (
	"slices"
	"strings"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

func (a *app) settings() {
	heading := func(canvas *paint.Canvas) { titled(a.say("Settings"))(canvas) } // the language may change meanwhile
	a.menu(heading, "back", 0, a.whileInLobby(func() []item {
		settings := a.state.Profile.Settings
		toggle := func(name string, title lang.Key, about string, on bool) item {
			return item{title: a.say(title), value: a.onOrOff(on), about: about, turn: func(int) { a.do(schema.DoSet, name, onOff(!on)) }}
		}
		items := []item{
			{title: a.say("Name"), value: a.player(a.state.Profile), do: func() {
				if name, ok := a.ask(a.say("Your name:"), ""); ok {
					a.do(schema.DoSet, append([]string{"name"}, strings.Fields(name)...)...)
				}
			}},
			toggle("pips", "Pip counts", a.say("Show how far each side has to go."), settings.Pips),
			toggle("forced", "Forced moves", a.say("A turn with only one legal move plays itself."), settings.Forced),
		}
		for _, rule := range houseRules(settings.Rules) {
			items = append(items, toggle(rule.name, rule.title, a.say("A house rule, from the next match on. %s", rule.about), rule.on))
		}
		return append(items, a.languageItem())
	}))
}

// languageItem offers the languages that a terminal can write, which are those that run from the left.
func (a *app) languageItem() item {
	languages := []schema.Language{{Tag: "auto", Name: a.say("as the system")}}
	for _, language := range a.state.Lobby.Languages {
		if !language.RightToLeft {
			languages = append(languages, language)
		}
	}
	at := max(slices.IndexFunc(languages, func(l schema.Language) bool { return l.Tag == a.state.Profile.Settings.Language }), 0)
	return item{title: a.say("Language"), value: languages[at].Name, about: a.say("The translations are a model's."), turn: func(by int) {
		a.do(schema.DoSet, "language", languages[(at+by+len(languages))%len(languages)].Tag)
	}}
}

type houseRule struct {
	name         string
	title, about lang.Key
	on           bool
}

func houseRules(rules schema.Rules) []houseRule {
	return []houseRule{
		{"OpeningDice", "Opening dice", "Every game starts with one die each, and the higher plays those two.", rules.OpeningDice},
		{"TripleMars", "Triple mars", "A mars with the loser on the bar or in the winner's home scores 3.", rules.TripleMars},
		{"NoHitAndRun", "No hit and run", "A checker that hits in its own home may not move on in that turn.", rules.NoHitAndRun},
		{"Nackgammon", "Nackgammon", "In Tavla, each side starts with two more checkers back.", rules.Nackgammon},
	}
}
