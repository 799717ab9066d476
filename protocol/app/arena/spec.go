package arena

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/format/ledger"
	"zar/protocol/options"
)

// longest bounds every time that a limit names.
const longest = 30 * 24 * time.Hour

// ParseEngines reads the engines of a run, each written like "name=new,cmd=./zar,depth=2".
// What each holds applies to all; an engine's own limits replace all of those.
func ParseEngines(specs []string, each string) ([]ledger.Engine, error) {
	if len(specs) < 2 || len(specs) > ledger.MaxEngines {
		return nil, fmt.Errorf("a run needs 2 to %d engines, not %d: name each with --engine", ledger.MaxEngines, len(specs))
	}
	var common ledger.Engine
	if err := applySpec(&common, each); err != nil {
		return nil, fmt.Errorf("--each: %w", err)
	}
	var run ledger.Run
	for i, spec := range specs {
		engine, err := parseEngine(common, spec)
		if err == nil && engine.Name != "" && run.Index(engine.Name) >= 0 {
			err = fmt.Errorf("the name %q is taken", engine.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("engine %d: %w", i+1, err)
		}
		run.Engines = append(run.Engines, engine)
	}
	for i, engine := range run.Engines {
		name := programName(engine.Command)
		for n := 2; engine.Name == "" && run.Index(name) >= 0; n++ {
			name = programName(engine.Command) + "-" + strconv.Itoa(n)
		}
		run.Engines[i].Name = cmp.Or(engine.Name, name)
	}
	return run.Engines, nil
}

// Files returns the paths that the engines may read: their programs, and what their arguments and options name.
func Files(engines []ledger.Engine) []string {
	var paths []string
	for _, engine := range engines {
		paths = append(paths, dial.Files(engine)...)
	}
	return paths
}

func programName(command string) string {
	return strings.TrimSuffix(filepath.Base(command), ".exe")
}

func parseEngine(common ledger.Engine, spec string) (ledger.Engine, error) {
	engine := common
	engine.Args, engine.Options, engine.Limit = slices.Clone(common.Args), slices.Clone(common.Options), ledger.Limit{}
	if err := applySpec(&engine, spec); err != nil {
		return engine, err
	}
	engine.Limit = cmp.Or(engine.Limit, common.Limit)
	if engine.Command == "" && engine.Protocol == dial.GNUBG {
		engine.Command = "gnubg"
	}
	if engine.Command == "" {
		return engine, errors.New("it needs cmd=PROGRAM")
	}
	engine, err := dial.SplitCommand(engine)
	if err != nil {
		return engine, fmt.Errorf("cmd: %w", err)
	}
	if engine.Protocol == "" && programName(engine.Command) == "gnubg" {
		engine.Protocol = dial.GNUBG
	}
	engine.Protocol = cmp.Or(engine.Protocol, dial.UGI)
	return engine, nil
}

// eachSetting calls set for each KEY=VALUE of a list split by commas, in which "\," is a comma.
func eachSetting(list string, set func(key, value string) error) error {
	if !utf8.ValidString(list) || strings.ContainsFunc(list, unicode.IsControl) {
		return errors.New("it holds a control character, or is not UTF-8")
	}
	for setting := range strings.SplitSeq(strings.ReplaceAll(list, `\,`, "\x00"), ",") {
		if setting = strings.TrimSpace(strings.ReplaceAll(setting, "\x00", ",")); setting == "" {
			continue
		}
		key, value, ok := strings.Cut(setting, "=")
		if !ok {
			return fmt.Errorf(`%.40q is not KEY=VALUE (write a comma inside a value as \,)`, setting)
		}
		if err := set(key, value); err != nil {
			return fmt.Errorf("%.40s: %w", key, err)
		}
	}
	return nil
}

func applySpec(engine *ledger.Engine, spec string) error {
	return eachSetting(spec, func(key, value string) (err error) {
		var number int
		switch name, isOption := strings.CutPrefix(key, "option."); {
		case isOption:
			return setOption(engine, name, value)
		case key == "name":
			engine.Name = value
		case key == "cmd":
			engine.Command = value
		case key == "arg":
			engine.Args = append(engine.Args, value)
		case key == "args":
			engine.Args = append(engine.Args, strings.Fields(value)...)
		case key == "dir":
			engine.Dir = value
		case key == "proto":
			engine.Protocol = strings.ToLower(value)
		case key == "depth":
			engine.Depth, err = options.ParseInt(value, 1, 1000)
		case key == "nodes":
			number, err = options.ParseInt(value, 1, 1e15)
			engine.Nodes = int64(number)
		case key == "movetime":
			number, err = options.ParseInt(value, 1, int(longest.Milliseconds()))
			engine.MoveTime = int64(number)
		case key == "tc":
			return setClock(&engine.Limit, value)
		default:
			return errors.New("no such key: the keys are name, cmd, arg, args, dir, proto, option.NAME, depth, nodes, movetime and tc")
		}
		return err
	})
}

// IsTerm reports whether an option is one of the terms of play, which the manager sets for every engine.
func IsTerm(name string) bool {
	option, err := options.Find(name)
	return err == nil && (option.Rule || option.Name == options.Game)
}

func setOption(engine *ledger.Engine, name, value string) error {
	if name == "" {
		return errors.New("the option needs a name")
	}
	if IsTerm(name) {
		return fmt.Errorf("both sides must play by the same rules: write --option %s=%.40s", name, value)
	}
	engine.Options = slices.DeleteFunc(engine.Options, func(o ledger.Option) bool { return strings.EqualFold(o.Name, name) })
	engine.Options = append(engine.Options, ledger.Option{Name: name, Value: value})
	return nil
}

// setClock reads "[MOVES/]SECONDS[+INCREMENT]".
func setClock(limit *ledger.Limit, text string) error {
	milliseconds := func(text string) int64 {
		seconds, err := strconv.ParseFloat(text, 64)
		if err != nil || !(seconds >= 0 && seconds <= longest.Seconds()) {
			return -1
		}
		return int64(math.Round(seconds * 1000))
	}
	var err error
	limit.Period, limit.Increment = 0, 0
	base, increment, hasIncrement := strings.Cut(text, "+")
	if hasIncrement {
		limit.Increment = milliseconds(increment)
	}
	if moves, rest, ok := strings.Cut(base, "/"); ok {
		limit.Period, err = options.ParseInt(moves, 1, ledger.MaxTurns)
		base = rest
	}
	if limit.Clock = milliseconds(base); err != nil || limit.Clock <= 0 || limit.Increment < 0 {
		return fmt.Errorf("%.40q is not [MOVES/]SECONDS[+INCREMENT] of up to 30 days, like 10+0.1", text)
	}
	return nil
}

// ParseSPRT reads a test, written like "elo0=0,elo1=5", "nelo0=0,nelo1=5" or "points0=0,points1=0.01,alpha=0.05,beta=0.1".
// As in fastchess, "model=normalized" makes elo0 and elo1 normalised Elo.
func ParseSPRT(text string) (*ledger.SPRT, error) {
	test := &ledger.SPRT{H0: math.NaN(), H1: math.NaN(), Alpha: 0.05, Beta: 0.05}
	fields := map[string]*float64{"alpha": &test.Alpha, "beta": &test.Beta}
	for _, unit := range [...]string{ledger.UnitElo, ledger.UnitNormalisedElo, ledger.UnitPoints} {
		fields[unit+"0"], fields[unit+"1"] = &test.H0, &test.H1
	}
	model := ""
	err := eachSetting(text, func(key, value string) (err error) {
		field := fields[key]
		if key == "model" {
			model = value
			return nil
		}
		if field == nil {
			return errors.New("no such key: the keys are elo0, elo1, nelo0, nelo1, points0, points1, alpha, beta and model")
		}
		if unit := strings.TrimRight(key, "01"); unit != key {
			if test.Unit = cmp.Or(test.Unit, unit); test.Unit != unit {
				return fmt.Errorf("a test is on %s or on %s, not on both", test.Unit, unit)
			}
		}
		if *field, err = strconv.ParseFloat(value, 64); err != nil {
			return fmt.Errorf("%.40q is not a number", value)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case math.IsNaN(test.H0) || math.IsNaN(test.H1):
		return nil, errors.New("it needs elo0 and elo1, nelo0 and nelo1, or points0 and points1")
	case (model == "normalized" || model == "normalised") && test.Unit != ledger.UnitPoints:
		test.Unit = ledger.UnitNormalisedElo
	case model != "" && (model != "logistic" || test.Unit != ledger.UnitElo):
		return nil, fmt.Errorf("model is logistic or normalized, and goes with elo0 and elo1: not %.40q with %s0", model, test.Unit)
	}
	return test, test.Check()
}
