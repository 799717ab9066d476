package gnubg

import (
	"errors"
	"strings"

	"zar/protocol/options"
	"zar/protocol/session"
)

var errExit = errors.New("the client said exit")

// command answers the lines of gnubg's socket that hold no board. It reports false for any other line.
func (s *Server) command(line string) (answer string, known bool, err error) {
	name, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(line)), " "), " ")
	switch name {
	case "version":
		// The first three are the versions of gnubg's interface, board line and outputs that are spoken here.
		return "Interface: 2\nRFBF: 0\nEngine: 1.00\nSoftware: " + s.Version, true, nil
	case "help":
		return "\tSend a board line, \"evaluation fibsboard BOARD plies N cubeful|cubeless\", \"version\" or \"exit\"", true, nil
	case "exit", "quit":
		return "", true, errExit
	case "set":
		answer, err := set(rest)
		return answer, true, err
	}
	return "", false, nil
}

// set confirms gnubg's two switches. Neither changes an answer, and there is no debugging output.
func set(words string) (string, error) {
	state := map[bool]string{false: "OFF", true: "ON"}
	switch name, value, _ := strings.Cut(words, " "); {
	case name == "debug":
		on, err := options.ParseBool(value)
		return "Debug output " + state[on], err
	case name == "interface" && (value == "new" || value == "old"):
		return "New interface " + state[value == "new"], nil
	}
	return "", session.Refusef(session.Unsupported, `set takes "debug on|off" or "interface new|old", not %.40q`, words)
}
