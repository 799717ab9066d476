package review

// ThrewWin reports whether the side had a proven win, and its move is proven to lose or keeps no advantage
// at all, as when it allows a draw. A move that is still ahead is not marked: it may only win more slowly.
func (t Turn) ThrewWin() bool {
	played := t.Played.Score
	return t.Best.Score.Mate > 0 && (played.Mate < 0 || played.Mate == 0 && played.CP <= 0)
}
