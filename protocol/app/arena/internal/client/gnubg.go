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
	"zar/protocol/app/arena/internal/child"
	external "zar/protocol/gnubg"
)

const (
	gnubgDefaultDepth = 3
	gnubgMaxDepth     = 8
	// debianGnubg is where Debian installs it, which is off the PATH of root and of many services.
	debianGnubg = "/usr/games/gnubg"
)

// gnubg drives GNU Backgammon as the server of its external protocol.
type gnubg struct{ *Client }

func checkGnubg(config Config) error {
	switch {
	case len(config.Engine.Options) > 0:
		return errors.New("proto=gnubg takes no options")
	case config.Engine.Depth > gnubgMaxDepth:
		return fmt.Errorf("proto=gnubg takes a depth of at most %d", gnubgMaxDepth)
	case config.Rules.MatchLength > gnubgMaxMatch:
		return fmt.Errorf("proto=gnubg plays matches to at most %d points", gnubgMaxMatch)
	}
	return nil
}

func startGnubg(ctx context.Context, config Config) (c *Client, err error) {
	if _, err := exec.LookPath(config.Engine.Command); err != nil && config.Engine.Command == "gnubg" {
		if _, err := os.Stat(debianGnubg); err == nil {
			config.Engine.Command = debianGnubg
		}
	}
	// gnubg exits if another program takes the port between our look and its own.
	for range 3 {
		c, err = startGnubgOnce(ctx, config)
		if fault, ok := errors.AsType[*child.Fault](err); !ok || fault.Kind != child.Crash {
			break
		}
	}
	return c, err
}

func startGnubgOnce(ctx context.Context, config Config) (*Client, error) {
	dir, err := os.MkdirTemp("", "zar-gnubg-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) // gnubg has read it all by the time that it listens
	address, err := freeAddress()
	if err != nil {
		return nil, err
	}
	table, script := filepath.Join(dir, "table.xml"), filepath.Join(dir, "commands")
	commands := fmt.Sprintf(`set matchequitytable "%s"
set threads 1
set evaluation chequerplay evaluation plies %d
set evaluation chequerplay evaluation cubeful off
set evaluation chequerplay evaluation prune on
external %s
`, filepath.ToSlash(table), cmp.Or(config.Engine.Depth, gnubgDefaultDepth)-1, address)
	err = errors.Join(os.WriteFile(table, equityTable(config.Rules), 0o600), os.WriteFile(script, []byte(commands), 0o600))
	if err != nil {
		return nil, err
	}
	config.Engine.Args = slices.Concat(config.Engine.Args, []string{"-t", "-q", "-r", "-s", dir, "-c", script})
	c, err := Launch(ctx, config)
	if err != nil {
		return nil, err
	}
	c.dialect = gnubg{c}
	if err := c.Exchange(config.Timeout, child.Hang, func() error { return gnubg{c}.connect(address) }); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// connect dials only once gnubg has named the address as its own, so never a stranger's port.
func (g gnubg) connect(address string) error {
	tableRead := false
	for {
		line, err := g.Receive()
		if err != nil {
			return err
		}
		if g.ID == "" {
			g.hearID("id", "name "+line)
		}
		tableRead = tableRead || strings.Contains(line, tableName)
		if strings.Contains(line, address) {
			break
		}
	}
	if !tableRead {
		return &child.Fault{Kind: child.Illegal, Detail: "did not load the match equity table for Tavla's score"}
	}
	conn, err := net.DialTimeout("tcp", address, 5*time.Second)
	if err != nil {
		return &child.Fault{Kind: child.Crash, Detail: "took no connection: " + err.Error()}
	}
	g.Switch(conn)
	return nil
}

func (gnubg) newGame() error { return nil }

func (g gnubg) move(history *game.History, _ Clocks) (string, error) {
	position := history.Position().(tavla.Position)
	if err := g.Send(boardLine(position)); err != nil {
		return "", err
	}
	answer, err := g.Receive()
	return cmp.Or(answer, "pass"), err
}

// boardLine asks for a move at the score that stands for the position's in our match equity table.
func boardLine(position tavla.Position) string {
	length, own, other := tableScore(position.Rules(), position.Score(), position.Turn())
	const boardField = 6 // after two names, the length and the two scores
	board := strings.SplitN(external.BoardLine(position), ":", boardField+1)[boardField]
	return fmt.Sprintf("board:a:b:%d:%d:%d:%s", length, other, own, board)
}
