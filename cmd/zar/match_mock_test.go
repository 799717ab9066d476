package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/testscript"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// "mock FAULT [LINE…]" is a Tavla engine with no more UGI and UBGI than zar match sends, and with the lines in its
// greeting. It plays the first legal move, and commits its fault at the third move that it is asked for.
// It never doubles and always drops, unless its fault is "bold": then it always doubles and takes.
var _ = addProgram("mock", func() {
	engine := mockEngine{fault: os.Args[1]}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && lines.Text() != "quit"; {
		engine.obey(append(strings.Fields(lines.Text()), ""))
	}
})

type mockEngine struct {
	fault    string
	ubgi     bool
	position game.Position
	asked    int
}

func (m *mockEngine) obey(words []string) {
	switch words[0] {
	case "ugi", "ubgi":
		m.ubgi = words[0] == "ubgi"
		fmt.Printf("id name mock\r\n%s\n%sok\r\n", strings.Join(os.Args[2:], "\n"), words[0])
	case "newsession":
		if m.fault == "core-only" {
			fmt.Println("error unknown_command newsession")
		}
	case "isready":
		fmt.Println("readyok")
	case "position":
		m.position, _ = tavla.Game{}.Parse(words[2], game.Rules{Cube: true})
	case "dice":
		roll, _ := dice.Parse(words[1] + words[2])
		m.position = m.position.(game.Diced).WithRoll(roll)
	case "query":
		fmt.Println("response none")
	case "go":
		if slices.Contains(words, "cube") {
			fmt.Println(map[bool]string{false: "bestmove", true: "bestcube"}[m.ubgi], m.cubeAction())
			return
		}
		move := slices.Collect(m.position.Moves())[0]
		answer := move.String()
		if m.ubgi {
			answer = strings.ReplaceAll(answer[len("31:"):], ",", " ")
		}
		if m.asked++; m.asked == 3 {
			answer = m.misbehave(answer)
		}
		fmt.Println("bestmove", answer)
	}
}

func (m *mockEngine) cubeAction() game.CubeAction {
	switch offered := game.MustDecide(m.position); {
	case m.fault == "beaver" && offered:
		return game.Beaver
	case m.fault == "no-reply" || m.fault != "bold" && !offered:
		return game.NoDouble
	case m.fault != "bold":
		return game.Drop
	case offered:
		return game.Take
	}
	return game.Double
}

func (m *mockEngine) misbehave(answer string) string {
	switch m.fault {
	case "crash":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	case "flood":
		for {
			fmt.Print(strings.Repeat("info string more\n", 1000))
		}
	case "endless-line":
		for {
			fmt.Print(strings.Repeat("x", 1<<16))
		}
	case "illegal":
		return "24/1\x1b[2J"
	case "ponder":
		return answer + "\tponder  " + answer
	case "escapes":
		fmt.Fprintln(os.Stderr, "\x1b]0;title\a")
		fmt.Println("info string \x1b[2J\u009b\u202e")
		return "\x1b[2J\u009b"
	case "own-dice":
		roll := dice.Nth(0)
		if m.position.(game.Diced).Roll() == roll {
			roll = dice.Nth(35)
		}
		return slices.Collect(m.position.(game.Diced).WithRoll(roll).Moves())[0].String()
	case "chatter":
		fmt.Fprint(os.Stderr, strings.Repeat("a great deal of debugging\n", 100_000))
	case "breed":
		helper := exec.Command("mock-hold", "helper.lock")
		helper.Stderr = os.Stderr
		_ = helper.Run() // the transcript sees it if this fails
	}
	return answer
}

// "mock-hold FILE" locks a file for as long as it lives.
var _ = addProgram("mock-hold", func() {
	lock := flock.New(os.Args[1])
	fmt.Fprintln(os.Stderr, "holding", lock.Lock())
	time.Sleep(time.Hour)
	lock.Close()
})

// "released FILE" waits until no process holds the file.
var _ = addCommand("released", func(ts *testscript.TestScript, _ bool, args []string) {
	lock := flock.New(ts.MkAbs(args[0]))
	defer lock.Close()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if free, _ := lock.TryLock(); free {
			return
		}
	}
	ts.Fatalf("%s is still held", args[0])
})

// "timeless FILE" writes the last standard output, a report, to a file without its CPU times.
var _ = addCommand("timeless", func(ts *testscript.TestScript, _ bool, args []string) {
	times := regexp.MustCompile(`(?s)"cpu_ms_per_move": \{.*?\}`)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(times.ReplaceAllString(ts.ReadFile("stdout"), "")), 0o600))
})

// "cutoff FILE N COPY" copies N lines of a file and half of the next, as a killed run would leave them.
var _ = addCommand("cutoff", func(ts *testscript.TestScript, _ bool, args []string) {
	lines := strings.SplitAfter(ts.ReadFile(args[0]), "\n")
	n, err := strconv.Atoi(args[1])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(strings.Join(lines[:n], "")+lines[n][:len(lines[n])/2]), 0o600))
})

// "rolls LOG ENGINE FILE" writes the dice that a wire log shows an engine to have had.
var _ = addCommand("rolls", func(ts *testscript.TestScript, _ bool, args []string) {
	rolls := ""
	for _, found := range regexp.MustCompile(" "+args[1]+`#1 > (dice .*\n)`).FindAllStringSubmatch(ts.ReadFile(args[0]), -1) {
		rolls += found[1]
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(rolls), 0o600))
})

// "firststart RECORD FILE" writes the first position of a record's first game.
var _ = addCommand("firststart", func(ts *testscript.TestScript, _ bool, args []string) {
	start := regexp.MustCompile(`"start":"[^"]+"`).FindString(ts.ReadFile(args[0]))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(start), 0o600))
})
