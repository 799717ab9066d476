package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"zar/ai/stats"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// Course holds how the parameters of a tuning run have moved.
type Course struct {
	tuning   *ledger.Tuning
	trail    trail
	settled  []stats.Mean // over the last quarter of the run
	forfeits int
}

// NewCourse returns the course of a run that has played nothing.
func NewCourse(tuning *ledger.Tuning) *Course {
	c := &Course{tuning: tuning, settled: make([]stats.Mean, len(tuning.Parameters))}
	var start Point
	for _, parameter := range tuning.Parameters {
		start.Values = append(start.Values, parameter.Start)
	}
	c.trail.add(start)
	return c
}

// ReadCourse reads a tuning record. After [ledger.ErrCutOff] the course is still sound, if it is not nil.
func ReadCourse(record io.Reader) (course *Course, err error) {
	err = ledger.ReadTuning(record, func(tuning *ledger.Tuning) error {
		course = NewCourse(tuning)
		return nil
	}, func(trial ledger.Trial) { course.Add(trial) })
	return course, err
}

// Add takes in the next trial.
func (c *Course) Add(trial ledger.Trial) {
	c.trail.add(Point{trial.Pair, trial.Values})
	if c.forfeits += trial.Forfeits; trial.Pair > c.tuning.Pairs-(c.tuning.Pairs+3)/4 {
		for i, value := range trial.Values {
			c.settled[i].Add(value)
		}
	}
}

// Pairs counts the pairs played.
func (c *Course) Pairs() int { return c.trail.last.Pair }

// Forfeits counts the forfeited games.
func (c *Course) Forfeits() int { return c.forfeits }

// Options returns the settings that give the parameters these values.
func Options(tuning *ledger.Tuning, values []float64) []ledger.Option {
	options := make([]ledger.Option, len(values))
	for i, parameter := range tuning.Parameters {
		options[i] = ledger.Option{Name: parameter.Name, Value: showNumber(settable(parameter, values[i]))}
	}
	return options
}

// settable rounds a value to a whole number, or to about a thousandth of the parameter's step.
func settable(parameter ledger.Parameter, value float64) float64 {
	scale := 1.0
	if !parameter.Whole {
		scale = math.Pow10(min(max(3-int(math.Floor(math.Log10(parameter.Step))), 0), 22))
	}
	return min(max(math.Round(value*scale)/scale+0, parameter.Min), parameter.Max) // adding 0 drops the sign of a zero
}

func showNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// Tuned is the result of a tuning run. Its JSON is what "zar tune --json" prints.
type Tuned struct {
	Version int            `json:"version"`
	Rules   string         `json:"rules"`
	Tuning  *ledger.Tuning `json:"tuning"`
	// Pairs counts the pairs played.
	Pairs    int `json:"pairs"`
	Forfeits int `json:"forfeits"`
	// Values are the values to use, by name: the mean over the last quarter of the run, and before that the latest.
	Values map[string]float64 `json:"values"`
	// Path is where the parameters stood, at evenly spaced pairs and at the last.
	Path []Point `json:"path"`
}

// Report returns the result so far.
func (c *Course) Report() Tuned {
	tuned := Tuned{
		Version: 1, Rules: c.tuning.Run.RulesName(), Tuning: c.tuning,
		Pairs: c.Pairs(), Forfeits: c.forfeits, Values: map[string]float64{}, Path: c.trail.points(),
	}
	for i, parameter := range c.tuning.Parameters {
		value := c.trail.last.Values[i]
		if c.settled[i].N() > 0 {
			value = c.settled[i].Value()
		}
		tuned.Values[parameter.Name] = settable(parameter, value)
	}
	return tuned
}

// Settings writes the values as an engine's settings: "option.A=1,option.B=2".
func (t Tuned) Settings() string { return t.list("option.", ",") }

// Summary is the values in one line.
func (t Tuned) Summary() string { return t.list("", " ") }

func (t Tuned) list(prefix, separator string) string {
	var settings []string
	for _, parameter := range t.Tuning.Parameters {
		settings = append(settings, prefix+parameter.Name+"="+showNumber(t.Values[parameter.Name]))
	}
	return plaintext.OneLine(strings.Join(settings, separator))
}

func (t Tuned) title() string {
	return fmt.Sprintf("%s: %d of %s", terms(t.Tuning.Run), t.Pairs, counted(t.Tuning.Pairs, "pair"))
}

// WriteText writes the result for people.
func (t Tuned) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n", t.title())
	rows := [][]string{{"option", "range", "step", "start", "tuned", "path"}}
	for i, p := range t.Tuning.Parameters {
		rows = append(rows, []string{
			p.Name, showNumber(p.Min) + " to " + showNumber(p.Max), fmt.Sprintf("%.4g", p.Step), showNumber(p.Start), showNumber(t.Values[p.Name]), t.sparkline(i),
		})
	}
	text.WriteString(wording.Align("", rows))
	if t.Forfeits > 0 {
		fmt.Fprintf(&text, "\n%s, counted as losses\n", counted(t.Forfeits, "forfeit"))
	}
	fmt.Fprintf(&text, "\n%s\n", t.Settings())
	_, err := io.WriteString(out, text.String())
	return err
}

// series returns one parameter's path, and the bounds of a plot of it: at least a step to each side of its middle, so that noise looks small.
func (t Tuned) series(parameter int) (values []float64, low, high float64) {
	for _, point := range t.Path {
		values = append(values, point.Values[parameter])
	}
	low, high = slices.Min(values), slices.Max(values)
	middle, step := (low+high)/2, t.Tuning.Parameters[parameter].Step
	return values, min(low, middle-step), max(high, middle+step)
}

func (t Tuned) sparkline(parameter int) string {
	const width = 24
	bars := []rune("▁▂▃▄▅▆▇█")
	values, low, high := t.series(parameter)
	line := make([]rune, width)
	for n := range line {
		height := (values[n*(len(values)-1)/(width-1)] - low) / (high - low) * float64(len(bars))
		line[n] = bars[min(max(int(height), 0), len(bars)-1)]
	}
	return string(line)
}
