package report

import (
	"errors"
	"fmt"
	"io"

	"zar/protocol/format/ledger"
)

// ErrNoGames refuses a report on nothing.
var ErrNoGames = errors.New("the records hold no game")

// Read adds every game of a record. After [ledger.ErrCutOff] the tally is still sound.
func (t *Tally) Read(record io.Reader) error { return readGames(record, t.Add) }

func readGames(record io.Reader, add func(*ledger.Game) error) error {
	reader := ledger.NewReader(record)
	for {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := add(game); err != nil {
			return fmt.Errorf("line %d: %w", reader.Line(), err)
		}
	}
}
