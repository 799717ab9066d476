// Package client drives GNU Backgammon as the server of its external protocol.
package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

// Protocol is the name of the protocol in an engine's settings.
const Protocol = "gnubg"

const (
	defaultDepth = 3
	maxDepth     = 8
	// debianPath is where Debian installs it, which is off the PATH of root and of many services.
	debianPath = "/usr/games/gnubg"
)

type dialect struct{ engine *peer.Engine }

// Check refuses what gnubg cannot be told.
func Check(config peer.Config) error {
	switch engine := config.Engine; {
	case config.Game.Name() != tavla.Game{}.Name():
		return fmt.Errorf("proto=gnubg plays tavla only, not %s", config.Game.Name())
	case config.Rules.NoHitAndRun:
		return errors.New("proto=gnubg cannot be told the rule NoHitAndRun")
	case engine.Limit != ledger.Limit{Depth: engine.Depth}:
		return errors.New("proto=gnubg takes no limit but depth")
	case len(engine.Options) > 0:
		return errors.New("proto=gnubg takes no options")
	case engine.Depth > maxDepth:
		return fmt.Errorf("proto=gnubg takes a depth of at most %d", maxDepth)
	case !config.Rules.Cube && config.Rules.MatchLength > maxCubelessMatch:
		return fmt.Errorf("proto=gnubg plays matches to at most %d points without the cube", maxCubelessMatch)
	}
	return nil
}

// Program returns the path that a command stands for: "gnubg" may be Debian's.
func Program(command string) string {
	if _, err := exec.LookPath(command); err != nil && command == "gnubg" {
		if _, err := os.Stat(debianPath); err == nil {
			return debianPath
		}
	}
	return command
}

// Start starts gnubg and connects to it, as [peer.Launch] describes.
func Start(ctx context.Context, config peer.Config) (engine *peer.Engine, err error) {
	config.Engine.Command = Program(config.Engine.Command)
	// gnubg exits if another program takes the port between our look and its own.
	for range 3 {
		engine, err = startOnce(ctx, config)
		if fault, ok := errors.AsType[*child.Fault](err); !ok || fault.Kind != child.Crash {
			break
		}
	}
	return engine, err
}

func startOnce(ctx context.Context, config peer.Config) (*peer.Engine, error) {
	dir, err := os.MkdirTemp("", "zar-gnubg-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) // gnubg has read it all by the time that it listens
	address, err := freeAddress()
	if err != nil {
		return nil, err
	}
	script, err := writeScript(dir, config, address)
	if err != nil {
		return nil, err
	}
	config.Engine.Args = slices.Concat(config.Engine.Args, []string{"-t", "-q", "-r", "-s", dir, "-c", script})
	return peer.Launch(ctx, config, func(e *peer.Engine) error {
		if e.Dialect = (dialect{e}); config.Rules.Cube && !config.Rules.TripleMars {
			e.Warnf("plays for a 3-point win that does not count here: with the cube, add --option TripleMars=true")
		}
		return dialect{e}.connect(address)
	})
}

// writeScript writes gnubg's first commands into a folder, and returns the path of that file.
// With the cube it keeps its own match equity table. Without, it gets one for our score.
func writeScript(dir string, config peer.Config, address string) (string, error) {
	rules, onOff := config.Rules, map[bool]string{true: "on", false: "off"}
	commands := []string{"set threads 1", "set jacoby " + onOff[rules.Cube && rules.Jacoby], "set beavers 0"}
	if rules.Beaver {
		commands = append(commands, "set beavers 1")
	}
	if !rules.Cube {
		table := filepath.Join(dir, "table.xml")
		if err := os.WriteFile(table, equityTable(rules), 0o600); err != nil {
			return "", err
		}
		commands = append(commands, `set matchequitytable "`+filepath.ToSlash(table)+`"`)
	}
	plies := fmt.Sprint("plies ", cmp.Or(config.Engine.Depth, defaultDepth)-1)
	for _, decision := range [...]string{"chequerplay", "cubedecision"} {
		for _, setting := range [...]string{plies, "cubeful " + onOff[rules.Cube], "prune on"} {
			commands = append(commands, "set evaluation "+decision+" evaluation "+setting)
		}
	}
	script := filepath.Join(dir, "commands")
	return script, os.WriteFile(script, []byte(strings.Join(append(commands, "external "+address, ""), "\n")), 0o600)
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// connect dials only once gnubg has named the address as its own, so never a stranger's port.
func (d dialect) connect(address string) error {
	hasTable := d.engine.Config.Rules.Cube
	for {
		line, err := d.engine.Receive()
		if err != nil {
			return err
		}
		if d.engine.ID == "" {
			d.engine.HearID("id", "name "+line)
		}
		hasTable = hasTable || strings.Contains(line, tableName)
		if strings.Contains(line, address) {
			break
		}
	}
	if !hasTable {
		return &child.Fault{Kind: child.Illegal, Detail: "did not load the match equity table for Tavla's score"}
	}
	conn, err := net.DialTimeout("tcp", address, 5*time.Second)
	if err != nil {
		return &child.Fault{Kind: child.Crash, Detail: "took no connection: " + err.Error()}
	}
	d.engine.Switch(conn)
	return nil
}

func (dialect) NewGame(game.Position) error { return nil }

func (d dialect) Decide(question peer.Question) (peer.Answer, error) {
	position := question.History.Position().(tavla.Position)
	if err := d.engine.Send(boardLine(position)); err != nil {
		return peer.Answer{}, err
	}
	text, err := d.engine.Receive()
	switch {
	case text == "":
		text = "pass"
	case text == "roll":
		text = game.NoDouble.String()
	case text == game.Beaver.String() && position.Rules().Beaver && !position.Allows(game.Beaver):
		text = game.Take.String() // it cannot be told that the cube is at its limit
	}
	return peer.Answer{Text: text}, err
}
