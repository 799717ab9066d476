package frame

import (
	"bytes"
	"math"
	"slices"
	"testing"
)

func TestPackedNumbersComeBackAndSmallOnesHaveNoHighByte(t *testing.T) {
	format, numbers := Format{Game: "Test", Kind: "file", Version: 3, MaxBytes: 100}, []int16{0, -1, 127, -128, math.MaxInt16, math.MinInt16}
	w := format.NewWriter()
	w.Packed(numbers)
	data := w.Finish()
	if want := "zar-test-file 3\n\x00\x01\xfe\xff\xfe\xff\x00\x00\x00\x00\xff\xff"; !bytes.HasPrefix(data, []byte(want)) {
		t.Errorf("got %q", data)
	}
	r, err := format.NewReader(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Packed(len(numbers)); !slices.Equal(got, numbers) || r.Finish() != nil {
		t.Errorf("got %v, %v", got, r.Finish())
	}
}
