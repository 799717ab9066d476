package arena

import (
	"reflect"
	"strings"
	"testing"

	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

func TestEnginesTakeWhatEachSaysUnlessTheySayOtherwise(t *testing.T) {
	got, err := ParseEngines([]string{
		`cmd=bin/zar,option.hash=64,arg=a\,b c`, "name=zar,cmd=no-such-python bot.py,args=-x -y,tc=40/60+0.5,dir=bots", "proto=gnubg",
	}, "depth=2,option.Hash=8")
	common := []ledger.Option{{Name: "Hash", Value: "8"}}
	want := []ledger.Engine{
		{Name: "zar-2", Command: "bin/zar", Args: []string{"a,b c"}, Protocol: "ugi", Options: []ledger.Option{{Name: "hash", Value: "64"}}, Limit: ledger.Limit{Depth: 2}},
		{Name: "zar", Command: "no-such-python", Args: []string{"bot.py", "-x", "-y"}, Dir: "bots", Protocol: "ugi", Options: common, Limit: ledger.Limit{Clock: 60_000, Increment: 500, Period: 40}},
		{Name: "gnubg", Command: "gnubg", Protocol: "gnubg", Options: common, Limit: ledger.Limit{Depth: 2}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestABadEngineIsRefusedWithItsCause(t *testing.T) {
	for spec, cause := range map[string]string{
		"depth=1": "needs cmd", "cmd=a,name=first": "is taken", "cmd=a,depth=0": "depth", "cmd=a,b": "not KEY=VALUE",
		"cmd=a,tc=0+1": "like 10+0.1", "cmd=a,tc=NaN": "like 10+0.1", "cmd=a,tc=1+-1": "like 10+0.1", "cmd=a,tc=0/1": "like 10+0.1",
		"cmd=a,option.=1": "needs a name", "cmd=a,option.A=1\nquit": "control character", `cmd="a b`: "is not closed", `cmd=""`: "names no program",
	} {
		if _, err := ParseEngines([]string{"cmd=a,name=first", spec}, ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", spec, err, cause)
		}
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{`cmd=a b,name=c,arg=\,,option.X=1,tc=40/1+0.1,nodes=5`, "elo0=-1,elo1=5,alpha=0.1", "points0=0,points1=inf", "2/4", "score=5,moves=2", `cmd="a b" 'c`, "A=1.5,min=0,max=2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if engines, err := ParseEngines([]string{text, "cmd=a"}, ""); err == nil {
			if e := engines[0]; e.Name == "" || e.Name == engines[1].Name || e.Command == "" || min(e.Clock, e.Increment, e.Nodes, e.MoveTime) < 0 {
				t.Errorf("accepted %+v", engines)
			}
		}
		if test, err := ParseSPRT(text); err == nil && !(test.H0 < test.H1 && test.Alpha > 0 && test.Beta > 0) {
			t.Errorf("accepted %+v", test)
		}
		if rule, err := ParseAdjudication(text); err == nil && (rule.Score < 0 || rule.Moves < 1) {
			t.Errorf("accepted %+v", rule)
		}
		if wishes, err := ParseWishes([]string{text}); err == nil {
			if p, err := wishes[0].resolve(&peer.Engine{}); err == nil && !(p.Min <= p.Start && p.Start <= p.Max && p.Step > 0) {
				t.Errorf("accepted %+v", p)
			}
		}
		if shard, err := ParseShard(text); err == nil && (shard.Index < 1 || shard.Index > shard.Count) {
			t.Errorf("accepted %+v", shard)
		}
	})
}
