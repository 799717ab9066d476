// Package masters holds the Tavla players that are weaker than the full engine:
// three levels, the five masters of the coffeehouse, and two baselines.
//
// A [Level] asks the engine what each legal move is worth, and then adds its own
// taste for what a person sees at a glance: blots, gates, hits, a run for home.
// A master's taste is its style. On top of that comes a mood, which in each
// position overrates some of those traits and underrates others. So a weak level
// plays too safe, hits loose or runs too early, and each of its moves has a reason.
package masters
