package record

import (
	"strings"
	"testing"
)

func dated(t *testing.T, tag, date string) *Match {
	t.Helper()
	return readOne(t, "; ["+tag+` "`+date+`"]`+"\n"+header+" 1) 31: 8/5 6/5")
}

func TestADateIsReadAsPeopleWriteIt(t *testing.T) {
	for want, dates := range map[string][]string{
		"2026-01-04":          {"2026.01.04", "2026-1-4", "2026/01/04", "20260104", "4 Jan 2026", "04-JAN-2026", "January 4th, 2026", "Sunday, 4 January 2026", "4 Ocak 2026", "2026年1月4日"},
		"2026-01-24":          {"24.01.2026", "24/1/2026", "1/24/2026", " 24. 1. 2026 "},
		"2026-03-03":          {"03/03/2026"},
		"2026-01-04 18:30:00": {"2026-01-04T18:30:00Z"},
		"2026-01-04 6:30 pm":  {"4 Jan 2026, 6:30 pm"},
	} {
		for _, text := range dates {
			for _, tag := range []string{"EventDate", "Date"} {
				m := dated(t, tag, text)
				if date, _ := m.Date(); strings.TrimSpace(date.Format("2006-01-02 ")+m.Tag("EventTime")) != want || len(m.Notices) > 0 {
					t.Errorf("%s %q: got %v with %q, want %s", tag, text, date, m.Notices, want)
				}
			}
		}
	}
}

func TestAnUnclearDateGetsANoticeAndIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"04/01/2026": "either number may be the month",
		"24.01.26":   "no year of four digits",
		"2026.02.30": "no such day",
		"2026.??.??": "not a day, a month and a year",
		"yesterday":  "no year",
	} {
		m := dated(t, "EventDate", text)
		if _, ok := m.Date(); ok || len(m.Notices) != 1 || !strings.Contains(m.Notices[0], want) || m.Tag("EventDate") != text {
			t.Errorf("%q: got the notices %q and the tags %q", text, m.Notices, m.Tags)
		}
	}
	if m := dated(t, "EventDate", "????.??.??"); len(m.Notices) > 0 {
		t.Errorf("no date got the notices %q", m.Notices)
	}
}

func FuzzParseDate(f *testing.F) {
	f.Add("Sunday, 4th January 2026")
	f.Fuzz(func(t *testing.T, text string) {
		date, err := parseDate(text)
		if err != nil {
			return
		}
		if again, err := parseDate(date.Format(dateLayout)); date.Year() > 0 && (err != nil || again != date) {
			t.Fatalf("%q is %v, which reads back as %v (%v)", text, date, again, err)
		}
	})
}
