package flagfile

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTheFrozenSampleIsReadAndWrittenAlike(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.conf")
	if err != nil {
		t.Fatal(err)
	}
	flags, err := Read(bytes.NewReader(text), nil)
	if err != nil || len(flags) != 7 || flags[1] != (Flag{"engine", `name=b,cmd="./my bot" -x`, 4}) || flags[6].Value != " a # b" {
		t.Fatalf("got %+v, %v", flags, err)
	}
	if again, err := Format("zar match", flags); err != nil || !bytes.Equal(again, text) {
		t.Errorf("it is written as\n%s%v", again, err)
	}
}

func TestAFileMayBeWrittenByHand(t *testing.T) {
	flags, err := Read(strings.NewReader("\ufeff  # mine\r\n\r\n--games=4 # few\rgauntlet # a=b\nseed = \"a # b\"\t# mine"), nil)
	if want := []Flag{{"games", "4", 3}, {"gauntlet", "true", 4}, {"seed", "a # b", 5}}; err != nil || !reflect.DeepEqual(flags, want) {
		t.Errorf("got %+v, %v", flags, err)
	}
}

func TestABadFileIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"version = 2":                          "line 1: the file has version \"2\"",
		"\n--games 4":                          "line 2: \"--games 4\" is not NAME = VALUE",
		`{"games": 4}`:                         "line 1: ",
		strings.Repeat("quiet\n", MaxFlags+1):  "line 10001: the file is over the limit",
		"seed = " + strings.Repeat("x", 1<<20): "line 1: the line is longer",
	} {
		if _, err := Read(strings.NewReader(text), nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q gives %v", text, err)
		}
	}
}

func FuzzFlags(f *testing.F) {
	f.Add("# c\nversion = 1\nseed = ` `\n--quiet\nengine=a=b")
	f.Fuzz(func(t *testing.T, text string) {
		flags, err := Read(strings.NewReader(text), nil)
		written, formatErr := Format("zar match", flags)
		if err != nil || formatErr != nil {
			return
		}
		again, err := Read(bytes.NewReader(written), nil)
		if err != nil || !slices.EqualFunc(flags, again, func(a, b Flag) bool { return a.Name == b.Name && a.Value == b.Value }) {
			t.Errorf("%+v come back as %+v: %v", flags, again, err)
		}
	})
}
