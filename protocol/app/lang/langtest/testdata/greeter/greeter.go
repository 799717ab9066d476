// Package greeter uses keys in each way that code does.
package greeter

import "zar/protocol/app/lang"

var words = map[string]lang.Key{"not a key": "Hello"}

func greet(p *lang.Printer) string {
	return p.Say("%s has %d "+"points", "not a key either", 2) + p.Say(words["not a key"])
}
