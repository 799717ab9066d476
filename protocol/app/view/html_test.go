package view

import "testing"

func TestTextsAndAttributesStayText(t *testing.T) {
	const hostile = `"><script>&`
	got := E("p.a.b", Class(hostile), Attr{"title", hostile}, Attr{"id", ""}, Text(hostile), E("i"))
	const escaped = "&#34;&gt;&lt;script&gt;&amp;"
	if want := HTML(`<p class="a b ` + escaped + `" title="` + escaped + `">` + escaped + "<i></i></p>"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
