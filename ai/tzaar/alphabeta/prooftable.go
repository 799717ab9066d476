package alphabeta

// proofSalts keep the proof search's table entries apart from those of the main search, for each attacker.
var proofSalts = [2]uint64{0x5851f42d4c957f2d, 0x14057b7ef767814f}

// proofEntry is what the table holds of a position for one attacker. Its turns count from that position.
type proofEntry struct {
	// wins, if not 0, is 1 more than the turns within which the attacker wins.
	wins int
	// A search of so many turns and so much effort has failed, and if complete is set then any would.
	turns, effort int
	complete      bool
	step          uint16
}

func (w *worker) probeProof(key uint64) proofEntry {
	e, _ := w.table.probe(key ^ proofSalts[w.attacker&1])
	turns := e.score >> 5 & 31
	return proofEntry{wins: e.score & 31, turns: turns, effort: e.depth - 2*max(turns, e.score&31), complete: e.score>>10 != 0, step: e.step}
}

func (w *worker) storeProof(key uint64, p proofEntry) {
	e := entry{score: p.wins | p.turns<<5, depth: p.effort + 2*max(p.turns, p.wins), bound: exact, step: p.step}
	if p.complete {
		e.score |= 1 << 10
	}
	w.table.store(key^proofSalts[w.attacker&1], e)
}
