package wording

import "testing"

func TestCellsLineUpOnATerminalAndStayText(t *testing.T) {
	got := Align(">", [][]string{{"name", "PR", ""}, {"山田能", "1"}, {"Ke\u0301v", "", "x"}, {"a\x1b\nb", "22", ""}})
	if want := ">name    PR\n>山田能  1\n>Ke\u0301v         x\n>a  b    22\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
