package cube

// TakePoints are the chances of winning that the other side needs to take a double in a game without
// marses: if the cube is then dead, and if it is fully live. The state must allow a double.
func (s *State) TakePoints() (dead, alive float64) {
	var plain live
	dead = float64(point-s.cashAt) / float64(2*point)
	return min(max(dead, 0), 1), 1 - float64(plain.cashPoint(s))/float64(certain)
}
