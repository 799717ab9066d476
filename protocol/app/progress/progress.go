// Package progress shows how far a long job is, on standard error: on a terminal
// in one line that it rewrites, and elsewhere in a plain line now and then.
package progress

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// Style is how a [Display] shows progress.
type Style uint8

// The styles.
const (
	// Plain writes a line every half minute, for a log.
	Plain Style = iota
	// Live rewrites one line, for a terminal.
	Live
	// Quiet shows no progress. Notices are still written.
	Quiet
)

// Display is the progress of one job. It serves one goroutine at a time.
type Display struct {
	out   io.Writer
	style Style
	shown time.Time
	drawn bool // a live line is on the screen
}

// New returns a display that has shown nothing yet.
func New(out io.Writer, style Style) *Display {
	return &Display{out: out, style: style, shown: time.Now()}
}

// Style returns the display's style.
func (d *Display) Style() Style { return d.style }

// Update shows a line if one is due. It calls line only then, so that may be costly.
func (d *Display) Update(line func() string) {
	every := 30 * time.Second
	if d.style == Live {
		every = 150 * time.Millisecond
	}
	if d.style != Quiet && time.Since(d.shown) >= every {
		d.Show(line())
	}
}

// Show shows a line of progress now.
func (d *Display) Show(line string) {
	d.shown = time.Now()
	switch d.style {
	case Plain:
		d.Notice(line)
	case Live:
		d.drawn = true
		d.write("\r" + d.fit(line) + "\x1b[K")
	}
}

// Notice writes a line that stays.
func (d *Display) Notice(line string) {
	d.Clear()
	d.write("zar: " + line + "\n")
}

// Clear takes a live line away, so that other text can be written.
func (d *Display) Clear() {
	if d.drawn {
		d.drawn = false
		d.write("\r\x1b[K")
	}
}

func (d *Display) write(text string) {
	_, _ = io.WriteString(d.out, text) // there is nowhere left to report a failure
}

// fit cuts a line to the terminal's width, since one that wraps could not be rewritten.
func (d *Display) fit(line string) string {
	file, ok := d.out.(*os.File)
	if !ok {
		return line
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil || width < 2 {
		return line
	}
	for letters := uniseg.NewGraphemes(line); letters.Next(); {
		if width -= letters.Width(); width < 1 {
			end, _ := letters.Positions()
			return line[:end]
		}
	}
	return line
}

// Bar draws a share of the work, like "[#####               ]".
func Bar(done, all int64) string {
	const width = 20
	filled := min(max(width*done/max(all, 1), 0), width)
	return fmt.Sprintf("[%-*s]", width, strings.Repeat("#", int(filled)))
}
