package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/search"
	"zar/engine/tavla"
	"zar/protocol/gnubg"
)

// maxConnections bounds --connections. Each connection has an engine, with its own Hash.
const maxConnections = 1024

const defaultGnubgPort = 10000

func serveCommand() command {
	return command{
		name:    "serve",
		summary: "play inside GNU Backgammon, or answer apps over HTTP",
		details: `Listens on TCP until Ctrl-C. In gnubg, with or without its window, type:

    set player 0 external localhost:10000
    new match 7

zar plays backgammon here, with gnubg's defaults: the cube, Jacoby and Beaver are
on unless an --option turns them off. It notices when gnubg plays without the cube.
If gnubg waits after zar has taken a beaver, type "play". Scripts for gnubg's own
socket may send "version", "set" and "evaluation fibsboard".

With --http it answers /v1/analyze, /v1/moves, /v1/review and /v1/table in JSON,
and the routes of bgweb-api and wildbg. The flags are then what holds for a
request that does not say otherwise.`,
		example: `zar serve --port 10000 --depth 3
zar serve --http --origin https://example.org`,
		hint:   "give the port with --port",
		define: defineServe,
	}
}

func defineServe(flags *pflag.FlagSet) action {
	var server gnubg.Server
	web := defineHTTPFlags(flags)
	port := flags.Uint16("port", 0, fmt.Sprintf("the TCP `PORT`; 0 picks a free one (default %d, or %d with --http)", defaultGnubgPort, defaultHTTPPort))
	host := flags.String("host", "127.0.0.1", "the `ADDRESS` to listen on; whoever reaches it may connect")
	flags.IntVar(&server.Limits.Depth, "depth", 3, "search `N` turns deep")
	flags.IntVar(&server.MaxConnections, "connections", 16, "serve at most `N` of gnubg's clients at once")
	flags.DurationVar(&server.MaxIdle, "idle", 2*time.Hour, "drop one of them that is silent for this `TIME`")
	engine := defineEngineFlags(flags)
	listen := func(defaultPort uint16) (net.Listener, error) {
		if !flags.Changed("port") {
			*port = defaultPort
		}
		listener, err := net.Listen("tcp", net.JoinHostPort(*host, strconv.Itoa(int(*port))))
		if err != nil {
			return nil, fmt.Errorf("cannot serve: %w", err)
		}
		return listener, nil
	}

	return func(ctx context.Context, con console, _ []string) error {
		switch {
		case *host == "":
			return usagef("--host is empty: write 0.0.0.0 to listen on every address")
		case server.Limits.Depth < 1 || server.Limits.Depth > search.MaxDepth:
			return usagef("--depth must be from 1 to %d", search.MaxDepth)
		case *web.on:
			return web.serve(ctx, con, engine, server.Limits.Depth, listen)
		}
		if err := cmp.Or(refuseFlags(flags, "without --http", "origin", "jobs", "queue", "timeout"), configureServer(&server, engine)); err != nil {
			return err
		}
		listener, err := listen(defaultGnubgPort)
		if err != nil {
			return err
		}
		server.Log = con.notify
		con.noticef("listening on %v; in gnubg: set player 0 external %[1]v", listener.Addr())
		server.Serve(ctx, listener)
		con.noticef("stopped: %v", context.Cause(ctx))
		return nil
	}
}

// configureServer applies the flags to gnubg's defaults. Unless they set Cube either way, each client's lines decide.
func configureServer(server *gnubg.Server, engine engineFlags) error {
	defaults := gnubg.Defaults()
	settings, err := engine.applyTo(defaults)
	switch {
	case err != nil:
		return err
	case settings.Game != tavla.Game{}:
		return usagef("gnubg does not play %s", settings.Game.Name())
	case settings.Rules.MatchLength != 0:
		return usagef("--option MatchLength has no effect here: each board line gives the length of its match")
	case settings.MultiPV != defaults.MultiPV || settings.MoveOverhead != defaults.MoveOverhead:
		return usagef("--option MultiPV and MoveOverhead have no effect here: gnubg takes one move, and has no clock")
	case server.MaxConnections < 1 || server.MaxConnections > maxConnections:
		return usagef("--connections must be from 1 to %d", maxConnections)
	case server.MaxIdle <= 0:
		return usagef("--idle must be a time above zero, like 30m")
	}
	server.Settings, server.Version = settings, "zar "+versionName()
	server.FindsCube = !settings.Terms().Settled
	_, err = settings.NewEngine()
	return err
}
