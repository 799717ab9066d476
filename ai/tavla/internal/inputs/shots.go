package inputs

import "zar/engine/tavla"

// attack finds the rolls with which a side can land on a point.
type attack struct {
	movers  tavla.Places // who may play both dice: just the bar, if it is occupied
	hitters tavla.Places // who may play one die, once the other has entered
	open    tavla.Places
	entries faces // the dice that leave the other die free to use
	onBar   int
	repeats [6]tavla.Places // where each double can land
}

// repeated returns where four steps of a die can take checkers.
func repeated(from, open tavla.Places, die uint) tavla.Places {
	one := from >> die & open
	two := one >> die & open
	three := two >> die & open
	return one | two | three | three>>die&open
}

func (a *attack) prepare(s *side) {
	from, open := s.occupied, tavla.Points&^s.walls
	a.movers, a.open, a.onBar = from, open, int(s.checkers[tavla.Bar])
	if a.onBar == 0 {
		a.repeats = [6]tavla.Places{
			repeated(from, open, 1), repeated(from, open, 2), repeated(from, open, 3),
			repeated(from, open, 4), repeated(from, open, 5), repeated(from, open, 6),
		}
		return
	}
	a.movers, a.hitters = 1<<tavla.Bar, from&tavla.Points
	// The open points of the enemy's home, the nearest first, are the faces that enter.
	a.entries = faces(open.Mirrored()>>1) & allFaces
	free := max(4-a.onBar, 0)
	second, third, fourth := open*tavla.Places(min(free, 1)), open*tavla.Places(free/2), open*tavla.Places(free/3)
	for i := range a.repeats {
		die := (i + 1) & 7
		one := a.movers >> die & open
		two := (one | a.hitters*tavla.Places(a.entries>>(i&7)&1)) >> die & second
		three := two >> die & third
		a.repeats[i] = one | two | three | three>>die&fourth
	}
}

// shots returns the rolls that hit a blot, and the faces that do so alone.
func (a *attack) shots(blot int) (rolls, faces) {
	blot &= 31
	direct := reaching(a.movers, blot)
	repeat := func(face int) rolls { return rolls(a.repeats[face]>>blot&1) << (7 * face) }
	hits := pairs(direct, allFaces) | repeat(0) | repeat(1) | repeat(2) | repeat(3) | repeat(4) | repeat(5)
	if a.onBar > 1 {
		return hits, direct
	}
	after := reaching(a.hitters, blot)
	hits |= pairs(after, a.entries)

	// Row n of totals has the faces that, added to face n, reach the blot; so it
	// is symmetric. Either die may be played last, from an open point.
	from := rolls(a.movers) >> blot >> 2
	totals := from&63 | from>>1&63<<6 | from>>2&63<<12 | from>>3&63<<18 | from>>4&63<<24 | from>>5&63<<30
	return hits | totals&pairs(reaching(a.open, blot), allFaces), direct | after
}

// addShots sets the features of the blots that the side can shoot at. It puts
// the shots at each, from the given row for point 1, and returns the next free index.
func (s *side) addShots(list *List, n, firstRow int) int {
	targets := s.blots & (1<<(s.rearmost&31) - 1)
	if targets == 0 {
		return n
	}
	var a attack
	a.prepare(s)
	var single, double, pointing rolls
	var earlier faces
	pipsLost := 0
	// A blot on a high point of ours loses the most pips, so it is hit first.
	for targets != 0 {
		blot := targets.Highest()
		targets &^= 1 << (blot & 31)
		hits, direct := a.shots(blot)
		n = put(list, n, firstRow+blot-1, hits.value())
		pipsLost += (hits &^ single).count() * blot
		double |= pairs(direct, earlier) & hits & single
		pointing |= spread(direct) * rolls(direct)
		single |= hits
		earlier |= direct
	}
	s.numbers[shots], s.numbers[doubleShots] = single.value(), double.value()
	s.numbers[pipsHit] = int16(pipsLost) * (One / (36 * 24))
	s.numbers[pointingShots] = (pointing &^ doubles).value() * isZero(uint64(a.onBar))
	return n
}
