package arena

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

// Wish is an option to tune, as the user gave it. A number that was left out is NaN.
type Wish struct {
	name                  string
	start, min, max, step float64
	// fractions tells that a start or a bound was written with a decimal point.
	fractions bool
}

// ParseWishes reads the options to tune, each written like "Margin" or "Margin=120,min=0,max=400,step=30".
func ParseWishes(specs []string) ([]Wish, error) {
	if len(specs) == 0 || len(specs) > ledger.MaxParameters {
		return nil, fmt.Errorf("name 1 to %d options to tune, each with --param", ledger.MaxParameters)
	}
	var wishes []Wish
	for _, spec := range specs {
		wish, err := parseWish(spec)
		if err == nil && slices.ContainsFunc(wishes, func(w Wish) bool { return strings.EqualFold(w.name, wish.name) }) {
			err = errors.New("it is named twice")
		}
		if err != nil {
			return nil, fmt.Errorf("--param %.40q: %w", spec, err)
		}
		wishes = append(wishes, wish)
	}
	return wishes, nil
}

func parseWish(spec string) (Wish, error) {
	w := Wish{start: math.NaN(), min: math.NaN(), max: math.NaN(), step: math.NaN()}
	if name, rest, _ := strings.Cut(spec, ","); !strings.Contains(name, "=") {
		spec = name + "=," + rest
	}
	named := false
	err := eachSetting(spec, func(key, value string) (err error) {
		field := map[string]*float64{"start": &w.start, "min": &w.min, "max": &w.max, "step": &w.step}[key]
		if !named {
			if w.name, field, named = key, &w.start, true; value == "" {
				return nil
			}
		}
		if field == nil {
			return errors.New("no such key: after NAME or NAME=START come min, max and step")
		}
		if *field, err = strconv.ParseFloat(value, 64); err != nil || !(math.Abs(*field) <= ledger.MaxValue) {
			return fmt.Errorf("%.40q is not a number within ±%g", value, ledger.MaxValue)
		}
		w.fractions = w.fractions || field != &w.step && (strings.Contains(value, ".") || *field != math.Trunc(*field))
		return nil
	})
	switch {
	case err != nil:
		return w, err
	case w.name == "":
		return w, errors.New("it needs the option's name")
	case IsTerm(w.name):
		return w, errors.New("that is a rule of the game")
	}
	return w, nil
}

// resolve fills in what the user left out from the engine's settings, and else from what the engine declares.
func (w Wish) resolve(engine *peer.Engine) (ledger.Parameter, error) {
	offer, listed := engine.Offers.Find(w.name)
	if !listed {
		offer = peer.NewOffer(w.name)
	}
	for _, option := range engine.Config.Engine.Options {
		if strings.EqualFold(option.Name, w.name) {
			offer.Default = option.Value
		}
	}
	usual, err := strconv.ParseFloat(offer.Default, 64)
	if err != nil {
		usual = math.NaN()
	}
	p := ledger.Parameter{Name: offer.Name, Start: given(w.start, usual), Min: given(w.min, offer.Min), Max: given(w.max, offer.Max)}
	p.Whole = offer.Whole || !w.fractions && !strings.Contains(offer.Default, ".")
	if p.Step = (p.Max - p.Min) / 10; p.Whole {
		p.Step = max(p.Step, 0.5)
	}
	p.Step = given(w.step, p.Step)
	switch unknown := math.IsNaN(p.Start) || math.IsInf(p.Max-p.Min, 0); {
	case unknown && !listed:
		err = fmt.Errorf("the engine lists no such option: if it takes one all the same, write %s=START,min=A,max=B", w.name)
	case unknown:
		err = fmt.Errorf("the engine declares no number and range for it: write %s=START,min=A,max=B", w.name)
	case p.Min < offer.Min || p.Max > offer.Max:
		err = fmt.Errorf("the engine declares that it is from %g to %g", offer.Min, offer.Max)
	default:
		err = p.Check()
	}
	if err != nil {
		return p, peer.Unfitf("--param %s: %w", w.name, err)
	}
	if !listed {
		engine.Warnf("lists no option %s", w.name)
	}
	return p, nil
}

func given(wish, otherwise float64) float64 {
	if math.IsNaN(wish) {
		return otherwise
	}
	return wish
}
