package inputs

import "zar/engine/tavla"

// window is the number of points ahead of a checker that two dice can reach.
const window = 12

// escapes counts rolls for one pattern of walls ahead of a checker.
type escapes struct {
	// played counts the rolls of which the checker can play both dice.
	played uint8
	// cleared counts those of them that end beyond the nearest wall.
	cleared uint8
}

// escapeTable is indexed by the walls ahead, with the nearest point in the highest bit.
type escapeTable [1 << window]escapes

func (t *escapeTable) fill() {
	var totals [window + 1]rolls
	for n := range 36 {
		totals[n/6+n%6+2] |= 1 << n
	}
	for walls := range t {
		var open faces
		var landing, beyond rolls
		passed := walls == 0
		for pips := 1; pips <= window; pips++ {
			if walls>>(window-pips)&1 != 0 {
				passed = true
				continue
			}
			open |= faces(1<<(pips-1)) & allFaces
			landing |= totals[pips]
			if passed {
				beyond |= totals[pips]
			}
		}
		moving := pairs(open, allFaces)
		t[walls] = escapes{uint8((landing & moving).count()), uint8((beyond & moving).count())}
	}
}

func (t *escapeTable) at(walls tavla.Places, place int) escapes {
	return t[uint64(walls)<<window>>(place&31)&(1<<window-1)]
}

// addBlockade sets the features of the walls that stand in the side's way.
func (s *side) addBlockade(table *escapeTable) {
	const enemyHome = tavla.Home << 18
	closed := int16((s.walls & enemyHome).Count())
	s.numbers[danceIfHit] = closed * closed * perRoll
	s.numbers[dance] = s.numbers[danceIfHit] * int16(s.occupied>>tavla.Bar)

	rear := table.at(s.walls, s.rearmost)
	s.numbers[rearBlocked] = int16(36-rear.played) * perRoll
	s.numbers[rearTrapped] = int16(36-rear.cleared) * perRoll

	contained, ifHit := table.worst(s.walls, s.rearmost)
	s.numbers[containment] = contained * contained * (One / (36 * 36))
	s.numbers[containmentIfHit] = ifHit * ifHit * (One / (36 * 36))
}

// worst returns the most rolls that are blocked at one place on the way home: from the rearmost place, and from the bar.
func (t *escapeTable) worst(walls tavla.Places, rearmost int) (contained, ifHit int16) {
	const nearestTrap = 16
	var worst [32]int16
	fewest, ahead := 36, uint64(walls)>>(nearestTrap-window)
	for place := nearestTrap; place < tavla.Bar; place, ahead = place+1, ahead>>1 {
		fewest = min(fewest, int(t[ahead&(1<<window-1)].played))
		worst[place] = int16(36 - fewest)
	}
	return worst[min(rearmost, tavla.Bar-1)&31], worst[tavla.Bar-1]
}
