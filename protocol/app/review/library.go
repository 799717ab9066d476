package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
)

// Library knows which matches have a saved review, so that they are not judged again. The zero value is empty.
type Library struct {
	reviews map[string]shelved
	// known counts the matches that it has held back.
	known int
}

type shelved struct {
	rules string
	// inInput tells that the review is among the input, and not in the file that is added to.
	inInput bool
}

// ErrNoLibrary tells that a file holds something else than reviews that this zar can add to.
var ErrNoLibrary = errors.New("it holds no reviews")

// OpenLibrary reads which matches a file of reviews has, and copies the file as UTF-8, so that more can follow.
func OpenLibrary(input io.Reader, duplicate io.Writer) (*Library, error) {
	library, count := new(Library), 0
	for text, err := range objects(plaintext.Decode(input, nil)) {
		var m struct {
			File      *string
			Rules, ID string
			Version   int
			Players   [2]struct{ Name string }
			Games     []gameKey
		}
		if err != nil || json.Unmarshal(text, &m) != nil || m.File == nil || m.Version > jsonVersion {
			return nil, ErrNoLibrary
		}
		count++
		library.add(libraryKey(m.ID, [2]string{m.Players[game.P1].Name, m.Players[game.P2].Name}, m.Games), shelved{rules: m.Rules})
		if _, err := duplicate.Write(append(text, '\n')); err != nil {
			return nil, err
		}
	}
	if count == 0 {
		return nil, ErrNoLibrary
	}
	return library, nil
}

// gameKey is what tells games with the same moves apart.
type gameKey struct {
	Result            string
	Points, Pair, Leg int
	Score             [2]int
}

func libraryKey(id string, players [2]string, games []gameKey) string {
	return fmt.Sprintf("%s %q %v", id, players, games)
}

func (r *Report) libraryKey() string {
	var games []gameKey
	for _, g := range r.Match.Games {
		games = append(games, gameKey{g.Result.Outcome.String(), g.Result.Points, g.Pair, g.Leg, g.Score})
	}
	// JSON holds no other names than those in UTF-8.
	return libraryKey(r.ID, [2]string{strings.ToValidUTF8(r.Match.Players[game.P1], "\uFFFD"), strings.ToValidUTF8(r.Match.Players[game.P2], "\uFFFD")}, games)
}

func (l *Library) add(key string, review shelved) {
	if l.reviews == nil {
		l.reviews = map[string]shelved{}
	}
	l.reviews[key] = review
}

// onlyNew holds back the matches that have a review. The saved reviews that pass count for the matches after them.
func (l *Library) onlyNew(reports iter.Seq[*Report]) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		for r := range reports {
			if r.Err == nil && l.holds(r) {
				l.known++
			} else if !yield(r) {
				return
			}
		}
	}
}

// holds gives a match an error if its review was made under other rules.
func (l *Library) holds(r *Report) bool {
	key := r.libraryKey()
	review, known := l.reviews[key]
	switch {
	case r.saved && (!known || review.inInput):
		l.add(key, shelved{rules: r.Match.RulesName(), inInput: true})
		return false
	case known && review.rules != r.Match.RulesName():
		r.Err = fmt.Errorf("it has a review under %s, not under %s: write the new one to another file", review.rules, r.Match.RulesName())
		return false
	}
	return known
}
