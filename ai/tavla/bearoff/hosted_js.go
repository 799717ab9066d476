//go:build zar_simd

package bearoff

import (
	"sync"

	"zar/ai/internal/hosted"
)

// The tables are fetched when a search first reaches a bear-off, so no game waits for them at its start.
var (
	oneSidedTable = sync.OnceValue(func() string { return hosted.Table("onesided.bin") })
	twoSidedTable = sync.OnceValue(func() string { return hosted.Table("twosided.bin") })
)
