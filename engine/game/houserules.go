package game

// HouseRule is one of the [Rules] that is either on or off.
type HouseRule struct {
	// Name is the word for it after a plus, as in "tavla+TripleMars".
	Name string
	On   *bool
}

// HouseRules lists the rules that are either on or off, in the order in which they are named.
func (r *Rules) HouseRules() [8]HouseRule {
	return [...]HouseRule{
		{"OpeningDice", &r.OpeningDice},
		{"TripleMars", &r.TripleMars},
		{"NoHitAndRun", &r.NoHitAndRun},
		{"Nackgammon", &r.Nackgammon},
		{"Cube", &r.Cube},
		{"Jacoby", &r.Jacoby},
		{"Beaver", &r.Beaver},
		{"NoCrawford", &r.NoCrawford},
	}
}

// Notated is a position whose [Position.String] leaves out some of its rules.
type Notated interface {
	Position
	// Notation is String, and then ":RULES" if it would be read under other rules without.
	Notation() string
}

// Notation writes a position so that it reads back as the same game. It is what to show to people
// and to scripts. [Position.String] is for other engines, and for files that have the rules beside it.
func Notation(position Position) string {
	if notated, ok := position.(Notated); ok {
		return notated.Notation()
	}
	return position.String()
}
