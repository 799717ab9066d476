package walk

import "zar/ai/tzaar/net"

// cacheBits sizes an evaluation cache, which shares the L2 cache with the network's rows.
const cacheBits = 14

// cache remembers evaluations. A search meets most leaves again, by another order of steps or in its next iteration.
// An evaluation depends on the position alone, so the cache changes no result and is never emptied.
type cache [1 << cacheBits]cached

type cached struct {
	key  uint64
	eval net.Evaluation
}

func (c *cache) slot(key uint64) *cached { return &c[key>>(64-cacheBits)] }
