package peer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"zar/protocol/format/ledger"
)

// Offer is an option as an engine lists it.
type Offer struct {
	Name, Default string
	// Min and Max bound a number. A bound that is not declared is infinite.
	Min, Max float64
	// Whole tells that it takes whole numbers only.
	Whole bool
	// Choices, if any, are all the values that it takes.
	Choices []string
	// Minor tells that by the engine's own word the option is no part of its identity.
	Minor bool
}

// NewOffer returns an option that takes any value.
func NewOffer(name string) Offer { return Offer{Name: name, Min: math.Inf(-1), Max: math.Inf(1)} }

// Has reports whether a value is one of the choices, in any letter case.
func (o Offer) Has(choice string) bool {
	return slices.ContainsFunc(o.Choices, func(c string) bool { return strings.EqualFold(c, choice) })
}

// Misfit says how a value lies outside what is declared, or is "".
func (o Offer) Misfit(value string) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case len(o.Choices) > 0 && !o.Has(value):
		return "one of " + strings.Join(o.Choices, ", ")
	case o.Whole && (err != nil || number != math.Trunc(number)):
		return "a whole number"
	case err == nil && (number < o.Min || number > o.Max):
		return "from " + strconv.FormatFloat(o.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(o.Max, 'f', -1, 64)
	}
	return ""
}

// Offers are an engine's options, by their names in lower case.
type Offers map[string]Offer

// Add takes in an option.
func (all Offers) Add(offer Offer) { all[strings.ToLower(offer.Name)] = offer }

// Find returns the option of that name, in any letter case.
func (all Offers) Find(name string) (Offer, bool) {
	offer, ok := all[strings.ToLower(name)]
	return offer, ok
}

// ParseOption reads what follows "option" in UCI's form: "name Hash type spin default 16 min 1 max 64".
func ParseOption(text string) Offer {
	name, details, _ := strings.Cut(strings.TrimPrefix(strings.Join(strings.Fields(text), " "), "name "), " type ")
	offer := NewOffer(name)
	keyword, words := "type", []string(nil)
	for word := range strings.FieldsSeq(details + " var") { // the last keyword ends the last value
		if word != "default" && word != "min" && word != "max" && word != "var" {
			words = append(words, word)
			continue
		}
		offer.declare(keyword, strings.Join(words, " "))
		keyword, words = word, nil
	}
	return offer
}

func (o *Offer) declare(keyword, value string) {
	number, err := strconv.ParseFloat(value, 64)
	isNumber := err == nil && !math.IsNaN(number)
	switch {
	case keyword == "type":
		o.Whole = value == "spin"
	case keyword == "default":
		o.Default = value
	case keyword == "var" && value != "":
		o.Choices = append(o.Choices, value)
	case keyword == "min" && isNumber:
		o.Min = number
	case keyword == "max" && isNumber:
		o.Max = number
	}
}

// Vet warns of each option that the engine does not list, or whose value lies outside what it declares.
// The noun is the protocol's word for an option.
func (e *Engine) Vet(noun string, options []ledger.Option) {
	for _, option := range options {
		if offer, ok := e.Offers.Find(option.Name); !ok {
			e.Warnf("lists no %s %s", noun, option.Name)
		} else if fit := offer.Misfit(option.Value); fit != "" {
			e.Warnf("declares that %s is %.200s, and is given %s", option.Name, fit, option.Value)
		}
	}
}

// setOption is UCI's line that sets an option.
func setOption(option ledger.Option) string {
	return "setoption name " + option.Name + " value " + option.Value
}
