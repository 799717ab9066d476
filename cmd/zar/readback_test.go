package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// printed runs a command line in this process, and returns its standard output.
func printed(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, messages strings.Builder
	if status := run(t.Context(), console{in: strings.NewReader(input), out: &out, err: &messages}, args); status != exitOK {
		t.Fatalf("zar %s: status %d: %s%s", strings.Join(args, " "), status, out.String(), messages.String())
	}
	return out.String()
}

var (
	printedID   = regexp.MustCompile(`'?[A-Za-z0-9+/]{14}:[A-Za-z0-9+/]{12}(:[A-Za-z0-9+]+)?`)
	echoedInput = regexp.MustCompile(`"input":"[^"]*"`)
)

// checkReadsBack reads the positions that a text has, with no flag about rules.
func checkReadsBack(t *testing.T, command, text, rules string) {
	t.Helper()
	const most = 25
	ids := printedID.FindAllString(echoedInput.ReplaceAllString(text, ""), most)
	if len(ids) == 0 {
		t.Fatalf("%s prints no position under %s:\n%s", command, rules, text)
	}
	for _, id := range ids {
		var answer struct{ Position, Rules string }
		if err := json.Unmarshal([]byte(printed(t, "", "moves", "--json", id)), &answer); err != nil {
			t.Fatal(err)
		}
		if answer.Position != strings.TrimPrefix(id, "'") || answer.Rules != rules {
			t.Fatalf("%s prints %s under %s, which reads back as %+v", command, id, rules, answer)
		}
	}
}

// playedOn returns a position with dice, some random turns and cube actions into a game.
func playedOn(t *testing.T, rules game.Rules, random *rand.Rand) game.Position {
	position, err := tavla.Game{}.Start(game.Setup{Rules: rules, Score: [2]int{random.IntN(3), random.IntN(3)}})
	if err != nil {
		t.Fatal(err)
	}
	for turns := random.IntN(12); ; turns-- {
		if len(game.Decisions(position)) > 0 && random.IntN(10) == 0 {
			position = position.Play(game.Double).Play(game.Take)
		}
		position = position.(game.Diced).WithRoll(dice.Nth(random.UintN(36)))
		if turns == 0 {
			return position
		}
		moves := slices.Collect(position.Moves())
		position = position.Play(moves[random.IntN(len(moves))])
	}
}

// everySetOfRules returns each set of rules that are in force, for points and in a match.
func everySetOfRules() (all []game.Rules) {
	for set := range 1 << 8 {
		rules := game.Rules{MatchLength: 5 * (set >> 7)}
		for n, rule := range rules.HouseRules() {
			*rule.On = set>>n&1 != 0
		}
		if rules == rules.InForce() {
			all = append(all, rules)
		}
	}
	return all
}

func optionFlags(rules game.Rules) []string {
	flags := []string{fmt.Sprint("--option=MatchLength=", rules.MatchLength), fmt.Sprint("--option=Crawford=", !rules.NoCrawford)}
	for _, rule := range rules.HouseRules() {
		if rule.On != &rules.NoCrawford {
			flags = append(flags, fmt.Sprint("--option=", rule.Name, "=", *rule.On))
		}
	}
	return flags
}

func TestWhateverPositionZarPrintsReadsBackAsTheSameGame(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 1))
	for _, rules := range everySetOfRules() {
		name, position := tavla.Tavla.RulesName(rules), playedOn(t, rules, random)
		for _, command := range []string{"analyze --depth 1 --top 3", "analyze --depth 1 --json", "moves", "moves --json", "show"} {
			output := printed(t, "", append(strings.Fields(command), "--rules", name, position.String())...)
			checkReadsBack(t, command, output, name)
		}
		wire := printed(t, "position fen "+position.String()+"\nquery fen\nd\n", optionFlags(rules)...)
		checkReadsBack(t, "the wire", wire, name)

		want := fmt.Sprintf(`"position":%q`, game.Notation(position))
		for _, command := range []string{"analyze --depth 1", "show"} {
			whole := printed(t, "", append(strings.Fields(command), game.Notation(position))...)
			answer := printed(t, whole, "analyze", "--depth", "1", "--json")
			if strings.Count(answer, "\n") != 1 || !strings.Contains(answer, want) {
				t.Fatalf("all that %s prints of %s is read as %s", command, game.Notation(position), answer)
			}
		}
	}
}

func TestThePositionsOfAMatchReadBackAsTheSameGame(t *testing.T) {
	t.Setenv("ZAR_HOME", t.TempDir())
	all := everySetOfRules()
	rand.New(rand.NewPCG(23, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	for _, rules := range append(all[:6], game.Rules{MatchLength: 1}, tavla.Backgammon()) {
		name, record := tavla.Tavla.RulesName(rules), filepath.Join(t.TempDir(), "games.jsonl")
		rules.MatchLength = min(rules.MatchLength, 3)
		match := strings.Fields("match --no-luck --games 2 --seed 1 --engine name=Ada --engine name=Bora --each cmd=zar,depth=1,option.Level=easy --out")
		printed(t, "", slices.Concat(match, []string{record}, optionFlags(rules))...)
		games, err := os.ReadFile(record)
		if err != nil {
			t.Fatal(err)
		}
		for _, command := range []string{"convert --to positions --cube", "review --depth 1", "review --depth 1 --json", "review --depth 1 --html", "study --player Ada --depth 1 --json -"} {
			output := strings.ReplaceAll(printed(t, string(games), strings.Fields(command)...), "&#43;", "+")
			checkReadsBack(t, command, output, name)
		}
	}
}
