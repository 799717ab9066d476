package httpapi

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"zar/protocol/app/analyze"
)

// Status returns the HTTP status of a failure's code.
func Status(code analyze.Code) int {
	switch code {
	case analyze.BadJSON:
		return http.StatusBadRequest
	case analyze.Forbidden:
		return http.StatusForbidden
	case analyze.NotFound:
		return http.StatusNotFound
	case analyze.TooLarge:
		return http.StatusRequestEntityTooLarge
	case analyze.UnknownField, analyze.BadValue, analyze.TooSlow:
		return http.StatusUnprocessableEntity
	case analyze.Busy, analyze.Stopped:
		return http.StatusServiceUnavailable
	default:
		return http.StatusInternalServerError
	}
}

func refuse(w http.ResponseWriter, failure *analyze.Failure) { send(w, Status(failure.Code), failure) }

// PeerFailure is a failure as the clients of bgweb-api and wildbg read it.
type PeerFailure struct {
	Message string       `json:"message"`
	Code    analyze.Code `json:"code"`
	Field   string       `json:"field"`
}

// refuseAsPeers has their 400 for a bad request.
func refuseAsPeers(w http.ResponseWriter, failure *analyze.Failure) {
	status := Status(failure.Code)
	if status == http.StatusUnprocessableEntity {
		status = http.StatusBadRequest
	}
	send(w, status, (*PeerFailure)(failure))
}

func send[F analyze.Failure | PeerFailure](w http.ResponseWriter, status int, failure *F) {
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	body, _ := json.Marshal(failure) // it holds only text
	write(w, status, body)
}

// write gives up on a client that does not read, which would hold the answer's memory and the server's end.
func write(w http.ResponseWriter, status int, body []byte) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime)) // a test's writer has none
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)+len("\n")))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone cannot be told
	_, _ = w.Write([]byte("\n"))
}
