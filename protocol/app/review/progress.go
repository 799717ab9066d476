package review

import (
	"fmt"
	"io"
	"path/filepath"
	"time"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// Meter shows how far a review is. On a terminal it keeps one line up to date;
// elsewhere it writes a line for each file, if there are several.
type Meter struct {
	Out      io.Writer
	Terminal bool
	Files    int

	drawn time.Time // zero while the line is clear
}

// Progress serves as [Options.Progress].
func (m *Meter) Progress(found record.Found, done, all int) {
	const width, interval = 20, 100 * time.Millisecond
	name := plaintext.FileName(found.Path)
	switch {
	case done == all && !m.Terminal && m.Files > 1 && found.Nth == 1:
		fmt.Fprintf(m.Out, "zar: file %d of %d: %s\n", found.File, m.Files, name)
	case done == all:
		m.Clear()
	case m.Terminal && time.Since(m.drawn) >= interval:
		m.drawn = time.Now()
		fmt.Fprintf(m.Out, "\r\x1b[K[%-*.*s] file %d of %d, move %d of %d  %.16s", width, width*done/all, "####################", found.File, m.Files, done, all, filepath.Base(name))
	}
}

// Clear takes the line away, so that other text can be written.
func (m *Meter) Clear() {
	if !m.drawn.IsZero() {
		m.drawn = time.Time{}
		fmt.Fprint(m.Out, "\r\x1b[K")
	}
}
