package dial

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"zar/protocol/format/ledger"
	gnubg "zar/protocol/gnubg/client"
)

// maxDigested bounds how much of one file goes into a digest.
const maxDigested = 256 << 20

// SplitCommand takes a command like "python3 bot.py" for a program with arguments. Quotes, double or
// single, keep a word whole. Without them the program is the run of first words that names one, and
// it is an error if two do.
func SplitCommand(engine ledger.Engine) (ledger.Engine, error) {
	command := strings.TrimSpace(engine.Command)
	var programs []string
	for end, letter := range command + " " {
		if start := command[:min(end, len(command))]; unicode.IsSpace(letter) && start == strings.TrimSpace(start) && locate(start, engine.Dir) != "" {
			programs = append(programs, start)
		}
	}
	if len(programs) > 1 {
		return engine, fmt.Errorf(`both %q and %q are programs: put the one that you mean in quotes, like cmd='"%s"%s'`,
			programs[0], programs[1], programs[1], command[len(programs[1]):])
	}
	words, err := splitWords(command[len(strings.Join(programs, "")):])
	if words = slices.Concat(programs, words); err == nil && (len(words) == 0 || words[0] == "") {
		err = errors.New("the command names no program")
	}
	if err != nil {
		return engine, err
	}
	engine.Command, engine.Args = words[0], slices.Concat(words[1:], engine.Args)
	return engine, nil
}

// splitWords splits at spaces. A quote counts only at a word's start, and a backslash never, since paths hold both.
func splitWords(text string) ([]string, error) {
	var words []string
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		word := ""
		if quote := text[:1]; quote == `"` || quote == "'" {
			var closed bool
			if word, text, closed = strings.Cut(text[1:], quote); !closed {
				return nil, fmt.Errorf("the quote before %.40q is not closed", word)
			}
		}
		end := strings.IndexFunc(text+" ", unicode.IsSpace)
		words, text = append(words, word+text[:end]), text[end:]
	}
	return words, nil
}

// locate returns the file that a name would run from a folder, or "".
func locate(name, dir string) string {
	if filepath.Base(name) != name {
		name = within(dir, name)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return ""
	}
	return path
}

// within is the path of a file that is named from a folder. It keeps a leading "./".
func within(dir, name string) string {
	if dir == "" || filepath.IsAbs(name) {
		return name
	}
	return dir + string(filepath.Separator) + name
}

// Files returns the paths of an engine's program, and of what its arguments and options may name, such as a script or a network.
func Files(engine ledger.Engine) []string {
	paths := []string{locate(gnubg.Program(engine.Command), engine.Dir)}
	for _, arg := range engine.Args {
		paths = append(paths, within(engine.Dir, arg))
		if at := strings.LastIndexByte(arg, '='); at >= 0 { // as in --option=EvalFile=my.net
			paths = append(paths, within(engine.Dir, arg[at+1:]))
		}
	}
	for _, option := range engine.Options {
		paths = append(paths, within(engine.Dir, option.Value))
	}
	return paths
}

// Digests tells builds of programs apart. It reads each file once.
type Digests map[string][]byte

// Of covers an engine's [Files].
func (known Digests) Of(engine ledger.Engine) string {
	all := sha256.New()
	for _, path := range Files(engine) {
		if _, ok := known[path]; !ok {
			known[path] = digestFile(path)
		}
		all.Write(known[path])
	}
	return fmt.Sprintf("%x", all.Sum(nil)[:6])
}

// digestFile returns nil for what is not a regular file that can be read.
func digestFile(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(file, maxDigested)); err != nil {
		return nil
	}
	return hash.Sum(nil)
}
