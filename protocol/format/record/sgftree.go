package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"zar/protocol/format/plaintext"
)

// maxNodeBytes bounds what is kept of one node. Analysis is not kept, and a comment only up to its own limit.
const maxNodeBytes = 1 << 20

// node holds the values of an SGF node's properties, by name.
type node struct {
	values   map[string][]string
	line     int
	root     bool // it starts a game
	analysed bool
	// variation tells that it is off the main line, and then it has no values.
	variation bool
	garbled   int // a line whose text could not be decoded, or 0
}

func (n *node) first(name string) string {
	if values := n.values[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

// treeWalker reads SGF's syntax. It uses no recursion, and keeps only the node in hand.
type treeWalker struct {
	input *bufio.Reader
	visit func(*node) error
	line  int
	depth int
	nodes int
	// branched is set once the main line of a game has ended, so that only variations are left.
	branched bool
	fresh    bool // the game has had no node yet
	node     *node
	kept     int
	name     []byte
	named    bool // the name has had a value, so a letter starts the next name
	value    []byte
}

// walkMainLines calls visit with each node of each game.
func walkMainLines(input io.Reader, visit func(*node) error) error {
	w := treeWalker{input: bufio.NewReader(input), visit: visit, line: 1}
	for {
		b, err := w.next()
		if err == nil {
			err = w.step(b)
		}
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF):
			return err
		case w.depth > 0:
			return errors.Join(w.endNode(), fmt.Errorf("line %d: the file is cut off inside a game", w.line))
		default:
			return nil
		}
	}
}

// next returns the next byte, with LF for any line ending.
func (w *treeWalker) next() (byte, error) {
	b, err := w.input.ReadByte()
	if b != '\r' {
		return b, err
	}
	if after, _ := w.input.Peek(1); string(after) == "\n" {
		return w.input.ReadByte()
	}
	return '\n', nil
}

func (w *treeWalker) step(b byte) error {
	switch {
	case b == '\n':
		w.line++
	case b == '(':
		if w.depth++; w.depth > maxNesting {
			return fmt.Errorf("line %d: the brackets are nested deeper than the limit of %d", w.line, maxNesting)
		}
		if w.depth == 1 {
			w.branched, w.fresh = false, true
		}
	case w.depth == 0: // text between games
	case b == ')':
		w.depth--
		w.branched = true
		return w.endNode()
	case b == ';':
		if w.nodes++; w.nodes > maxNodes {
			return fmt.Errorf("line %d: the file has more than the limit of %d nodes", w.line, maxNodes)
		}
		err := w.endNode()
		w.node = &node{line: w.line, root: w.fresh, variation: w.branched}
		w.kept, w.fresh = 0, false
		return err
	case b == '[':
		w.named = true
		return w.readValue()
	case b >= 'A' && b <= 'Z':
		if w.named {
			w.name, w.named = w.name[:0], false
		}
		if len(w.name) <= len("POS") {
			w.name = append(w.name, b)
		}
	}
	return nil
}

func (w *treeWalker) endNode() error {
	ended := w.node
	if w.node = nil; ended == nil {
		return nil
	}
	return w.visit(ended)
}

// readValue reads up to the closing bracket, and keeps the value unless it is analysis or in a variation.
func (w *treeWalker) readValue() error {
	wanted, most := w.node != nil && !w.node.variation, maxNodeBytes
	switch string(w.name) {
	case "C":
		most = maxCommentBytes
	case "A", "DA", "LU", "GS":
		if wanted {
			w.node.analysed = true
		}
		wanted = false
	}
	w.value = w.value[:0]
	for escaped := false; ; {
		b, err := w.next()
		if err != nil {
			return err
		}
		if b == '\n' {
			w.line++
		}
		if b == ']' && !escaped {
			break
		}
		if escaped = b == '\\' && !escaped; wanted && !escaped && len(w.value) <= most {
			w.value = append(w.value, b)
		}
	}
	if !wanted {
		return nil
	}
	if w.kept += len(w.value) + len("[]"); w.kept > maxNodeBytes {
		return fmt.Errorf("line %d: the node is larger than the limit of 1 MiB", w.line)
	}
	if w.node.values == nil {
		w.node.values = map[string][]string{}
	}
	name := string(w.name)
	if len(w.value) > most {
		w.value = bytes.ToValidUTF8(w.value, nil) // the cut may have split a character
	}
	text, whole := plaintext.String(w.value)
	if !whole {
		w.node.garbled = w.line
	}
	w.node.values[name] = append(w.node.values[name], text)
	return nil
}
