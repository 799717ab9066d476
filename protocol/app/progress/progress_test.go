package progress

import (
	"strings"
	"testing"
)

func TestEachStyleWritesItsOwnForm(t *testing.T) {
	for style, want := range map[Style]string{
		Plain: "zar: [#####               ]\nzar: note\n",
		Live:  "\r[#####               ]\x1b[K\r\x1b[Kzar: note\n",
		Quiet: "zar: note\n",
	} {
		var out strings.Builder
		display := New(&out, style)
		display.Show(Bar(1, 4))
		display.Notice("note")
		display.Clear()
		if out.String() != want {
			t.Errorf("style %d wrote %q, want %q", style, out.String(), want)
		}
	}
}
