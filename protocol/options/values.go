package options

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Empty is how UCI writes a string option that has no value.
const Empty = "<empty>"

func spin(name, help string, low, high int, field func(*Settings) *int) Option {
	return Option{
		Name: name, Help: help, Kind: Spin, Min: low, Max: high,
		get: func(s *Settings) string { return strconv.Itoa(*field(s)) },
		set: func(s *Settings, value string) error {
			n, err := ParseInt(value, low, high)
			if err == nil {
				*field(s) = n
			}
			return err
		},
	}
}

func check(name, help string, field func(*Settings) *bool) Option {
	return Option{
		Name: name, Help: help, Kind: Check,
		get: func(s *Settings) string { return strconv.FormatBool(*field(s)) },
		set: func(s *Settings, value string) error {
			switch strings.ToLower(value) {
			case "true", "on", "yes", "1":
				*field(s) = true
			case "false", "off", "no", "0":
				*field(s) = false
			default:
				return fmt.Errorf("%.40q is neither true nor false", value)
			}
			return nil
		},
	}
}

// ParseInt reads a whole number within bounds. Its error names them.
func ParseInt(value string, low, high int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", value, low, high)
	}
	return n, nil
}

func setOverhead(s *Settings, value string) error {
	n, err := ParseInt(value, 0, maxOverheadMS)
	if err == nil {
		s.MoveOverhead = time.Duration(n) * time.Millisecond
	}
	return err
}

func setSeed(s *Settings, value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number from 0 to %d", value, uint64(math.MaxUint64))
	}
	s.Config.Seed = seed
	return nil
}

func setEvalFile(s *Settings, path string) error {
	if path == Empty {
		path = ""
	}
	s.Config.EvalFile = path
	return nil
}
