package main

import "testing"

func TestSegmentsAreMergedWithZerosBetweenThem(t *testing.T) {
	const start = "\x00asm\x01\x00\x00\x00" + "\x01\x02ab"
	module := start + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02xy" + "\x00\x41\x05\x0b\x01z"
	if got, err := mergeSegments([]byte(module)); err != nil || string(got) != start+"\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00xy\x00\x00z" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := mergeSegments([]byte(module[:len(module)-1])); err == nil {
		t.Errorf("a module that is cut off gave %q", got)
	}
}
