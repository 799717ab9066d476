package ledger

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"zar/protocol/format/plaintext"
)

// The name and version of the record of a tuning run. Its first line holds the [Tuning], and each other one a [Trial].
const (
	TuningFormat  = "zar-tune"
	TuningVersion = 1
)

// Limits of a tuning run.
const (
	MaxParameters = 1000
	MaxLag        = 1024
	// MaxValue bounds a parameter's values, which must stay exact as whole numbers.
	MaxValue = 1e15
)

// Tuning is the terms of a tuning run.
type Tuning struct {
	// Run has the engine twice: for the plus side and for the minus side.
	Run   *Run `json:"run"`
	Pairs int  `json:"pairs"`
	// Rate is the learning rate of the last pair.
	Rate float64 `json:"rate"`
	// Lag is how many pairs are under way at once: each is set up before the results of the Lag-1 before it count.
	Lag        int         `json:"lag"`
	Parameters []Parameter `json:"parameters"`
}

// Parameter is an option under tuning.
type Parameter struct {
	Name  string  `json:"name"`
	Start float64 `json:"start"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	// Step is how far to each side it is tried in the last pair.
	Step float64 `json:"step"`
	// Whole tells that it takes whole numbers only.
	Whole bool `json:"whole"`
}

// Trial is one pair of games of a tuning run. Its lists go by the parameters.
type Trial struct {
	Pair int `json:"pair"`
	// Plus and Minus are the values that played each other.
	Plus  []float64 `json:"plus"`
	Minus []float64 `json:"minus"`
	// Result is the lead of Plus over the pair, in points or in wins, with the luck taken out.
	Result   float64 `json:"result"`
	Forfeits int     `json:"forfeits,omitempty"`
	// Values are where the parameters stand after it.
	Values []float64 `json:"values"`
}

type tuningHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Tuning
}

// Check refuses a parameter that cannot be tuned.
func (p Parameter) Check() error {
	switch {
	case !(-MaxValue <= p.Min && p.Min < p.Max && p.Max <= MaxValue):
		return fmt.Errorf("min must be less than max, and both within ±%g", MaxValue)
	case !(p.Min <= p.Start && p.Start <= p.Max):
		return fmt.Errorf("it starts at %g, outside %g to %g", p.Start, p.Min, p.Max)
	case !(p.Step > 0 && p.Step <= p.Max-p.Min):
		return fmt.Errorf("step must be over 0, and at most %g", p.Max-p.Min)
	case p.Whole && (p.Min != math.Trunc(p.Min) || p.Max != math.Trunc(p.Max)):
		return errors.New("it takes whole numbers, so min and max must be whole")
	}
	return nil
}

// Match returns nil if two tuning runs have the same terms, and else names a term of the other that differs.
func (t *Tuning) Match(other *Tuning) error {
	if err := t.Run.Match(other.Run); err != nil {
		return err
	}
	want, got := *t, *other
	want.Run, got.Run = nil, nil
	return difference(fieldsOf(want), fieldsOf(got))
}

func (t *Tuning) check() error {
	if t.Run == nil || t.Pairs < 1 || t.Pairs > MaxPairs || t.Lag < 1 || t.Lag > MaxLag || len(t.Parameters) == 0 || len(t.Parameters) > MaxParameters {
		return errors.New("its run, pairs, lag or parameters are missing or out of range")
	}
	for _, parameter := range t.Parameters {
		if err := parameter.Check(); err != nil {
			return fmt.Errorf("parameter %.40q: %w", parameter.Name, err)
		}
	}
	return t.Run.check()
}

// SniffTuning reports whether a file that starts with these bytes is the record of a tuning run.
func SniffTuning(start []byte) bool {
	first, _, _ := bytes.Cut(bytes.TrimSpace(plaintext.Bytes(start, nil)), []byte("\n"))
	return bytes.Contains(bytes.ReplaceAll(first, []byte(" "), nil), []byte(`"format":"`+TuningFormat+`"`))
}

// ReadTuning hands the terms of a tuning record to one function, and then each trial in order to another.
// An error names the line. After [ErrCutOff] all that was handed on is sound.
func ReadTuning(in io.Reader, begin func(*Tuning) error, each func(Trial)) error {
	return NewReader(in).readTuning(begin, each, func() {})
}

// readTuning calls sound after each line that it has taken.
func (r *Reader) readTuning(begin func(*Tuning) error, each func(Trial), sound func()) error {
	var terms *Tuning
	r.start = `{"format":"` + TuningFormat + `"`
	for pair := 0; ; pair++ {
		text, err := r.nextLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var trial Trial
		switch {
		case err != nil:
		case pair == 0:
			if terms, err = decodeTuning(text); err == nil {
				r.start, err = `{"pair":`, begin(terms)
			}
		default:
			if trial, err = terms.decodeTrial(text, pair); err == nil {
				each(trial)
			}
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		sound()
	}
}

func decodeTuning(text []byte) (*Tuning, error) {
	var head tuningHead
	switch err := json.Unmarshal(text, &head); {
	case head.Format == TuningFormat && head.Version > TuningVersion:
		return nil, tooNew(head.Version, TuningVersion)
	case err != nil:
		return nil, fmt.Errorf("not a record of zar tune: %w", err)
	case head.Format != TuningFormat || head.Version < 1:
		return nil, errors.New("not a record of zar tune: it lacks its format or version")
	}
	return &head.Tuning, head.check()
}

func (t *Tuning) decodeTrial(text []byte, pair int) (trial Trial, err error) {
	switch err = json.Unmarshal(text, &trial); {
	case err != nil:
		return trial, fmt.Errorf("not a pair from zar tune: %w", err)
	case pair > t.Pairs:
		return trial, fmt.Errorf("the run has only %d pairs", t.Pairs)
	case trial.Pair != pair:
		return trial, fmt.Errorf("pair %d stands where pair %d is due", trial.Pair, pair)
	case len(trial.Values) != len(t.Parameters):
		return trial, fmt.Errorf("there are %d values for %d parameters", len(trial.Values), len(t.Parameters))
	case math.Abs(trial.Result) > MaxValue || trial.Forfeits < 0:
		return trial, errors.New("the result or the forfeits are out of range")
	}
	for i, parameter := range t.Parameters {
		if value := trial.Values[i]; value < parameter.Min || value > parameter.Max {
			return trial, fmt.Errorf("%.40q is at %g, outside its range", parameter.Name, value)
		}
	}
	return trial, nil
}

// ResumeTuning is [Resume] for the record of a tuning run, which it reads as [ReadTuning] does.
func ResumeTuning(path string, begin func(*Tuning) error, each func(Trial)) (*File, error) {
	return resume(path, func(reader *Reader, keep func()) error { return reader.readTuning(begin, each, keep) })
}

// BeginTuning writes the first line of a tuning record, unless it has one.
func (f *File) BeginTuning(terms *Tuning) error {
	if f.size > 0 {
		return nil
	}
	return appendLine(f, tuningHead{TuningFormat, TuningVersion, *terms})
}

// AppendTrial adds a trial to a tuning record. If that fails, the file stays as it was.
func (f *File) AppendTrial(trial Trial) error { return appendLine(f, trial) }

func appendLine[T tuningHead | Trial](f *File, value T) error {
	var line bytes.Buffer
	if err := json.NewEncoder(&line).Encode(value); err != nil {
		return err
	}
	return f.write(line.Bytes())
}
