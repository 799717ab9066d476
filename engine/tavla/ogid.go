package tavla

import (
	"fmt"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
)

// The fields of OpenGammon's OGID, between its colons. All but the first three may be empty or left out. Its White is p1.
const (
	ogWhite = iota
	ogBlack
	ogCube
	ogDice
	ogActed // the side that led to the position, or without a state the side on roll
	ogState
	ogWhiteScore
	ogBlackScore
	ogLength // with a C after it in the Crawford game
	ogMove
	ogCheckers
	ogFields
)

// ogPlaces names each checker's place: White's bar, Black's points 1 to 24, Black's bar, and off.
const ogPlaces = "0123456789abcdefghijklmnopq"

// cutOGID returns the text without its label, and whether it is meant as an OGID.
func cutOGID(text string) (string, bool) {
	id, labelled := cutLabel(text, "OGID")
	id = strings.ReplaceAll(id, "%3A", ":") // as in an address
	_, rest, _ := strings.Cut(id, ":")
	_, rest, _ = strings.Cut(rest, ":")
	cube, _, _ := strings.Cut(rest, ":")
	return id, labelled || len(cube) == len("N0N") && cube[0] > '9' && cube[1] >= '0' && cube[1] <= '9'
}

func parseOGID(id string, rules game.Rules) (Position, error) {
	position, err := decodeOGID(id, rules)
	if err != nil {
		return Position{}, fmt.Errorf("%.70q is not a valid OGID: %w", id, err)
	}
	return position, nil
}

func decodeOGID(id string, rules game.Rules) (Position, error) {
	if count := strings.Count(id, ":") + 1; count <= ogCube || count > ogFields {
		return Position{}, fmt.Errorf("it has %d fields, not %d to %d", count, ogCube+1, ogFields)
	}
	var fields [ogFields]string
	copy(fields[:], strings.Split(id, ":"))
	if count := fields[ogCheckers]; count != "" && count != strconv.Itoa(CheckersPerSide) {
		return Position{}, fmt.Errorf("its sides have %.20q checkers, not %d", count, CheckersPerSide)
	}
	white, whiteErr := decodeOGCheckers(fields[ogWhite], game.P1)
	black, blackErr := decodeOGCheckers(fields[ogBlack], game.P2)
	state := matchState{length: rules.MatchLength, jacoby: rules.Jacoby}
	for _, err := range [...]error{whiteErr, blackErr, state.readOGTurn(&fields), state.readOGCube(fields[ogCube]), state.readOGScore(&fields)} {
		if err != nil {
			return Position{}, err
		}
	}
	if state.turn == game.P2 {
		return state.position(Board{Mover: black, Opponent: white}, rules)
	}
	return state.position(Board{Mover: white, Opponent: black}, rules)
}

func decodeOGCheckers(text string, side game.Side) (Checkers, error) {
	checkers := Checkers{Off: CheckersPerSide}
	if len(text) > CheckersPerSide {
		return checkers, fmt.Errorf("a side has over %d checkers", CheckersPerSide)
	}
	for _, letter := range text {
		place := strings.IndexRune(ogPlaces, letter)
		switch {
		case place < 0:
			return checkers, fmt.Errorf("its board has the character %q", letter)
		case place > Bar:
			continue
		case side == game.P1:
			place = Bar - place
		}
		if place == Off {
			return checkers, fmt.Errorf("%q stands on the other side's bar", letter)
		}
		checkers[Off]--
		checkers[place]++
	}
	return checkers, nil
}

func (s *matchState) readOGTurn(fields *[ogFields]string) (err error) {
	// In the states "cube decision" and "doubled", any dice are those of the turn before.
	if roll := fields[ogDice]; roll != "" && roll != "00" && fields[ogState] != "C" && fields[ogState] != "D" {
		s.roll, err = dice.Parse(roll)
	}
	switch acted := fields[ogActed]; {
	case acted != "" && acted != "W" && acted != "B":
		return fmt.Errorf("its colour is %.20q, not W or B", acted)
	case fields[ogState] == "" && !strings.HasSuffix(fields[ogCube], "O"): // a side that has doubled is both
		s.turn = game.Side(oneIf(acted == "B"))
	case acted == "W" && (fields[ogState] != "IW" || !s.roll.IsZero()): // IW is the start, with White to roll
		s.turn = game.P2
	}
	return err
}

// readOGCube reads the owner, how often the cube was turned, and what was last done with it.
func (s *matchState) readOGCube(text string) error {
	if len(text) != len("N0N") || !strings.Contains("WBND?", text[:1]) || text[1] < '0' || text[1] > '9' || !strings.Contains("NOTP", text[2:]) {
		return fmt.Errorf("its cube is %.20q, not like N0N or W1O", text)
	}
	s.cube = game.Cube{Value: 1 << (text[1] - '0'), Owned: text[0] == 'W' || text[0] == 'B', Owner: game.Side(oneIf(text[0] == 'B'))}
	if text[0] == 'D' { // dead
		s.limit = s.cube.Value
	}
	switch text[2] {
	case 'O':
		s.cube.Offered, s.turn, s.roll = true, s.turn.Other(), dice.Roll{}
	case 'P':
		s.dropped, s.roll = true, dice.Roll{}
	}
	return nil
}

func (s *matchState) readOGScore(fields *[ogFields]string) error {
	length, suffix := fields[ogLength], ""
	if at := strings.IndexAny(length, "CLG"); at > 0 {
		length, suffix = length[:at], length[at:]
	}
	s.cube.Crawford = suffix == "C"
	numbers := [...]*int{&s.score[game.P1], &s.score[game.P2], &s.length}
	for n, text := range [...]string{fields[ogWhiteScore], fields[ogBlackScore], length} {
		number, err := strconv.Atoi(text)
		if err == nil {
			*numbers[n] = number
		} else if text != "" {
			return fmt.Errorf("its field %d is %.20q, not a number", ogWhiteScore+n+1, text)
		}
	}
	return nil
}
