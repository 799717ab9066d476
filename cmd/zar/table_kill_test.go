package main

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"
)

var tableKills = flag.Int("table-kills", 15, "how often the table's test kills zar")

// After each kill, the table must be as the last answer showed it, or as the
// command in hand would leave it. A second profile, which gets the same
// commands and is never killed, tells what that is.
func TestAKillLosesAtMostTheActionInHand(t *testing.T) {
	home, twinHome := t.TempDir(), t.TempDir()
	start := func(home string) blindClient {
		cmd := exec.Command("zar")
		cmd.Env = append(os.Environ(), "ZAR_HOME="+home)
		client, err := startBlindClient(cmd)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // most have ended already
		return client
	}
	stateOf := func(client blindClient, command string) (blindAnswer, string) {
		answer, line, err := client.ask(command)
		if err != nil || answer.Error != nil {
			t.Fatalf("%s: %v %v", command, err, answer.Error)
		}
		return answer, lookUp(json.RawMessage(line), []string{"state"})
	}
	twin, victim := start(twinHome), start(home)
	answer, state, kept := blindAnswer{}, "", 0
	for range *tableKills {
		if answer.next() == "" {
			answer, state = stateOf(twin, "new level random length 5")
			saved, err := os.ReadFile(twinHome + "/table.json")
			if err != nil || os.WriteFile(home+"/table.json", saved, 0o600) != nil {
				t.Fatal("the profile cannot be copied")
			}
		}
		process := victim.cmd.Process
		time.AfterFunc(rand.N(20*time.Millisecond), func() { _ = process.Kill() })
		command := answer.next()
		for ; command != ""; command = answer.next() {
			if _, _, err := victim.ask(command); err != nil {
				break
			}
			answer, state = stateOf(twin, command)
		}
		_ = victim.cmd.Wait() // it was killed

		victim = start(home)
		if _, found := stateOf(victim, "state"); found != state {
			if answer, state = stateOf(twin, command); found != state {
				t.Fatalf("killed during %q, the table is\n%s\nand not as before it or after it:\n%s", command, found, state)
			}
			kept++
		}
	}
	t.Logf("%d kills: the action in hand was kept %d times and lost %d times", *tableKills, kept, *tableKills-kept)
}
