// Openapi writes the description of zar's HTTP service from the Go types and their comments.
// The server embeds the file, so the binary need not link the library that makes it.
//
//	go generate ./protocol/httpapi
package main

import (
	"encoding/json"
	"log"
	"os"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"zar/engine/tavla"
	"zar/protocol/app/analyze"
	"zar/protocol/app/review"
	"zar/protocol/app/service"
	"zar/protocol/httpapi"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: openapi FILE")
	}
	text, err := describe()
	if err == nil {
		err = os.WriteFile(os.Args[1], text, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func describe() ([]byte, error) {
	s := newSchemas()
	api := &huma.OpenAPI{
		OpenAPI:    "3.1.0",
		Info:       &huma.Info{Title: "zar", Version: "1", Description: "An engine for backgammon, Tavla and Tzaar. It keeps no state."},
		Components: &huma.Components{Schemas: s.registry},
	}
	own, peers := jsonOf[analyze.Failure](s), jsonOf[httpapi.PeerFailure](s)
	add := func(method, path, id, summary string, parameters []*huma.Param, request, answer, failure content) {
		operation := &huma.Operation{
			Method: method, Path: path, OperationID: id, Summary: summary, Parameters: parameters,
			Responses: map[string]*huma.Response{
				"200":     {Description: "The answer.", Content: answer},
				"default": {Description: "A refusal. With 503, Retry-After tells when to ask again.", Content: failure},
			},
		}
		if request != nil {
			operation.RequestBody = &huma.RequestBody{Required: true, Content: request}
		}
		api.AddOperation(operation)
	}
	file := content{"application/octet-stream": {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}}
	reviewQuery := append(query(huma.TypeString, "rules", "encoding"), query(huma.TypeInteger, "depth", "nodes", "movetime", "rollout")...)

	add("POST", "/v1/analyze", "analyze", "Find the best moves, or the equity and the cube action", nil, jsonOf[analyze.Request](s), jsonOf[analyze.Answer](s), own)
	add("POST", "/v1/moves", "moves", "List the legal moves", nil, jsonOf[analyze.Request](s), jsonOf[analyze.Answer](s), own)
	add("POST", "/v1/review", "review", "Judge each match of a file", reviewQuery, file, jsonOf[[]review.JSONMatch](s), own)
	add("POST", "/v1/table", "table", "Play at the table", nil, jsonOf[service.TableRequest](s), jsonOf[service.TableAnswer](s), own)
	add("POST", "/api/v1/getmoves", "bgwebMoves", "As bgweb-api", nil, jsonOf[httpapi.BgwebRequest](s), jsonOf[[]httpapi.BgwebMove](s), peers)
	add("GET", "/move", "wildbgMove", "As wildbg", wildbgQuery("die1", "die2"), nil, jsonOf[httpapi.WildbgMoves](s), peers)
	add("GET", "/eval", "wildbgEval", "As wildbg", wildbgQuery(), nil, jsonOf[httpapi.WildbgEval](s), peers)
	add("GET", "/healthz", "health", "Tell that the server is up", nil, nil, jsonOf[map[string]bool](s), own)
	if err := s.addComments(); err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(api, "", " ")
	return append(text, '\n'), err
}

type content = map[string]*huma.MediaType

func jsonOf[T any](s *schemas) content {
	return content{"application/json": {Schema: s.registry.Schema(reflect.TypeFor[T](), true, "")}}
}

func query(kind string, names ...string) (parameters []*huma.Param) {
	for _, name := range names {
		parameters = append(parameters, &huma.Param{Name: name, In: "query", Schema: &huma.Schema{Type: kind}})
	}
	return parameters
}

func wildbgQuery(required ...string) []*huma.Param {
	parameters := query(huma.TypeInteger, required...)
	for _, parameter := range parameters {
		parameter.Required = true
	}
	for place := range tavla.Bar + 1 {
		parameters = append(parameters, query(huma.TypeInteger, "p"+strconv.Itoa(place))...)
	}
	return append(parameters, query(huma.TypeInteger, "x_away", "o_away")...)
}
