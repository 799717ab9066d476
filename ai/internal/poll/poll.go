//go:build !js

package poll

import "context"

// Err is ctx.Err, for the loops of a search.
func Err(ctx context.Context) error { return ctx.Err() }
