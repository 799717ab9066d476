package study

import (
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"io"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/view"
	"zar/protocol/format/draw"
)

// ankiHeader tells Anki the columns: a GUID, the front, the back and the tags.
const ankiHeader = "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n"

// ankiStyle is the little that a card needs of the pages' style, on a light or a dark background.
const ankiStyle = `<style>.zar svg{max-width:100%;height:auto;max-height:70vh}.zar{font-size:16px}.zar p{margin:6px 0}` +
	`.zar table{margin:auto;border-spacing:1.2vw 2px;font-size:min(14px,2.6vw)}.zar dl{margin:8px}.zar dd{margin:0;font-weight:bold}` +
	`.zar .mark{margin-left:1em}.zar .red{color:#e0503f}.zar .blue{color:#3b84e8}.zar code{display:block;font-size:12px}</style>`

// ankiField keeps a field on one line, and keeps Anki from taking a name or a comment for
// a sound or for LaTeX. It leaves the style alone, which has none of these characters.
var ankiField = strings.NewReplacer("\n", "<br>", "[", "&#91;", `\`, "&#92;&#8288;")

// writeAnki writes a card for each mistake. A position has the same GUID in every export, so importing again updates its card.
func (all profiles) writeAnki(out io.Writer) error {
	if _, err := io.WriteString(out, ankiHeader); err != nil {
		return err
	}
	rows := csv.NewWriter(out)
	rows.Comma = '\t'
	met := map[game.Position]bool{}
	for _, p := range all {
		for _, m := range p.worst {
			if met[m.Position] {
				continue
			}
			met[m.Position] = true
			if err := rows.Write(p.ankiRow(m)); err != nil {
				return err
			}
		}
	}
	rows.Flush()
	return rows.Error()
}

func (p *profile) ankiRow(m mistake) []string {
	v, card := wording.English(), p.card(m)
	board := func(figure draw.Figure) view.HTML {
		if !draw.HasPicture(m.Position) {
			return view.E("pre", view.Text(draw.Text(m.Position)))
		}
		return view.HTML(figure.Alone())
	}
	task := v.Task(m.Position)
	if m.Resigned != nil {
		task = "Resign or play on?"
	}
	front := view.E("div.zar", view.HTML(ankiStyle), board(draw.Figure{Position: m.Position, Bottom: card.Bottom}), view.E("p", view.E("b", view.Text(task))))
	back := view.E("div.zar", view.HTML(ankiStyle), view.If(m.Cube == nil && m.Resigned == nil, board(card.Figure())), card.Explanation(v))
	tags := []string{"zar", p.game.Name(), strings.ReplaceAll(ai.KindOf(m.Position).Name, " ", "-")}
	if m.Cube != nil {
		tags = append(tags, cubeKind)
	}
	guid := sha256.Sum256([]byte(p.game.Name() + " " + game.Notation(m.Position)))
	return []string{fmt.Sprintf("zar-%x", guid[:8]), ankiField.Replace(string(front)), ankiField.Replace(string(back)), strings.Join(tags, " ")}
}
