// Package levels holds the players of Tavla and of long nardy that are weaker than the full engine:
// three levels, two baselines, and for Tavla the five masters of the coffeehouse.
//
// A [Level] asks the engine what each legal move is worth, and then adds its own
// taste for what a person sees at a glance: blots, gates, hits, a run for home.
// A master's taste is its style. A weak level also has moods: in each position
// it fixes on one idea and overrates it. So it plays too safe, hits loose or
// runs too early, and each of its mistakes has a reason that a person would give.
package levels
