package record

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The tags of a match's date and time, and how they are written.
const (
	dateTag, dateLayout = "EventDate", "2006.01.02"
	timeTag, timeLayout = "EventTime", "15.04"
)

// DateTags returns the tags of a date and its time.
func DateTags(date time.Time) []Tag {
	return []Tag{{dateTag, date.Format(dateLayout)}, {timeTag, date.Format(timeLayout)}}
}

// Date returns the day on which the match was played, if its tags tell.
func (m *Match) Date() (time.Time, bool) {
	day, err := parseDate(m.Tag(dateTag))
	return day, err == nil
}

var (
	clockTime = regexp.MustCompile(`(?i)[T ,]+(\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?).*`)
	// dateWord is a number without the ending of "4th", or a word.
	dateWord = regexp.MustCompile(`(\d+)(?:st|nd|rd|th)?|(\pL+)`)
)

// mendDate writes the match's date as all programs read it. One that is unclear stays as it is, with a notice.
func (s *script) mendDate() {
	named := func(name string) int {
		return slices.IndexFunc(s.tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
	}
	n := named(dateTag)
	if n < 0 {
		n = named("Date")
	}
	if n < 0 || strings.Trim(s.tags[n].Value, "?0.-/ ") == "" { // that is how programs write no date
		return
	}
	text := s.tags[n].Value
	day, err := parseDate(clockTime.ReplaceAllString(text, ""))
	if err != nil {
		s.notices = append(s.notices, fmt.Sprintf("the date %.40q is not used, since %v: write it like 2026.01.24", text, err))
		return
	}
	s.tags[n] = Tag{dateTag, day.Format(dateLayout)}
	if clock := clockTime.FindStringSubmatch(text); clock != nil && named(timeTag) < 0 {
		s.tags = addTag(s.tags, timeTag, clock[1])
	}
}

// parseDate reads a day, a month and a year of four digits, in any order that leaves no doubt.
func parseDate(text string) (time.Time, error) {
	if day, err := time.Parse("20060102", strings.TrimSpace(text)); err == nil {
		return day, nil
	}
	var year, month int
	var others []int
	yearFirst := false
	for _, word := range dateWord.FindAllStringSubmatch(strings.ToLower(text), -1) {
		number, err := strconv.Atoi(word[1])
		switch {
		case err != nil && monthOf(word[2]) > 0:
			month = monthOf(word[2])
		case err != nil: // such as the day of the week
		case len(word[1]) == len("2006") && year == 0:
			year, yearFirst = number, len(others) == 0
		default:
			others = append(others, number)
		}
	}
	var day int
	switch {
	case year == 0:
		return time.Time{}, errors.New("it has no year of four digits")
	case month > 0 && len(others) == 1:
		day = others[0]
	case month > 0 || len(others) != 2:
		return time.Time{}, errors.New("it is not a day, a month and a year")
	case yearFirst || others[1] > 12:
		month, day = others[0], others[1]
	case others[0] > 12 || others[0] == others[1]:
		day, month = others[0], others[1]
	default:
		return time.Time{}, errors.New("either number may be the month")
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return time.Time{}, errors.New("there is no such day")
	}
	return date, nil
}

// monthOf returns the number of a month from its English or Turkish name, or the start of that, or else 0.
func monthOf(word string) int {
	turkish := strings.Fields("ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık")
	for n, name := range turkish {
		english := strings.ToLower(time.Month(n + 1).String())
		if len(word) >= len("jan") && (strings.HasPrefix(english, word) || strings.HasPrefix(name, word)) {
			return n + 1
		}
	}
	return 0
}
