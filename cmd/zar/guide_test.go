package main

// The guide and the README show commands in "console" blocks. These tests run them in order,
// on a terminal, and compare what they print and draw. A command without output has only to succeed.
//
// After a change of a network or of what zar prints, this rewrites the output and the pictures:
//
//	go test ./cmd/zar -run Guide -update
//
// That needs Chromium, besides tmux and gnubg.

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var updateGuide = flag.Bool("update", false, "rewrite the output and the pictures of the guide and the README")

const docsFolder = "../../docs/"

const gridsXGID = "XGID=-b--BBC-B---eD---c-e----B-:0:0:1:00:0:0:0:0:10"

// excerpts holds, for each command whose output is shown in part, the sed script that picks the part.
var excerpts = map[string]string{
	"zar analyze --rolls " + gridsXGID:                                       `/^The rolls/,$p`,
	"zar analyze --scores 5 " + gridsXGID:                                    `/^At other scores/,$p`,
	"zar review docs/sample.mat":                                             `1,16p; 17s/.*/…/p`,
	"zar review --player Nuri docs/sample.mat":                               `/^Turn 9,/,/^$/{/./p;}`,
	"zar review --brief docs/sample.mat":                                     `/^  player/,/^$/{/./p;}`,
	"zar study --player Nuri reviews.json":                                   `/kind of position/,/^$/{/./p;}`,
	"zar match --rules backgammon+Cube --games 200 --seed 1 --out run.jsonl": `/ games in /,/games won/p`,
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n.*?```")
	// shownCommand matches a command, which may go on after a backslash, and its output.
	shownCommand = regexp.MustCompile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?:[^$`\n].*)?\n)*)")
)

func TestTheGuideShowsWhatZarDoes(t *testing.T) {
	for _, path := range []string{docsFolder + "guide.md", "../../README.md"} {
		t.Run(filepath.Base(path), func(t *testing.T) {
			needProgram(t, "tmux")
			reader := newGuideReader(t, readText(t, path))
			page := consoleBlock.ReplaceAllStringFunc(reader.page, func(block string) string {
				return shownCommand.ReplaceAllStringFunc(block, reader.follow)
			})
			if reader.followed == 0 || reader.followed != strings.Count(reader.page, "\n$ ") {
				t.Errorf("only %d commands were run", reader.followed)
			}
			if *updateGuide {
				writeText(t, path, page)
			}
		})
	}
}

// guideReader follows a page as a new user does, in a folder that has the sample match.
type guideReader struct {
	t            *testing.T
	page, folder string
	followed     int
}

func newGuideReader(t *testing.T, page string) *guideReader {
	folder := t.TempDir()
	t.Setenv("HOME", folder)
	t.Setenv("ZAR_HOME", filepath.Join(folder, "profile"))
	if err := os.Mkdir(filepath.Join(folder, "docs"), 0o700); err != nil {
		t.Fatal(err)
	}
	writeText(t, filepath.Join(folder, "docs", "sample.mat"), readText(t, docsFolder+"sample.mat"))
	return &guideReader{t: t, page: page, folder: folder}
}

// follow runs a command of the page, and returns it with the output that the page should show.
func (r *guideReader) follow(shown string) string {
	r.followed++
	parts := shownCommand.FindStringSubmatch(shown)
	command, want := parts[1], parts[2]
	got := ""
	r.t.Run(strings.Fields(command)[1], func(t *testing.T) {
		got = want // in case the command is skipped or fails
		output := r.run(t, command)
		if want == "" {
			return
		}
		got = strings.Trim(output, "\n") + "\n"
		if got != want && !*updateGuide {
			t.Errorf("%s prints\n%s\nand the page shows\n%s\nRewrite it with -update.", command, got, want)
		}
	})
	return "$ " + command + "\n" + got
}

func (r *guideReader) run(t *testing.T, command string) string {
	if strings.Contains(command, "gnubg") {
		needProgram(t, "gnubg")
	}
	switch strings.Fields(command)[1] {
	case "play":
		r.play(t, command)
		return ""
	case "drill":
		openWindow(t, r.folder, command, 80, 24).await("Find the best move")
		return ""
	case "serve":
		return r.serve(t, command)
	}
	output := openWindow(t, r.folder, command, 160, 1000).finish()
	switch {
	case strings.HasSuffix(command, ".svg"):
		name := command[strings.LastIndex(command, " ")+1:]
		checkPicture(t, name, readText(t, filepath.Join(r.folder, name)))
	case strings.HasSuffix(command, "review.html"):
		checkScreenshot(t, readText(t, filepath.Join(r.folder, "review.html")))
	}
	return excerpt(t, command, output)
}

// play makes the opening move that the guide tells of, and looks at the next turn.
func (r *guideReader) play(t *testing.T, command string) {
	window := openWindow(t, r.folder, command, 80, 24)
	window.await("Press Space to throw")
	window.press("Space")
	window.await("You roll 3-1")
	window.await("type a move")
	window.press("8/5 6/5", "Enter")
	window.await("Press Space to roll")
	window.press("Space")
	window.await("type a move")
	checkPicture(t, "play.svg", window.picture())
}

// serve gives the page's lines to gnubg, which then plays the reader's side too. A free port stands in for 10000.
func (r *guideReader) serve(t *testing.T, command string) string {
	const shownAddress = "127.0.0.1:10000"
	needProgram(t, "gnubg")
	output := openWindow(t, r.folder, command+" --port 0", 160, 24).await("listening on")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(output)
	_, lines, _ := strings.Cut(r.page, "```gnubg\n")
	lines, _, _ = strings.Cut(lines, "```")
	if address == "" || !strings.Contains(lines, shownAddress) {
		t.Fatalf("the server says %q, and the page tells gnubg %q", output, lines)
	}
	gnubg := exec.CommandContext(t.Context(), "gnubg", "-t", "-q", "-r")
	gnubg.Stdin = strings.NewReader("set player 1 gnubg\nset player 1 chequerplay evaluation plies 0\nset player 1 cubedecision evaluation plies 0\nset display off\n" +
		strings.ReplaceAll(lines, shownAddress, address) + "show player\n")
	record, err := gnubg.CombinedOutput()
	if err != nil || !strings.Contains(string(record), "Type: external") || !strings.Contains(string(record), "has won the match") {
		t.Errorf("gnubg played no match against zar: %v\n%s", err, record)
	}
	return strings.ReplaceAll(output, address, shownAddress)
}

func excerpt(t *testing.T, command, output string) string {
	firstLine, _, _ := strings.Cut(command, " \\\n")
	script, ok := excerpts[firstLine]
	if !ok {
		return output
	}
	sed := exec.Command("sed", "-n", script)
	sed.Stdin = strings.NewReader(output)
	part, err := sed.Output()
	if err != nil || len(part) == 0 {
		t.Fatalf("%q picks nothing (%v) of\n%s", script, err, output)
	}
	return string(part)
}

func checkPicture(t *testing.T, name, picture string) {
	if *updateGuide {
		writeText(t, docsFolder+name, picture)
	} else if readText(t, docsFolder+name) != picture {
		t.Errorf("docs/%s is out of date. Rewrite it with -update.", name)
	}
}

// checkScreenshot holds docs/review.webp to the review's page. Pixels differ from one browser
// to the next, so it compares the page's content with a digest of the one that was shot.
func checkScreenshot(t *testing.T, page string) {
	const digestFile = "testdata/guide-review.sha256"
	content := regexp.MustCompile(`(?s)<style>.*?</style>|<script>.*?</script>`).ReplaceAllString(page, "")
	digest := fmt.Sprintf("%x\n", sha256.Sum256([]byte(content)))
	if readText(t, digestFile) == digest {
		return
	}
	if !*updateGuide {
		t.Fatal("docs/review.webp is out of date. Rewrite it with -update.")
	}
	const showFourthMistake = `<script>for (const key of "nnnn") dispatchEvent(new KeyboardEvent("keydown", { key })); scrollTo(0, 0);</script>`
	folder := t.TempDir()
	writeText(t, filepath.Join(folder, "review.html"), page+showFourthMistake)
	chromium := exec.Command("chromium", "--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=1100,1060",
		"--screenshot="+docsFolder+"review.webp", filepath.Join(folder, "review.html"))
	messages, err := chromium.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	writeText(t, digestFile, digest)
}

// needProgram skips a test if a program is absent, or in CI fails it.
func needProgram(t *testing.T, name string) {
	_, absence := exec.LookPath(name)
	present, err := neededInCI(absence)
	if err != nil {
		t.Fatal(err)
	}
	if !present {
		t.Skip("needs " + name)
	}
}

func readText(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeText(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
