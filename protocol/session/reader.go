package session

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"zar/protocol/format/plaintext"
)

// MaxLineBytes is the length of the longest line that is read, without its ending.
const MaxLineBytes = 1 << 20

// entry is what the input gave: a line, its end, or a gap.
type entry struct {
	// text is the line without the space around it. Of one that is too long it is the start.
	text    string
	tooLong bool
	// err, if set, is the end of the input.
	err error
	// dropped, if set, stands for lines that found the queue full.
	dropped *overflow
	// number counts the queued entries from 1, so that "stop" can tell which came before it.
	number int
}

// lineReader cuts the input into commands, in bounded memory.
type lineReader struct {
	r       *bufio.Reader
	started bool
	err     error
}

// read returns the next line that is neither blank nor a comment, or the end of the input.
func (l *lineReader) read() entry {
	if !l.started {
		l.started = true
		l.detectUTF16()
	}
	for l.err == nil {
		line, tooLong := l.readLine()
		line = bytes.TrimSpace(plaintext.TrimMark(line))
		if tooLong {
			const enoughToNameIt = 256
			return entry{text: string(line[:min(len(line), enoughToNameIt)]), tooLong: true}
		}
		if len(line) > 0 && line[0] != '#' {
			return entry{text: string(line)}
		}
	}
	return entry{err: l.err}
}

// detectUTF16 decodes an input that starts with that encoding's byte-order mark, as PowerShell saves
// files. Without the mark it does not guess: after one stray NUL, no later command would be answered.
func (l *lineReader) detectUTF16() {
	var head []byte
	if head, l.err = l.r.Peek(2); len(head) > 0 {
		l.err = nil // the one byte is a line, and the next read will find the end again
	}
	if onlyMark := len(head) == 2 && len(plaintext.Bytes(head)) == 0; onlyMark {
		l.r = bufio.NewReader(plaintext.NewReader(l.r))
	}
}

// readLine returns a line that is valid until the next call.
func (l *lineReader) readLine() (line []byte, tooLong bool) {
	chunk, err := l.r.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for ; errors.Is(err, bufio.ErrBufferFull); chunk, err = l.r.ReadSlice('\n') {
			if len(line) <= MaxLineBytes+len("\r\n") {
				line = append(line, chunk...)
			}
		}
		chunk = append(line, chunk...)
	}
	if l.err = err; err != nil && !errors.Is(err, io.EOF) {
		return nil, false // half a command is not carried out
	}
	chunk = bytes.TrimSuffix(bytes.TrimSuffix(chunk, []byte("\n")), []byte("\r"))
	return chunk, len(chunk) > MaxLineBytes
}
