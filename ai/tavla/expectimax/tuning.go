package expectimax

import "zar/ai/search"

// tuning is the numbers of the search that options can change.
type tuning struct {
	filterWidth, truncation, searchError, cubeCorrection int
}

type knob struct {
	search.Parameter
	value *int
}

func (t *tuning) knobs() []knob {
	return []knob{
		{search.Parameter{Name: "FilterWidth", Help: "the width of the move filters, in percent", Default: 100, Min: 10, Max: 1000}, &t.filterWidth},
		{search.Parameter{Name: "Truncation", Help: "the turns of the rollouts that a search plays by itself; 0 searches deeper instead", Default: 6, Max: search.MaxTruncation}, &t.truncation},
		{search.Parameter{Name: "SearchError", Help: "how far depth 3 is taken to be off, against those rollouts, in thousandths", Default: 10, Min: 1, Max: 1000}, &t.searchError},
		{search.Parameter{Name: "CubeCorrection", Help: "1 adds the learnt correction to Janowski's formula", Default: 1, Max: 1}, &t.cubeCorrection},
	}
}

// Parameters returns the numbers of the search that can be tuned.
func Parameters() (parameters []search.Parameter) {
	for _, k := range new(tuning).knobs() {
		parameters = append(parameters, k.Parameter)
	}
	return parameters
}

func tuningOf(config search.Config) (t tuning) {
	for _, k := range t.knobs() {
		value, given := config.Parameters[k.Name]
		if *k.value = k.Default; given {
			*k.value = value
		}
	}
	return t
}
