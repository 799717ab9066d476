package options

import (
	"maps"
	"strconv"

	"zar/ai"
	"zar/engine/game"
)

// Parameters returns a spin for each parameter of a game's search, which only those who tune it set.
// Games that name a parameter alike share its value, and each keeps its own default.
func Parameters(g game.Game) []Option {
	var spins []Option
	for _, parameter := range ai.Parameters(g) {
		spins = append(spins, parameterOption(parameter))
	}
	return spins
}

func showTuning() Option {
	option := check(ShowTuning, "in answer to ugi, list the parameters of the game's search too", func(s *Settings) *bool { return &s.ShowTuning })
	option.Tuning = true
	return option
}

// parameterOption can be set under any game, since a GUI sends all options in any order.
func parameterOption(declared ai.Parameter) Option {
	return Option{
		Name: declared.Name, Help: declared.Help, Kind: Spin, Min: declared.Min, Max: declared.Max, Tuning: true,
		get: func(s *Settings) string {
			if value, set := s.tuning[declared.Name]; set {
				return strconv.Itoa(value)
			}
			return strconv.Itoa(parameterIn(s.Game, declared).Default)
		},
		set: func(s *Settings, value string) error {
			parameter := parameterIn(s.Game, declared)
			n, err := ParseInt(value, parameter.Min, parameter.Max)
			if err != nil {
				return err
			}
			tuning := make(map[string]int, len(s.tuning)+1)
			maps.Copy(tuning, s.tuning)
			tuning[declared.Name] = n
			s.tuning = tuning
			return nil
		},
	}
}

// parameterIn returns the game's own form of a parameter, or the parameter itself if the game lacks it.
func parameterIn(g game.Game, parameter ai.Parameter) ai.Parameter {
	for _, own := range ai.Parameters(g) {
		if own.Name == parameter.Name {
			return own
		}
	}
	return parameter
}

// parameters returns the parameters of the current game that were set.
func (s Settings) parameters() map[string]int {
	values := maps.Clone(s.Config.Parameters)
	if len(s.tuning) == 0 {
		return values // listing a game's parameters costs as much as a search to depth 1
	}
	for _, parameter := range ai.Parameters(s.Game) {
		if value, set := s.tuning[parameter.Name]; set {
			if values == nil {
				values = map[string]int{}
			}
			values[parameter.Name] = value
		}
	}
	return values
}
