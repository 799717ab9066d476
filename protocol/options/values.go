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
	return checkThat(name, help, true, field)
}

// checkThat is a check that is on when its field has the value on.
func checkThat(name, help string, on bool, field func(*Settings) *bool) Option {
	return Option{
		Name: name, Help: help, Kind: Check,
		get: func(s *Settings) string { return strconv.FormatBool(*field(s) == on) },
		set: func(s *Settings, value string) error {
			checked, err := ParseBool(value)
			if err == nil {
				*field(s) = checked == on
			}
			return err
		},
	}
}

// ParseBool reads the value of a [Check].
func ParseBool(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither true nor false", value)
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

func file(name, help string, field func(*Settings) *string) Option {
	return Option{
		Name: name, Help: help, Kind: String,
		get: func(s *Settings) string { return *field(s) },
		set: func(s *Settings, path string) error {
			if path == Empty {
				path = ""
			}
			*field(s) = path
			return nil
		},
	}
}
