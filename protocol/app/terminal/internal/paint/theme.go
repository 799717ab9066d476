package paint

import "github.com/gdamore/tcell/v2"

// The colours, from the 256 that nearly every terminal has.
const (
	walnut    = tcell.Color52
	wood      = tcell.Color137
	darkWood  = tcell.Color95
	engraving = tcell.Color58
	paleWood  = tcell.Color180
	redWood   = tcell.Color131
	ivory     = tcell.Color231
	ebony     = tcell.Color233
	ivoryRim  = tcell.Color240
	ebonyRim  = tcell.Color246
	grey      = tcell.Color244
	gold      = tcell.Color220
	green     = tcell.Color34
	paleGreen = tcell.Color114
	blue      = tcell.Color33
	violet    = tcell.Color129
	amber     = tcell.Color172
	alarm     = tcell.Color167
)

// Plain is the style of ordinary text, in the terminal's own colours.
func Plain() tcell.Style { return tcell.StyleDefault }

// Strong is the style of names and of what is asked for now.
func Strong() tcell.Style { return Plain().Bold(true) }

// Faint is the style of what is past or cannot be chosen.
func Faint() tcell.Style { return Plain().Foreground(grey) }

// Accent is the style of headings and keys.
func Accent() tcell.Style { return Strong().Foreground(amber) }

// Alarm is the style of a refusal.
func Alarm() tcell.Style { return Strong().Foreground(alarm) }

// Chosen is the style of the line that the cursor is on.
func Chosen() tcell.Style { return Accent().Reverse(true) }

func ink(foreground, background tcell.Color) tcell.Style {
	return Plain().Foreground(foreground).Background(background)
}
