package httpapi

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"zar/protocol/app/analyze"
)

// query is the parameters of a URL that are yet to be read, and the first fault of the others.
type query struct {
	values url.Values
	err    error
}

func readQuery(r *http.Request) *query {
	values, err := url.ParseQuery(r.URL.RawQuery)
	return &query{values, analyze.Blame("query", err)}
}

// text takes a parameter. It is "" if there is none.
func (q *query) text(name string) string {
	if len(q.values[name]) > 1 {
		q.fail(name, "%s is given twice", name)
	}
	defer q.values.Del(name)
	return q.values.Get(name)
}

// number takes a parameter. It is nil if there is none.
func number[N int | int64](q *query, name string) *N {
	text := q.text(name)
	if text == "" {
		return nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		q.fail(name, "%s is a whole number, not %.20q", name, text)
	}
	return new(N(n))
}

// count is number with 0 for none.
func (q *query) count(name string) int { return *cmp.Or(number[int](q, name), new(0)) }

func (q *query) fail(name, format string, args ...any) {
	if q.err == nil {
		q.err = analyze.Failf(analyze.BadValue, name, format, args...)
	}
}

// finish returns the first fault. A parameter that nobody has taken is one.
func (q *query) finish() error {
	if q.err != nil || len(q.values) == 0 {
		return q.err
	}
	name := slices.Min(slices.Collect(maps.Keys(q.values)))
	return analyze.Failf(analyze.UnknownField, name[:min(len(name), 40)], "there is no parameter %.40q", name)
}
