package fair

import (
	"slices"
	"strings"
	"testing"

	"zar/protocol/app/table/schema"
)

// The SHA-256 of "7", as sha256sum gives it.
const hashOf7 = "7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451"

func receiptOf7() schema.Receipt {
	return schema.Receipt{Hash: hashOf7, Secret: "7", Rolls: []string{"6-2", "6-5", "4-5", "6-5"}}
}

const exportOf7 = `; [Zar "1"]
; [Rules "tavla"]
; [DiceHash "` + hashOf7 + `"]
; [DiceSecret "7"]

 1 point match

 Game 1
 A : 0                           B : 0
  1) 65: 24/18 18/13             54: 13/8 13/9
  2) 65: 24/18 18/13
`

func TestEveryChangedDieFails(t *testing.T) {
	if err := Verify(receiptOf7()); err != nil {
		t.Fatal(err)
	}
	for n, roll := range receiptOf7().Rolls {
		for _, at := range []int{0, 2} {
			for face := byte('0'); face <= '7'; face++ {
				changed := receiptOf7()
				changed.Rolls[n] = roll[:at] + string(face) + roll[at+1:]
				if err := Verify(changed); (err == nil) != (face == roll[at]) {
					t.Errorf("%v: %v", changed.Rolls, err)
				}
			}
		}
	}
}

func TestTheSecretAndTheWordsBindTheRolls(t *testing.T) {
	otherSecret, otherWords, noSecret := receiptOf7(), receiptOf7(), receiptOf7()
	otherSecret.Secret, otherWords.Words, noSecret.Secret = "8", "tea", ""
	for want, receipt := range map[string]schema.Receipt{"promised": otherSecret, "the secret gives": otherWords, "missing": noSecret} {
		if err := Verify(receipt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: the error is %v, want %q", receipt, err, want)
		}
	}
}

func TestEachSecretIsNew(t *testing.T) {
	if a, b := NewSecret(), NewSecret(); a == b || len(a) != 64 {
		t.Errorf("the secrets are %s and %s", a, b)
	}
}

func TestAnExportIsHeldToItsSecret(t *testing.T) {
	receipts, err := VerifyFile(strings.NewReader(exportOf7))
	if err != nil || !slices.Equal(receipts[0].Rolls, receiptOf7().Rolls) {
		t.Fatalf("the receipts are %v: %v", receipts, err)
	}
	for _, test := range []struct{ old, new, want string }{
		{"54: 13/8 13/9", "53: 13/8 13/10", "game 1, turn 2: the roll was 5-3, but the secret gives 5-4"},
		{"1) 65: 24/18 18/13             54: 13/8 13/9\n  2) 65: 24/18 18/13", "1)                             65: 24/18 18/13", "gives it to p1"},
		{`; [DiceSecret "7"]`, "", "no secret"},
		{"54: 13/8 13/9", "54: 13/8 13/7", "game 1"},
	} {
		if _, err := VerifyFile(strings.NewReader(strings.Replace(exportOf7, test.old, test.new, 1))); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q the error is %v, want %q", test.new, err, test.want)
		}
	}
}

func FuzzVerifyFile(f *testing.F) {
	f.Add(exportOf7)
	f.Add(`{"hash":"` + hashOf7 + `","secret":"7","rolls":["6-2"]}`)
	f.Add(`{"state":{"match":{"dice":{"hash":"` + hashOf7 + `","words":"tea","secret":"7"}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		receipts, err := VerifyFile(strings.NewReader(text))
		if (err == nil) == (len(receipts) == 0) {
			t.Fatalf("there are %d receipts, and the error is %v", len(receipts), err)
		}
		for _, receipt := range receipts {
			if err := Verify(receipt); err != nil {
				t.Fatal(err)
			}
		}
	})
}
