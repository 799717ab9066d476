package record

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
)

// WriteSGF writes a Tavla match as gnubg's SGF.
func WriteSGF(out io.Writer, m *Match) error {
	if err := m.CheckSGF(); err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	for n, g := range m.Games {
		fmt.Fprintf(w, "(;FF[4]GM[6]CA[UTF-8]AP[zar:%d]MI[length:%d][game:%d][ws:%d][bs:%d]PW[%s]PB[%s]",
			Version, m.Rules.MatchLength, n, g.Score[game.P1], g.Score[game.P2],
			sgfText(plaintext.OneLine(m.Players[game.P1])), sgfText(plaintext.OneLine(m.Players[game.P2])))
		if n == 0 {
			writeSGFTags(w, m)
		}
		if rules := m.sgfRules(&g); rules != "" {
			fmt.Fprintf(w, "RU[%s]", rules)
		}
		if winner, won := g.Result.Winner(); won {
			fmt.Fprintf(w, "RE[%c+%d%s]", sgfColours[winner], g.Result.Points, map[bool]string{true: "R"}[g.Resigned()])
		}
		events := g.events(m.start())
		if len(events) > 0 && events[0].kind == setCube && !events[0].cube.Owned {
			fmt.Fprintf(w, "CV[%d]", events[0].cube.Value) // automatic doubles
			events = events[1:]
		}
		fmt.Fprint(w, sgfComment(g.Comment))
		for _, e := range events {
			comment := e.comment
			if e.thought != nil {
				comment = joinComments(formatThoughtNote(e.side, e.thought), comment)
			}
			fmt.Fprintf(w, "\n;%s%s%s", sgfNode(e), sgfAnalysis(e), sgfComment(comment))
		}
		fmt.Fprintln(w, ")")
	}
	return w.Flush()
}

// CheckSGF refuses a match of a game that SGF cannot hold.
func (m *Match) CheckSGF() error {
	if !isTavla(m.Game) {
		return fmt.Errorf("SGF cannot hold %s: choose another format", m.Game.Name())
	}
	return nil
}

// SGFRemarks tells where gnubg would score the match's SGF otherwise.
func (m *Match) SGFRemarks() []string { return m.misreadByGNUBG(false) }

func sgfText(text string) string { return strings.NewReplacer(`\`, `\\`, `]`, `\]`).Replace(text) }

// sgfComment is the property that holds a comment's lines, or "".
func sgfComment(comment string) string {
	if comment == "" {
		return ""
	}
	lines := strings.Split(comment, "\n")
	for n, line := range lines {
		lines[n] = plaintext.OneLine(line)
	}
	return "C[" + sgfText(strings.Join(lines, "\n")) + "]"
}

func writeSGFTags(w io.Writer, m *Match) {
	others := slices.DeleteFunc(slices.Concat(m.ownTags(), m.Tags), func(tag Tag) bool { return tag == Tag{"Crawford", "On"} })
	for _, pair := range sgfTags() {
		value := m.Tag(pair[1])
		if pair[0] == "DT" {
			value = strings.ReplaceAll(value, ".", "-")
		}
		if value != "" {
			fmt.Fprintf(w, "%s[%s]", pair[0], sgfText(plaintext.OneLine(value)))
		}
		others = slices.DeleteFunc(others, func(tag Tag) bool { return strings.EqualFold(tag.Name, pair[1]) })
	}
	var comment strings.Builder
	for _, tag := range others {
		comment.WriteString(formatTag(tag) + "\n")
	}
	fmt.Fprintf(w, "GC[%s]", sgfText(comment.String()))
}

func (m *Match) sgfRules(g *Game) string {
	var rules []string
	if !m.hadCube() {
		rules = append(rules, "NoCube")
	}
	if m.Rules.MatchLength > 0 && (m.hadCube() && !m.Rules.NoCrawford || !m.hadCube() && m.Tag("Crawford") == "On") {
		if rules = append(rules, "Crawford"); g.crawford {
			rules = append(rules, "CrawfordGame")
		}
	}
	if m.stakes().Jacoby {
		rules = append(rules, "Jacoby")
	}
	if m.Rules.Nackgammon {
		rules = append(rules, "Nackgammon")
	}
	return strings.Join(rules, ":")
}

func sgfNode(e event) string {
	colour := sgfColours[e.side : e.side+1]
	switch e.kind {
	case play:
		return colour + "[" + e.position.Roll().String() + sgfSteps(e.side, e.steps) + "]"
	case unknown:
		if roll := e.position.Roll(); !roll.IsZero() {
			return fmt.Sprintf("PL[%s]DI[%s]", colour, roll)
		}
		return "PL[" + colour + "]"
	case setUp:
		text := "PL[" + colour + "]AE[a:y]"
		for side := range game.P2 + 1 {
			text += "A" + sgfColours[side:side+1]
			checkers := e.position.Checkers(side)
			for place := 1; place <= tavla.Bar; place++ {
				text += strings.Repeat("["+string(rune(sgfLetter(side, place)))+"]", int(checkers[place]))
			}
		}
		return text
	case setCube:
		owner := "c"
		if e.cube.Owned {
			owner = strings.ToLower(sgfColours[e.cube.Owner : e.cube.Owner+1])
		}
		return fmt.Sprintf("CV[%d]\n;CP[%s]", e.cube.Value, owner)
	default:
		return colour + "[" + [...]string{double: "double", take: "take", drop: "drop"}[e.kind] + "]"
	}
}

func sgfSteps(side game.Side, play tavla.Play) string {
	var text []byte
	for _, step := range play[:play.Len()] {
		text = append(text, sgfLetter(side, int(step.From)), sgfLetter(side, int(step.To)))
	}
	return string(text)
}

// sgfLetter is the reverse of sgfPlace.
func sgfLetter(side game.Side, place int) byte {
	switch {
	case place == tavla.Off:
		return 'z'
	case side == game.P2 && place != tavla.Bar:
		place = tavla.Bar - place
	}
	return byte('a' + place - 1)
}
