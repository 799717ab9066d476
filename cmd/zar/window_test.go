package main

import (
	"fmt"
	"html"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
)

// window is a terminal in which one command runs. It is a tmux server of its own, which ends with the test.
type window struct {
	t             *testing.T
	socket        string
	width, height int
}

const exitMark = "[exit status "

func openWindow(t *testing.T, folder, command string, width, height int) *window {
	w := &window{t: t, socket: filepath.Join(t.TempDir(), "s"), width: width, height: height}
	script := "export TERM=xterm-256color LANGUAGE=en LC_ALL=C.UTF-8; unset COLORTERM NO_COLOR\n" +
		command + "\necho \"" + exitMark + "$?]\"; cat"
	w.tmux("new-session", "-d", "-c", folder, "-x", strconv.Itoa(width), "-y", strconv.Itoa(height), "sh", "-c", script)
	t.Cleanup(func() { w.tmux("kill-server") })
	return w
}

func (w *window) tmux(args ...string) string {
	output, err := exec.Command("tmux", append([]string{"-u", "-f", "/dev/null", "-S", w.socket}, args...)...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("tmux %s: %v\n%s", args[0], err, output)
	}
	return string(output)
}

func (w *window) press(keys ...string) {
	w.tmux(append([]string{"send-keys"}, keys...)...)
}

// await returns the window's text, once that holds the words and has come to rest.
func (w *window) await(words string) string {
	deadline := time.Now().Add(2 * time.Minute)
	for before := ""; ; time.Sleep(50 * time.Millisecond) {
		text := w.tmux("capture-pane", "-p")
		found := strings.Contains(text, words)
		if found && text == before {
			return text
		}
		if !found && strings.Contains(text, exitMark) || time.Now().After(deadline) {
			w.t.Fatalf("no %q in\n%s", words, strings.TrimSpace(text))
		}
		before = text
	}
}

// finish waits for the command to succeed, and returns what it has left on the terminal.
func (w *window) finish() string {
	output, _, _ := strings.Cut(w.await(exitMark+"0]"), exitMark)
	return output
}

// The size of a character in a picture.
const cellWidth, cellHeight = 10, 20

// pen is how a terminal draws the next character.
type pen struct {
	ink, backdrop string
	underlined    bool
}

var plainPen = pen{ink: "#d8d8d8", backdrop: "#1c1c1c"}

var escapeOrRune = regexp.MustCompile(`\x1b\[([\d;]*)m|(?s:.)`)

// picture draws the window as SVG. Blocks are drawn as shapes, since no two fonts fill a cell alike.
func (w *window) picture() string {
	pen := plainPen
	backdrops, blocks, letters := layer{}, layer{}, layer{}
	x, y := 0, 0
	for _, token := range escapeOrRune.FindAllStringSubmatch(w.tmux("capture-pane", "-p", "-e", "-N"), -1) {
		text := token[0]
		if text[0] == '\x1b' {
			pen.apply(strings.Split(token[1], ";"))
			continue
		}
		if text == "\n" {
			x, y = 0, y+cellHeight
			continue
		}
		if pen.backdrop != plainPen.backdrop {
			backdrops[pen.backdrop] += bar(x, y, cellWidth)
		}
		if pen.underlined {
			blocks[pen.ink] += fmt.Sprintf("M%d %dh%dv2h-%[3]dz", x, y+cellHeight-2, cellWidth)
		}
		switch text {
		case " ":
		case "█":
			blocks[pen.ink] += bar(x, y, cellWidth)
		case "▌":
			blocks[pen.ink] += bar(x, y, cellWidth/2)
		case "▐":
			blocks[pen.ink] += bar(x+cellWidth/2, y, cellWidth/2)
		default:
			letters[pen.ink] += fmt.Sprintf(`<text x="%d" y="%d">%s</text>`, x, y+15, html.EscapeString(text))
		}
		x += cellWidth
	}
	const path = `<path fill="%s" d="%s" shape-rendering="crispEdges"/>`
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 %d %d" font-family="monospace" font-size="16">`+"\n"+
		`<rect x="-10" y="-10" width="100%%" height="100%%" fill="%s"/>`+"\n%s%s%s</svg>\n",
		w.width*cellWidth+20, w.height*cellHeight+20, plainPen.backdrop,
		backdrops.draw(path), blocks.draw(path), letters.draw(`<g fill="%s">%s</g>`))
}

// layer holds what is drawn in each colour.
type layer map[string]string

func (l layer) draw(format string) string {
	var svg strings.Builder
	for _, colour := range slices.Sorted(maps.Keys(l)) {
		fmt.Fprintf(&svg, format+"\n", colour, l[colour])
	}
	return svg.String()
}

func bar(x, y, width int) string {
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", x, y, width, cellHeight)
}

// apply takes the codes of an escape sequence for 256 colours.
func (p *pen) apply(codes []string) {
	for i := 0; i < len(codes); i++ {
		switch codes[i] {
		case "0", "":
			*p = plainPen
		case "4":
			p.underlined = true
		case "39":
			p.ink = plainPen.ink
		case "49":
			p.backdrop = plainPen.backdrop
		case "38":
			i += 2
			p.ink = paletteColour(codes[i])
		case "48":
			i += 2
			p.backdrop = paletteColour(codes[i])
		}
	}
}

func paletteColour(code string) string {
	index, _ := strconv.Atoi(code) // the pattern allows only digits
	return tcell.PaletteColor(index).CSS()
}
