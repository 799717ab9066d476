package table

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"testing"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

func pack(data []byte) string {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = zipper.Write(data)
	_ = zipper.Close()
	return dumpMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestOneTableServesTwoUsersByTheirDumps(t *testing.T) {
	s := sit(t, nil)
	var dumps, states []string
	for _, name := range []string{"table-v1.json", "table-v2.json"} {
		user := sit(t, readSample(t, name))
		dumps, states = append(dumps, user.do("dump").Dump), append(states, asJSON(user.state))
	}
	for _, user := range []int{0, 1, 0} {
		if got := asJSON(s.do("load " + dumps[user]).State); got != states[user] || s.do("dump").Dump != dumps[user] {
			t.Errorf("user %d comes back as %s, want %s", user, got, states[user])
		}
	}
	if got := asJSON(s.do("load " + string(sample(t))).State); got != states[0] {
		t.Errorf("the release's file comes back as %s", got)
	}
	if got, want := asJSON(s.do("load new").State), asJSON(sit(t, nil).state); got != want {
		t.Errorf("a new user gets %s", got)
	}
}

// The sitter holds each refusal to changing nothing.
func TestABadDumpIsRefused(t *testing.T) {
	s := sit(t, sample(t))
	good := pack(readSample(t, "table-v2.json"))
	for at := 0; at < len(good)-1; at += 7 {
		s.refused("load "+good[:at+1], schema.DamagedFile)
		const header = len(dumpMark) + 14 // gzip checks neither its own date nor its system's name
		if at > header && good[at] != 'A' {
			s.refused("load "+good[:at]+"A"+good[at+1:], schema.DamagedFile)
		}
	}
	s.refused("load "+good+"AAAA", schema.DamagedFile)
	s.refused("load "+pack(nil), schema.DamagedFile)
	s.refused("load "+pack([]byte(`{"version":2,"on_table":"drill"}`)), schema.DamagedFile)
	s.refused("load "+pack([]byte(`{"version":4}`)), schema.NewerFile)
	s.refused("load "+pack(append([]byte(`{"version":2}`), bytes.Repeat([]byte(" "), store.MaxSize)...)), schema.TooLarge)
}

func FuzzDump(f *testing.F) {
	f.Add(pack(sample(f)))
	f.Add(`{"version":2}`)
	f.Fuzz(func(t *testing.T, dump string) {
		s := sit(t, nil)
		s.try("load " + dump)
		s.checkRestart()
	})
}
