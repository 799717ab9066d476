package ubgi

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zar/protocol/options"
)

func (d *Dialect) setPly(value string) error {
	ply, err := options.ParseInt(value, 1, maxPly)
	if err != nil {
		return fmt.Errorf("%s: %w", plyKey, err)
	}
	d.ply = ply
	return nil
}

// rulesKey is a key with two values. With the second, some house rules are all on.
func (d *Dialect) rulesKey(name, off, on string, rules ...string) key {
	k := key{name: name, values: "enum " + off + "|" + on}
	k.get = func() string {
		for _, rule := range rules {
			option, _ := options.Find(rule) // each is an option
			if option.Value(d.engine.Settings()) != "true" {
				return off
			}
		}
		return on
	}
	k.set = func(value string) (err error) {
		if !strings.EqualFold(value, off) && !strings.EqualFold(value, on) {
			return fmt.Errorf("%s: %.40q is neither %s nor %s", name, value, off, on)
		}
		for _, rule := range rules {
			err = errors.Join(err, d.engine.Set(rule, strconv.FormatBool(strings.EqualFold(value, on))))
		}
		return err
	}
	return k
}

// setMatchLength also overrides the Match ID of the position in hand, if the length changes.
func (d *Dialect) setMatchLength(value string) error {
	old := d.engine.Settings().Rules.MatchLength
	err := d.engine.Set("MatchLength", value)
	if length := d.engine.Settings().Rules.MatchLength; length != old && d.hand != nil {
		d.hand.length = &length
	}
	return err
}

func (d *Dialect) setThreads(value string) error {
	if err := d.engine.Set("Threads", value); err != nil {
		return err
	}
	d.threads = d.engine.Settings().Config.Threads
	return d.applyThreads()
}

// applyThreads keeps a deterministic engine to one thread.
func (d *Dialect) applyThreads() error {
	if d.deterministic {
		return d.engine.Set("Threads", "1")
	}
	return d.engine.Set("Threads", strconv.Itoa(d.threads))
}
