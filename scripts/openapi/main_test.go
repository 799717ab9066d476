package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheServersFileIsThatOfTheTypes(t *testing.T) {
	want, err := describe()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../protocol/httpapi/openapi.json")
	if err != nil || !bytes.Equal(got, want) {
		t.Fatalf("openapi.json is out of date (%v): run go generate ./protocol/httpapi", err)
	}
}
