package tzaar

// Lines tells how a side's pieces stand along the four lines through each.
// A line is open if it has no own piece and no edge next to the piece, and a vacant square on at least one side.
type Lines struct {
	// Open holds the pieces with an open line, and Wide those with two or more.
	Open, Wide Set
	// Forks holds the squares from which a plain piece could jump in two directions. Some may lie off the board.
	Forks Set
	// Bonds counts the pairs of pieces that stand next to one another.
	Bonds int
}

// Lines looks at the set as one side's pieces.
func (s Set) Lines(enemy, vacant Set) (l Lines) {
	var takeoffs Set
	free := enemy.Or(vacant)
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		upwards, downwards := s.And(vacant.down(step)), s.And(vacant.up(step))
		open := upwards.And(free.up(step)).Or(downwards.And(free.down(step)))
		l.Wide, l.Open = l.Wide.Or(l.Open.And(open)), l.Open.Or(open)
		below, above := upwards.down(step), downwards.up(step)
		l.Forks = l.Forks.Or(takeoffs.And(below.Or(above))).Or(below.And(above))
		takeoffs = takeoffs.Or(below).Or(above)
		l.Bonds += s.And(s.up(step)).Len()
	}
	return l
}
