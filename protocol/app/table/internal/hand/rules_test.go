package hand

import (
	"os"
	"regexp"
	"testing"

	"zar/engine/pieces"
	"zar/engine/tavla"
)

func TestEveryRuleHasASentenceToTranslate(t *testing.T) {
	for file, has := range map[string]func(string) bool{
		"tavla/rule.go":  func(rule string) bool { return tavlaRules[tavla.Rule(rule)] != "" },
		"pieces/rule.go": func(rule string) bool { return tzaarRules[pieces.Rule(rule)] != "" },
	} {
		source, err := os.ReadFile("../../../../../engine/" + file)
		rules := regexp.MustCompile(`Rule = "(\w+)"`).FindAllStringSubmatch(string(source), -1)
		if len(rules) == 0 {
			t.Fatalf("%s has no rules: %v", file, err)
		}
		for _, rule := range rules {
			if !has(rule[1]) {
				t.Errorf("the rule %s of %s has no sentence", rule[1], file)
			}
		}
	}
}
