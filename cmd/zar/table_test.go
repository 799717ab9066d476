package main

// The transcripts of the table have these commands:
//
//	[!] table WORD…     sends "table WORD…" to a new zar, which must carry it out or, with !, refuse it
//	[!] has PATH VALUE  the last answer has that value; a VALUE after ~ is a regular expression
//	keep NAME PATH      sets a variable to a value of the last answer
//	table-client WORD…  a program: sends "table WORD…", and plays on to the end knowing no rule
//
// Each "table" is a process of its own, so all that a transcript sees has been
// saved and read again. A PATH is like state.turn.targets.step. In a list, a
// word picks the element with that id, or [N] the Nth; otherwise the values of
// all elements are joined by spaces.

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	_ = addCommand("table", tableCommand)
	_ = addCommand("has", hasCommand)
	_ = addCommand("keep", func(ts *testscript.TestScript, _ bool, args []string) { ts.Setenv(args[0], answered(ts, args[1])) })
	_ = addProgram("table-client", tableClient)
)

const answerFile = "answer.json"

func tableCommand(ts *testscript.TestScript, negated bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs("line.txt"), []byte("table "+strings.Join(args, " ")+"\n"), 0o600))
	status := map[bool]string{false: "0", true: "1"}[negated]
	checkStatus(ts, status, ts.Exec("table-line", ts.MkAbs("line.txt")))
	answer := ts.ReadFile("stdout")
	ts.Check(os.WriteFile(ts.MkAbs(answerFile), []byte(answer), 0o600))
	if strings.Count(answer, "\n") != 1 || answered(ts, "ok") != strconv.FormatBool(!negated) || answered(ts, "schema") != "1" {
		ts.Fatalf("this is not the one line of JSON that was expected")
	}
}

// table-line is zar with a file for its input.
var _ = addProgram("table-line", func() {
	input, err := os.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	os.Stdin, os.Args = input, os.Args[:1]
	main()
})

func hasCommand(ts *testscript.TestScript, negated bool, args []string) {
	got, want := answered(ts, args[0]), strings.Join(args[1:], " ")
	matches := got == want
	if pattern, ok := strings.CutPrefix(want, "~"); ok {
		matches = regexp.MustCompile(pattern).MatchString(got)
	}
	if matches == negated {
		ts.Fatalf("%s is %q", args[0], got)
	}
}

func answered(ts *testscript.TestScript, path string) string {
	return lookUp(json.RawMessage(ts.ReadFile(answerFile)), strings.Split(path, "."))
}

// lookUp follows a path through JSON. What is absent is "".
func lookUp(value json.RawMessage, path []string) string {
	var list []json.RawMessage
	var fields map[string]json.RawMessage
	var text string
	switch {
	case json.Unmarshal(value, &list) == nil:
		var values []string
		for n, element := range list {
			if len(path) > 0 && (path[0] == fmt.Sprintf("[%d]", n) || path[0] == lookUp(element, []string{"id"})) {
				return lookUp(element, path[1:])
			}
			values = append(values, lookUp(element, path))
		}
		return strings.Join(slices.DeleteFunc(values, func(value string) bool { return value == "" }), " ")
	case len(path) > 0:
		_ = json.Unmarshal(value, &fields) // what is no object has no fields
		return lookUp(fields[path[0]], path[1:])
	case json.Unmarshal(value, &text) == nil:
		return text
	}
	return string(value)
}

// blindAnswer is all of the schema that a client needs in order to play.
type blindAnswer struct {
	Error  *struct{ Code, Message string }
	Events []struct{ Kind, Text string }
	State  struct {
		Phase   string
		Actions []string
		Turn    struct{ Targets []struct{ Step string } }
	}
}

// next is a command that takes the match on, or "" at its end.
func (a blindAnswer) next() string {
	for _, action := range []string{"done", "step", "roll", "take", "advance", "next"} {
		if !slices.Contains(a.State.Actions, action) {
			continue
		}
		if targets := a.State.Turn.Targets; action == "step" {
			return "step " + targets[rand.IntN(len(targets))].Step
		}
		return action
	}
	return ""
}

// blindClient talks to one zar.
type blindClient struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func startBlindClient(cmd *exec.Cmd) (blindClient, error) {
	in, err := cmd.StdinPipe()
	if err != nil {
		return blindClient{}, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return blindClient{}, err
	}
	return blindClient{cmd, in, bufio.NewReader(out)}, cmd.Start()
}

func (c blindClient) ask(command string) (answer blindAnswer, line []byte, err error) {
	if _, err := fmt.Fprintln(c.in, "table", command); err != nil {
		return answer, nil, err
	}
	if line, err = c.out.ReadBytes('\n'); err != nil {
		return answer, nil, err
	}
	return answer, line, json.Unmarshal(line, &answer)
}

// tableClient prints each event, and leaves the last answer for "has".
func tableClient() {
	client, err := startBlindClient(exec.Command("zar"))
	if err != nil {
		log.Fatal(err)
	}
	var answer blindAnswer
	var line []byte
	for command := strings.Join(os.Args[1:], " "); command != ""; command = answer.next() {
		if answer, line, err = client.ask(command); err != nil || answer.Error != nil {
			log.Fatal(command, ": ", err, answer.Error)
		}
		for _, event := range answer.Events {
			fmt.Println(event.Kind+":", event.Text)
		}
	}
	if err := errors.Join(os.WriteFile(answerFile, line, 0o600), client.in.Close(), client.cmd.Wait()); err != nil {
		log.Fatal(err)
	}
}
