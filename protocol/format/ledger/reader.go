package ledger

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"zar/protocol/format/plaintext"
)

// ErrCutOff marks a last line that was not written to its end, as a killed run or a full disk leaves it.
// The games before it are sound.
var ErrCutOff = errors.New("the last line is cut off")

// Sniff reports whether a file that starts with these bytes, a few hundred or more, looks like a record.
func Sniff(start []byte) bool {
	start = plaintext.Bytes(start, nil)
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) && bytes.Contains(start, []byte(`"`+Format+`"`))
}

// Reader reads a record one game at a time, in constant memory.
type Reader struct {
	lines   *plaintext.Lines
	start   string // of every line that we write
	line    int
	runText []byte // games with the same terms share one Run
	run     *Run
}

// NewReader returns a reader of a record, in UTF-8 or, as PowerShell redirects it, in UTF-16.
func NewReader(in io.Reader) *Reader {
	return newPlainReader(plaintext.Decode(in, nil))
}

func newPlainReader(in io.Reader) *Reader {
	return &Reader{lines: plaintext.NewLines(in, MaxLineBytes), start: `{"format":"` + Format + `"`}
}

// Line is the number of the line that Next read last.
func (r *Reader) Line() int { return r.line }

// Next returns the next game, or io.EOF after the last. Any other error names the line, and ends the reading.
func (r *Reader) Next() (game *Game, err error) {
	text, err := r.nextLine()
	if errors.Is(err, io.EOF) {
		return nil, io.EOF
	}
	if err == nil {
		game, err = r.decode(text)
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", r.line, err)
	}
	return game, nil
}

// Each hands the games that are left to a function. An error, the function's too, names the line.
func (r *Reader) Each(take func(*Game) error) error {
	for {
		game, err := r.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := take(game); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
}

// nextLine returns the next line that is not blank.
func (r *Reader) nextLine() ([]byte, error) {
	for {
		r.line++
		line, err := r.lines.Next()
		text := bytes.TrimSpace(plaintext.TrimMark(line))
		switch {
		case errors.Is(err, plaintext.ErrLongLine):
			return nil, fmt.Errorf("the line is over the limit of %d MiB", MaxLineBytes>>20)
		case err != nil:
			return nil, err
		case len(text) == 0:
		case !r.lines.Ended() && isCutOff(text, []byte(r.start)) && (r.line > 1 || text[0] != 0):
			return nil, ErrCutOff
		default:
			return text, nil
		}
	}
}

// isCutOff reports whether the text is the start of a line that we wrote, and no more.
// After a power cut, zeros may stand for the rest.
func isCutOff(text, start []byte) bool {
	written := bytes.TrimRight(text, "\x00")
	if !bytes.HasPrefix(written, start) {
		return bytes.HasPrefix(start, written)
	}
	err := json.NewDecoder(bytes.NewReader(written)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF)
}

func tooNew(version, newest int) error {
	return fmt.Errorf("the record has version %d, and this zar reads up to version %d: get a newer zar", version, newest)
}

func (r *Reader) decode(text []byte) (*Game, error) {
	var line struct {
		Game
		Run json.RawMessage `json:"run"`
	}
	// A field of the wrong type does not stop the decoding, so a newer version is still seen as such.
	err := json.Unmarshal(text, &line)
	switch {
	case line.Format == Format && line.Version > Version:
		return nil, tooNew(line.Version, Version)
	case line.Format == TuningFormat:
		return nil, errors.New("not a game from zar match: this is a record of zar tune")
	case err != nil:
		return nil, fmt.Errorf("not a game from zar match: %w", err)
	case line.Format != Format || line.Version < 1 || line.Run == nil:
		return nil, errors.New("not a game from zar match: it lacks its format, version or run")
	}
	if !bytes.Equal(line.Run, r.runText) {
		run := new(Run)
		if err = json.Unmarshal(line.Run, run); err == nil {
			err = run.check()
		}
		if err != nil {
			return nil, fmt.Errorf("run: %w", err)
		}
		r.run, r.runText = run, line.Run
	}
	if line.Game.Run = r.run; line.Forfeit != nil {
		line.Forfeit.Kind, line.Forfeit.Detail = plaintext.OneLine(line.Forfeit.Kind), plaintext.OneLine(line.Forfeit.Detail)
	}
	return &line.Game, line.check()
}
