package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// The command "http STATUS METHOD PATH [BODY|@FILE [HEADER=VALUE]…]" asks the server on $PORT. The answer's headers go to stderr.
var _ = addCommand("http", func(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 3 {
		ts.Fatalf("usage: http STATUS METHOD PATH [BODY|@FILE [HEADER=VALUE]…]")
	}
	args = append(args, "")
	body := args[3]
	if file, named := strings.CutPrefix(body, "@"); named {
		body = ts.ReadFile(file)
	}
	request, err := http.NewRequest(args[1], "http://127.0.0.1:"+ts.Getenv("PORT")+args[2], strings.NewReader(body))
	ts.Check(err)
	for _, header := range args[4:] {
		if name, value, ok := strings.Cut(header, "="); ok {
			request.Header.Set(name, value)
		}
	}
	request.Host = request.Header.Get("Host")
	transport := new(http.Transport) // with keep-alive the server reads a refused body, and breaks no pipe
	defer transport.CloseIdleConnections()
	response, err := transport.RoundTrip(request)
	ts.Check(err)
	defer response.Body.Close()
	ts.Check(response.Header.Write(ts.Stderr()))
	_, err = io.Copy(ts.Stdout(), response.Body)
	ts.Check(err)
	if fmt.Sprint(response.StatusCode) != args[0] {
		ts.Fatalf("the status is %d, want %s", response.StatusCode, args[0])
	}
})
