package tavla

import (
	"strings"
	"testing"
)

func TestAnOGIDIsThePositionOfItsXGID(t *testing.T) {
	const start, later = "11ccccchhhjjjjj:66666888dddddoo", "01ccccchhjjjjjq:55666688dddddop"
	const laterXG = "aa---BD-B---eE---b-e----AA"
	for ogid, xgid := range map[string]string{
		start + ":N0N:63:W:IW:0:0:1:0":                        startXGBoard + ":0:0:1:63:0:0:0:1:10",
		"OGID=" + start + ":N0N::W:IW:0:0:1:0":                startXGBoard + ":0:0:-1:00:0:0:0:1:10",
		strings.ReplaceAll(start+":N0N", ":", "%3A"):          startXGBoard + ":0:0:-1:00:0:0:0:0:10",
		"ogid: " + later + ":W1N:25:B:R:3:1:7:12:15":          laterXG + ":1:-1:-1:52:1:3:0:7:10",
		later + ":B2N:25:W:C:0:0:0:12":                        laterXG + ":2:1:1:00:0:0:0:0:10",
		later + ":N0O::B:D:0:0:5:12":                          laterXG + ":0:0:1:D:0:0:0:5:10",
		later + ":N0N:11:W:R:4:2:5C:12":                       laterXG + ":0:0:1:11:2:4:1:5:10",
		"01ccccchhjjjjj:55666688dddddop:N0N:11:W:R:4:2:5L:12": laterXG + ":0:0:1:11:2:4:0:5:10",
	} {
		if got, err := ParsePosition(ogid, withCube); err != nil || got.XGID() != "XGID="+xgid {
			t.Errorf("%s is read as %s (%v), want %s", ogid, got.XGID(), err, xgid)
		}
	}
	if !mustParse(t, later+":W1N").CubeIgnored() || mustParse(t, later+":N0N").CubeIgnored() {
		t.Error("in Tavla just a turned cube gets the notice")
	}
}

func TestAnImpossibleOGIDIsRefused(t *testing.T) {
	for text, says := range map[string]string{
		"OGID=11:66":                 "2 fields",
		"11:66:N0N:::::::::":         "12 fields",
		"1z:66:N0N":                  "'z'",
		"1p:66:N0N":                  "other side's bar",
		"11:06:N0N":                  "other side's bar",
		"11:16:N0N":                  "both sides stand",
		"1111111111111111:66:N0N":    "over 15",
		"11:66:X0N":                  "its cube",
		"11:66:N0N:70":               "not a roll",
		"11:66:N0N:21:X":             "its colour",
		"11:66:N0N:21:W:R:x":         "field 7",
		"11:66:N0N:21:W:R:0:0:5C":    "one point short",
		"11:66:N0N:21:W:R:0:0:5:0:3": `"3" checkers`,
		"11:66:W1O::B:D:0:0:5":       "owner may double",
	} {
		if _, err := ParsePosition(text, withCube); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gives the error %v, want %q", text, err, says)
		}
	}
}
