package gnubg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

// maxLineBytes is the limit on a request. A board line has about 130.
const maxLineBytes = 4096

// converse answers one client's lines until it leaves, which is no error.
func (s *Server) converse(ctx context.Context, client *seat) error {
	engine := options.NewEngine(s.Settings)
	lines := bufio.NewReaderSize(client.conn, maxLineBytes)
	for {
		_ = client.conn.SetDeadline(time.Now().Add(s.MaxIdle)) // on a closed connection the read fails too
		line, err := lines.ReadSlice('\n')
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			return fmt.Errorf("a line is over the limit of %d bytes", maxLineBytes)
		case errors.Is(err, os.ErrDeadlineExceeded):
			return fmt.Errorf("it was silent for the limit of %v", s.MaxIdle)
		case err != nil:
			return err
		}
		request := strings.Trim(string(line), padding)
		if request == "" {
			continue
		}
		answer, err := decide(ctx, engine, s.Limits, request)
		if ctx.Err() != nil {
			return nil // a move that was cut short is not played
		}
		if err != nil {
			answer = session.ErrorLine(err)
			s.Log(fmt.Sprintf("%v: %s", client.conn.RemoteAddr(), answer))
		} else {
			s.markSpoken(client)
		}
		_ = client.conn.SetDeadline(time.Now().Add(s.MaxIdle))
		if _, err := io.WriteString(client.conn, answer+"\n"); err != nil {
			return err
		}
	}
}

// decide plays the position of a board line. It never doubles, and takes every double.
func decide(ctx context.Context, engine *options.Engine, limits search.Limits, line string) (string, error) {
	request, err := ParseRequest(line, engine.Settings().Rules)
	switch {
	case err != nil:
		return "", err
	case request.Position.Result().Over():
		return "", session.Refusef(session.BadState, "the game is over")
	case request.Doubled:
		return "take", nil
	case request.Position.Roll().IsZero():
		return "roll", nil
	}
	player, err := engine.AI()
	if err != nil {
		return "", session.Refusef(session.BadState, "%v", err)
	}
	report, err := player.Search(ctx, search.Request{History: game.NewHistory(request.Position), Limits: limits}, nil)
	if err != nil {
		return "", err
	}
	return FormatAnswer(report.Best().(tavla.Move)), nil
}
