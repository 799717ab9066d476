package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"zar/protocol/app/analyze"
	"zar/protocol/app/service"
	"zar/protocol/options"
)

const (
	quick   = `{"dice":[3,1],"depth":1}`
	endless = `{"rollout":10000000}`
)

func newServer(t testing.TB, timeout time.Duration) *Server {
	made, err := service.New(service.Config{Defaults: analyze.Defaults{Settings: options.Default()}, Jobs: 1, Queue: 16, Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	return &Server{Service: made}
}

func ask(ctx context.Context, handler http.Handler, method, target, body string) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequestWithContext(ctx, method, "http://localhost"+target, strings.NewReader(body)))
	return recorder
}

func analyse(ctx context.Context, handler http.Handler, body string) *httptest.ResponseRecorder {
	return ask(ctx, handler, http.MethodPost, "/v1/analyze", body)
}

func TestLongJobsFillOnlyTheirOwnQueueAndEndWithTheirClients(t *testing.T) {
	const clients, room = 5, 2 // one works and one waits
	handler := newServer(t, time.Hour).Handler()
	ctx, leave := context.WithCancel(t.Context())
	answers := make(chan *httptest.ResponseRecorder, clients)
	var running sync.WaitGroup
	for range clients {
		running.Go(func() { answers <- analyse(ctx, handler, endless) })
	}
	for range clients - room {
		refused := <-answers
		if refused.Code != http.StatusServiceUnavailable || refused.Header().Get("Retry-After") == "" || !strings.Contains(refused.Body.String(), `"busy"`) {
			t.Errorf("past the queue: %d %s", refused.Code, refused.Body)
		}
	}
	if move := analyse(t.Context(), handler, quick); move.Code != http.StatusOK || len(answers) > 0 {
		t.Errorf("a move beside the rollouts: %d %s", move.Code, move.Body)
	}
	leave()
	running.Wait()
	if next := analyse(t.Context(), handler, `{"dice":[3,1],"rollout":1}`); next.Code != http.StatusOK {
		t.Errorf("after the clients have left: %d %s", next.Code, next.Body)
	}
}

func TestASearchPastTheTimeIsRefusedAndNotCutShort(t *testing.T) {
	late := analyse(t.Context(), newServer(t, 50*time.Millisecond).Handler(), endless)
	if late.Code != http.StatusUnprocessableEntity || !strings.Contains(late.Body.String(), `"code":"too_slow","field":"rollout"`) {
		t.Errorf("got %d %s", late.Code, late.Body)
	}
}

func TestBodiesAreBoundedWithoutALengthAndTogether(t *testing.T) {
	server := newServer(t, time.Hour)
	recorder := httptest.NewRecorder()
	unsized := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxRequest)), strings.NewReader(quick))
	server.Handler().ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "http://localhost/v1/analyze", unsized))
	if recorder.Code != http.StatusRequestEntityTooLarge || server.bodies.Load() != 0 {
		t.Errorf("got %d %s, with %d bytes still counted", recorder.Code, recorder.Body, server.bodies.Load())
	}
	server.bodies.Store(maxBodies)
	for body, want := range map[string]int{quick: http.StatusOK, strings.Repeat(" ", maxRequest/2) + quick: http.StatusServiceUnavailable} {
		if got := analyse(t.Context(), server.Handler(), body); got.Code != want {
			t.Errorf("%d bytes when there is no room: %d %s", len(body), got.Code, got.Body)
		}
	}
}

func TestTheEndLetsARunningRequestFinish(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server, ended := newServer(t, time.Hour), make(chan error)
	ctx, stop := context.WithCancel(t.Context())
	go func() { ended <- server.Serve(ctx, listener) }()
	go func() {
		for server.bodies.Load() == 0 && t.Context().Err() == nil {
			time.Sleep(time.Millisecond)
		}
		stop()
	}()
	response, err := http.Post(fmt.Sprintf("http://%v/v1/analyze", listener.Addr()), "", strings.NewReader(`{"rollout":500}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if err := <-ended; err != nil || !strings.Contains(string(body), `"trials":500`) {
		t.Errorf("got %s, and the end %v", body, err)
	}
}

func TestNoRequestChangesAnothersAnswer(t *testing.T) {
	handler := newServer(t, time.Hour).Handler()
	requests := []string{
		`{"dice":[6,2],"depth":2,"top":3}`, `{"dice":[6,2],"level":"easy"}`, `{"dice":[6,2],"level":"random","options":{"Seed":7}}`,
		`{"dice":[6,2],"depth":2,"rules":"backgammon+Cube","options":{"MatchLength":3}}`, `{"game":"tzaar","nodes":2000}`, `{"game":"tzaar-hex","level":"easy"}`,
	}
	first := map[string]string{}
	for _, request := range requests {
		first[request] = analyse(t.Context(), newServer(t, time.Hour).Handler(), request).Body.String()
	}
	for range 3 {
		for request, want := range first {
			if got := analyse(t.Context(), handler, request); got.Code != http.StatusOK || got.Body.String() != want {
				t.Fatalf("%s: got %s, and at first %s", request, got.Body, want)
			}
		}
	}
}

func TestAMatchIsPlayedThroughDumpsOnAnyServer(t *testing.T) {
	var dump string
	do := func(commands ...string) service.TableAnswer {
		body, _ := json.Marshal(service.TableRequest{Dump: dump, Commands: commands})
		response := ask(t.Context(), newServer(t, time.Hour).Handler(), http.MethodPost, "/v1/table", string(body))
		var answer service.TableAnswer
		if err := json.Unmarshal(response.Body.Bytes(), &answer); err != nil || len(answer.Answers) != len(commands) {
			t.Fatalf("%v: %s", commands, response.Body)
		}
		if strings.Count(response.Body.String(), "zar-table:") != 1 {
			t.Fatalf("the dump is not apart from the answers: %s", response.Body)
		}
		dump = answer.Dump
		return answer
	}
	do("set name Ada", "new level easy length 1")
	last := do("nonsense", "resign").Answers
	if last[0].OK || !last[1].OK || last[1].State.Phase != "over" {
		t.Errorf("got %+v", last)
	}
}

func FuzzRequest(f *testing.F) {
	paths := []string{"/v1/analyze", "/v1/moves", "/v1/table", "/v1/review", "/api/v1/getmoves", "/move", "/eval"}
	f.Add(uint8(0), `{"position":"4HPwATDgc/ABMA","dice":[3,1],"move":"8/5 6/5","rules":"backgammon+Cube","top":2,"depth":1,"boards":true}`)
	f.Add(uint8(1), `{"game":"tavla","moves":["31:8/5,6/5"],"options":{"MatchLength":5},"dice":"42"}`)
	side := "[0,0,2" + strings.Repeat(",0", 23) + "]"
	f.Add(uint8(0), `{"board":{"p1":`+side+`,"p2":`+side+`,"turn":"p2","score":[1,2],"length":5,"cube":{"value":2,"owner":"p1","offered":true}}}`)
	f.Add(uint8(2), `{"commands":["new level easy","roll"]}`)
	f.Add(uint8(3), " 1 point match\n\n Game 1\n A : 0   B : 0\n  1) 31: 8/5 6/5\n")
	f.Add(uint8(4), `{"board":{"x":{"6":5,"bar":1},"o":{"3":2}},"dice":[3,1],"player":"o","max-moves":3}`)
	f.Add(uint8(5), "die1=3&die2=1&p24=2&p19=-5&x_away=1&o_away=2")
	f.Add(uint8(6), "p1=2&p23=-1")
	handler := newServer(f, 200*time.Millisecond).Handler()
	f.Fuzz(func(t *testing.T, route uint8, text string) {
		request := httptest.NewRequest(http.MethodPost, "http://localhost"+paths[int(route)%len(paths)], strings.NewReader(text))
		if path := request.URL.Path; path == "/move" || path == "/eval" {
			request = httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil)
			request.URL.RawQuery = text
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		var failure analyze.Failure
		_ = json.Unmarshal(response.Body.Bytes(), &failure) // an answer may be a list
		if !json.Valid(response.Body.Bytes()) || response.Code == http.StatusInternalServerError || response.Code != http.StatusOK && (failure.Code == "" || failure.Field == "") {
			t.Fatalf("got %d %s", response.Code, response.Body)
		}
	})
}
