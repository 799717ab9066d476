// Package dial finds an engine's program, and starts it with the client of its protocol.
package dial

import (
	"context"
	"fmt"

	gnubg "zar/protocol/gnubg/client"
	"zar/protocol/internal/peer"
	ubgi "zar/protocol/ubgi/client"
	ugi "zar/protocol/ugi/client"
)

// The protocols.
const (
	UGI    = ugi.Protocol
	UBGI   = ubgi.Protocol
	UBGI01 = ubgi.Protocol01
	GNUBG  = gnubg.Protocol
)

// Check refuses what the engine's protocol cannot express.
func Check(config peer.Config) error {
	switch config.Engine.Protocol {
	case UGI:
		return nil
	case UBGI, UBGI01:
		return ubgi.Check(config)
	case GNUBG:
		return gnubg.Check(config)
	}
	return fmt.Errorf("proto is ugi, ubgi or gnubg, or %s for that version alone, not %.40q", UBGI01, config.Engine.Protocol)
}

// Start starts an engine whose Config has passed its Check, as [peer.Launch] describes.
func Start(ctx context.Context, config peer.Config) (*peer.Engine, error) {
	switch config.Engine.Protocol {
	case UBGI, UBGI01:
		return ubgi.Start(ctx, config)
	case GNUBG:
		return gnubg.Start(ctx, config)
	}
	return ugi.Start(ctx, config)
}
