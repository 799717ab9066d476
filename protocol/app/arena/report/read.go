package report

import (
	"errors"
	"fmt"
	"io"

	"zar/protocol/format/ledger"
)

// Read adds every game of a record. After [ledger.ErrCutOff] the tally is still sound.
func (t *Tally) Read(record io.Reader) error {
	reader := ledger.NewReader(record)
	for {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := t.Add(game); err != nil {
			return fmt.Errorf("line %d: %w", reader.Line(), err)
		}
	}
}
