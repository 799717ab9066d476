package review

// ThrewWin reports whether the side had a proven win, and its move is proven to lose.
func (t Turn) ThrewWin() bool { return t.Best.Score.Mate > 0 && t.Played.Score.Mate < 0 }
