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

func (d *Dialect) variant() string {
	if rules := d.engine.Settings().Rules; rules.OpeningDice && rules.TripleMars {
		return "backgammon"
	}
	return "tavla"
}

// setVariant switches the two house rules that make Tavla cubeless backgammon.
func (d *Dialect) setVariant(value string) error {
	backgammon := strings.EqualFold(value, "backgammon")
	if !backgammon && !strings.EqualFold(value, "tavla") {
		return fmt.Errorf("%s: %.40q is neither tavla nor backgammon", variantKey, value)
	}
	on := strconv.FormatBool(backgammon)
	return errors.Join(d.engine.Set("OpeningDice", on), d.engine.Set("TripleMars", on))
}

func (d *Dialect) evalMode() string {
	if d.engine.Settings().Rules.Cube {
		return "cubeful"
	}
	return "cubeless"
}

// setEvalMode is version 0.1's way to set the option Cube.
func (d *Dialect) setEvalMode(value string) error {
	cubeful := strings.EqualFold(value, "cubeful")
	if !cubeful && !strings.EqualFold(value, "cubeless") {
		return fmt.Errorf("%s: %.40q is neither cubeless nor cubeful", evalModeKey, value)
	}
	return d.engine.Set("Cube", strconv.FormatBool(cubeful))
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
