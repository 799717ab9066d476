package table

import (
	"testing"

	"zar/protocol/app/lang/langtest"
	"zar/protocol/app/table/internal/words"
)

func TestEveryLanguageHasAllThatTheTableSays(t *testing.T) {
	langtest.Check(t, words.Catalogue, "./...")
}
