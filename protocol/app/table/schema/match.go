package schema

// Mode tells the two matches apart that can be in hand at once.
type Mode string

// The modes.
const (
	Quick       Mode = "quick"
	Coffeehouse Mode = "coffeehouse"
)

// Match is the match on the table.
type Match struct {
	Mode Mode   `json:"mode"`
	Game string `json:"game"`
	// Length is the number of points that wins.
	Length int     `json:"length"`
	Rules  Rules   `json:"rules"`
	Seats  [2]Seat `json:"seats"`
	// RulesName names the game with its house rules, like "backgammon+Cube".
	RulesName string `json:"rules_name"`
	// Bottom is the side to draw light and at the bottom.
	Bottom Side   `json:"bottom"`
	Score  [2]int `json:"score"`
	// Number is the game on the board, from 1.
	Number int `json:"number"`
	// Ending tells how the game or match ended, in the phases GameOver and Over.
	Ending *Ending `json:"ending,omitempty"`
	// Dice is set in a match that uses dice, if only to draw the starter.
	Dice *Receipt `json:"dice,omitempty"`
	// Name is set in a named quick match.
	Name string `json:"name,omitempty"`
	// Position is the position before the steps in hand, as the engine and "new position" take it. XGID is the same in Tavla.
	Position string `json:"position"`
	XGID     string `json:"xgid,omitempty"`
	// Start is this game's first position, and Moves are its turns since.
	Start string   `json:"start"`
	Moves []Played `json:"moves"`
	// Cube is set in a match with the cube.
	Cube *Cube `json:"cube,omitempty"`
	// Offer is what waits for an answer.
	Offer *Proposal `json:"offer,omitempty"`
	// Aids mark a match that was played with help. Its dice are never verified.
	Aids []Aid `json:"aids,omitempty"`
	// Tutor tells that the tutor is on.
	Tutor bool `json:"tutor,omitempty"`
	// AsksDice tells that "roll" or "next" must now be given two dice, like "roll 6 5".
	AsksDice bool `json:"asks_dice,omitempty"`
	// Concede is what the command "concede" would cost now, before the cube: 1, 2 or 3.
	Concede int `json:"concede,omitempty"`
}

// Played is one turn of a game, or one cube action.
type Played struct {
	Side Side `json:"side"`
	// Move is the token, and Text the same for people, without the dice.
	Move string `json:"move"`
	Text string `json:"text"`
	Dice []int  `json:"dice,omitempty"`
}

// Cube is the doubling cube.
type Cube struct {
	// Value is what a plain win scores. While a double is offered, it is the value before the double.
	Value int `json:"value"`
	// Owner is empty while the cube is in the middle.
	Owner    Side `json:"owner,omitempty"`
	Offered  bool `json:"offered,omitempty"`
	Crawford bool `json:"crawford,omitempty"`
}

// Proposal is an offer that Side has made.
type Proposal struct {
	Kind ProposalKind `json:"kind"`
	Side Side         `json:"side"`
	// Points is the cube's value if a double is taken, or what a conceded game would score.
	Points int `json:"points,omitempty"`
}

// ProposalKind is what is offered.
type ProposalKind string

// The offers. A double is answered with "take" or "drop", and the others with "accept" or "decline".
const (
	DoubleProposal  ProposalKind = "double"
	DrawProposal    ProposalKind = "draw"
	ConcedeProposal ProposalKind = "concede"
)

// Aid is a kind of help that only a quick match may have.
type Aid string

// The aids.
const (
	TakebackAid Aid = "takeback"
	TutorAid    Aid = "tutor"
	SeededAid   Aid = "seeded_dice"
	EnteredAid  Aid = "entered_dice"
)

// Rules are the house rules of Tavla.
type Rules struct {
	OpeningDice bool `json:"opening_dice"`
	TripleMars  bool `json:"triple_mars"`
	NoHitAndRun bool `json:"no_hit_and_run"`
	Nackgammon  bool `json:"nackgammon,omitempty"`
}

// Seat is one of the two players.
type Seat struct {
	Side Side   `json:"side"`
	Name string `json:"name"`
	// Level is the computer's level, or "human".
	Level string `json:"level"`
	// Hints is how many more times the seat may ask for the master's move.
	Hints int `json:"hints"`
}

// Human is the level of a seat that a person takes.
const Human = "human"

// Ending tells how a game or a match ended.
type Ending struct {
	// Winner is empty after a draw.
	Winner Side `json:"winner,omitempty"`
	// Points is what the last game scored.
	Points int    `json:"points"`
	Reason Reason `json:"reason"`
	Text   string `json:"text"`
}

// Reason is the kind of an ending.
type Reason string

// The reasons.
const (
	Won        Reason = "win"
	Mars       Reason = "mars"
	TripleMars Reason = "triple_mars"
	Drawn      Reason = "draw"
	Resigned   Reason = "resigned"
	Conceded   Reason = "conceded" // one game was given up
	Dropped    Reason = "dropped"
	Agreed     Reason = "agreed" // a draw by agreement
)

// Receipt is what lets anyone check a match's dice. Secret and Rolls are
// left out until the match is over.
type Receipt struct {
	Hash   string `json:"hash"`
	Words  string `json:"words"`
	Secret string `json:"secret,omitempty"`
	// Rolls are all rolls and throws for the start, each as it fell, like "2-6".
	Rolls []string `json:"rolls,omitempty"`
	// Aids are those of the match. With any, the secret is never shown.
	Aids []Aid `json:"aids,omitempty"`
}
