package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// "gnubg-compare ADDRESS GAMES" sends the same lines to gnubg's own server and to ours: the positions of so many
// games, in every colour and direction. The answers' forms must agree, and so must the decisions that are clear.
var _ = addCommand("gnubg-compare", func(ts *testscript.TestScript, _ bool, args []string) {
	games, err := strconv.Atoi(args[1])
	ts.Check(err)
	judge, err := ai.New(tavla.Game{}, ai.Options{})
	ts.Check(err)
	c := comparison{ts: ts, judge: judge, ours: dialSocket(ts, args[0]), theirs: dialSocket(ts, startGnubgServer(ts)), counts: map[string]int{}}
	for _, line := range []string{"set debug off", "set interface new", "set interface old"} {
		c.same(line)
	}
	c.sameForm("nonsense", `^Error: `)
	c.sameForm("version", `^Interface: 2\n$`)
	for _, form := range []string{`^RFBF: 0\n$`, `^Engine: 1\.00\n$`, `^Software: .+\n$`} {
		c.sameForm("", form)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for n := range games {
		start, err := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{n % 2 * 3, n % 2}, game.Rules{MatchLength: n % 2 * 7, TripleMars: true, Cube: true, Jacoby: true, Beaver: true})
		ts.Check(err)
		for position := start; !position.Result().Over(); {
			c.compareCube(position)
			position = position.Rolled(dice.Nth(random.UintN(36)))
			position = position.After(c.compareMove(position))
		}
	}
	fmt.Fprintf(ts.Stdout(), "agreed: %d moves, %d doubles, %d replies, %d evaluations\n", c.counts["move"], c.counts["double"], c.counts["reply"], c.counts["evaluation"])
})

// clearly is the lead in equity by which a decision counts as clear to both programs.
const clearly = 0.2

type comparison struct {
	ts           *testscript.TestScript
	judge        *ai.Engine
	ours, theirs *bufio.ReadWriter
	counts       map[string]int
}

func startGnubgServer(ts *testscript.TestScript) (address string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	ts.Check(free.Close())
	commands := []string{
		"set threads 1",
		"set evaluation chequerplay evaluation plies 0",
		"set evaluation cubedecision evaluation plies 2", // at 0-ply it drops some clear takes
		"external " + free.Addr().String(),
	}
	ts.Check(os.WriteFile(ts.MkAbs("server.txt"), []byte(strings.Join(commands, "\n")+"\n"), 0o600))
	cmd := exec.Command("gnubg", "-t", "-q", "-r", "-c", "server.txt")
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"HOME=" + ts.Getenv("HOME")}
	ts.Check(cmd.Start())
	ts.Defer(func() {
		_ = cmd.Process.Kill() // it listens for ever
		_ = cmd.Wait()
	})
	return free.Addr().String()
}

// dialSocket waits for a server that may still be starting.
func dialSocket(ts *testscript.TestScript, address string) *bufio.ReadWriter {
	deadline := time.Now().Add(patience)
	conn, err := net.Dial("tcp", address)
	for ; err != nil && time.Now().Before(deadline); conn, err = net.Dial("tcp", address) {
		time.Sleep(20 * time.Millisecond)
	}
	ts.Check(err)
	ts.Defer(func() { conn.Close() })
	ts.Check(conn.SetDeadline(time.Now().Add(2 * patience)))
	return bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
}

// ask returns our answer and gnubg's. The empty line only reads on.
func (c comparison) ask(line string) (answers [2]string) {
	for i, socket := range []*bufio.ReadWriter{c.ours, c.theirs} {
		if line != "" {
			_, _ = io.WriteString(socket, line+"\n") // Flush reports it
			c.ts.Check(socket.Flush())
		}
		var err error
		answers[i], err = socket.ReadString('\n')
		c.ts.Check(err)
	}
	return answers
}

func (c comparison) same(line string) {
	if answers := c.ask(line); answers[0] != answers[1] {
		c.ts.Fatalf("%s\nwe answer %q and gnubg %q", line, answers[0], answers[1])
	}
}

func (c comparison) sameForm(line, form string) [2]string {
	answers, pattern := c.ask(line), regexp.MustCompile(form)
	if !pattern.MatchString(answers[0]) || !pattern.MatchString(answers[1]) {
		c.ts.Fatalf("%s\nwe answer %q and gnubg %q, want both like %s", line, answers[0], answers[1], form)
	}
	return answers
}

// compareMove returns the best move.
func (c comparison) compareMove(position tavla.Position) tavla.Move {
	report, err := c.judge.Search(context.Background(), ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Depth: 1}, MultiPV: 2}, nil)
	c.ts.Check(err)
	lines := report.Lines
	isClear := len(lines) == 1 || lines[0].Score.Chances.Normalised-lines[1].Score.Chances.Normalised > clearly
	for _, line := range boardLines(position) {
		for _, answer := range c.sameForm(line, `^(\d+/\d+\*? ?){0,4}\n$|^((bar|\d+)/(\d+|off) ?){1,4}\n$`) {
			move, err := resolveAnswer(line, answer)
			if err != nil || isClear && move.String() != report.Best().String() {
				c.ts.Fatalf("%s\nwas answered %q (%v), and %v is best", line, answer, err, report.Best())
			}
		}
		if isClear {
			c.counts["move"]++
		}
	}
	return report.Best().(tavla.Move)
}

func (c comparison) compareCube(position tavla.Position) {
	if !position.Allows(game.Double) {
		return
	}
	report, err := c.judge.Cube(context.Background(), game.NewHistory(position), ai.Limits{Depth: 1}, nil)
	c.ts.Check(err)
	compare := func(kind, line, form string, lead float64) {
		if c.sameForm(line, form); math.Abs(lead) > clearly {
			c.same(line)
			c.counts[kind]++
		}
	}
	for _, line := range boardLines(position) {
		compare("double", line, `^(double|roll)\n$`, report.Doubled()-report.NoDouble)
		c.compareEvaluation(line)
	}
	// The reply changes at 0 and at a drop's equity. gnubg also stops beavering when the doubler's game is hopeless.
	lead := min(math.Abs(report.DoubleTake-report.DoubleDrop), math.Abs(report.DoubleTake)/3, max(report.DoubleTake+3, 0)/3)
	for _, line := range boardLines(position.Decide(game.Double)) {
		compare("reply", line, `^(take|drop|beaver)\n$`, lead)
	}
}

func (c comparison) compareEvaluation(line string) {
	line = "evaluation fibsboard " + line + " plies 0 cubeless"
	answers := c.sameForm(line, `^(\d\.\d{6} ){5}-?\d\.\d{6}\n$`)
	theirs := strings.Fields(answers[1])
	for i, word := range strings.Fields(answers[0]) {
		a, _ := strconv.ParseFloat(word, 64) // the form is checked
		b, _ := strconv.ParseFloat(theirs[i], 64)
		if math.Abs(a-b) > clearly {
			c.ts.Fatalf("%s\nwe answer %q and gnubg %q", line, answers[0], answers[1])
		}
	}
	c.counts["evaluation"]++
}

// boardLines writes a position with a centred cube in FIBS's two colours and two directions. The line's own side is P2.
func boardLines(position tavla.Position) []string {
	own, other, score, roll := position.Checkers(game.P2), position.Checkers(game.P1), position.Score(), position.Roll()
	turn, doubled := 2*int(position.OnRoll())-1, 0
	if position.MustDecide() {
		score[0], score[1], doubled = score[1], score[0], 1
	}
	var lines []string
	for _, colour := range []int{1, -1} {
		for _, direction := range []int{1, -1} {
			places := make([]int, tavla.Bar+1)
			for place := 1; place <= tavla.Bar; place++ {
				places[place] += colour * int(own[place])
				places[tavla.Bar-place] -= colour * int(other[place])
			}
			if direction > 0 {
				slices.Reverse(places)
			}
			numbers := slices.Concat([]int{position.Rules().MatchLength, score[0], score[1]}, places,
				[]int{turn * colour, roll.High(), roll.Low(), 0, 0, 1, 1, 1, doubled, colour, direction, 0, 25, 0, 0, 0, 0, 0, 0, 0, 1})
			lines = append(lines, "board:a:b:"+strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ":"))
		}
	}
	return lines
}
