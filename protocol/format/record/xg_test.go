package record

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"

	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tavla"
	"zar/protocol/format/record/internal/xgfile"
)

const xgRecordBytes = 2560

// xgContent is what a test packs into an .xg file.
type xgContent struct {
	records  []byte
	comments string
}

// add appends a record with these numbers at these offsets, and returns it.
func (c *xgContent) add(kind byte, numbers map[int]int32) []byte {
	record := make([]byte, xgRecordBytes)
	record[8] = kind
	for at, number := range numbers {
		binary.LittleEndian.PutUint32(record[at:], uint32(number))
	}
	c.records = append(c.records, record...)
	return c.records[len(c.records)-xgRecordBytes:]
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func (c *xgContent) pack() string {
	var data, index []byte
	for n, content := range [][]byte{c.records, []byte(c.comments)} {
		name, packed, entry := [...]string{"temp.xg", "temp.xgc"}[n], deflate(content), make([]byte, 532)
		entry[0] = byte(copy(entry[1:], name))
		_, _ = binary.Encode(entry[512:], binary.LittleEndian, []uint32{uint32(len(content)), uint32(len(packed)), uint32(len(data)), crc32.ChecksumIEEE(content)})
		data, index = append(data, packed...), append(index, entry...)
	}
	index = deflate(index)
	trailer, _ := binary.Append(nil, binary.LittleEndian, []uint32{0, 2, 1, uint32(len(index)), uint32(len(data)), 1, 0, 0, 0})
	return "RGMH\x01\x00\x00\x00 a header and a thumbnail" + string(slices.Concat(data, index, trailer))
}

// xgSample is a money game with an automatic double: 31 is played, a double is beavered, and the roll of 65 makes its player resign.
func xgSample() *xgContent {
	board := func(counts ...int8) (text []byte) {
		text, _ = binary.Append(nil, binary.LittleEndian, counts)
		return text
	}
	start := board(0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0)
	moved := board(0, -2, 0, 0, 0, 2, 4, 0, 2, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0)
	c := &xgContent{comments: `{\rtf1\ansi\ansicpg1254{\fonttbl{\f0 Arial;}}` + "\x01\x02" + `{\*\generator X;}\pard Ay\'fee\par \u304?yi \{ok\}}` + "\r\n"}
	match := c.add(0, map[int]int32{92: 99999, 100: 0x010101, 552: 30, 576: -1, 580: -1, 612: 6})
	copy(match[9:], "\x04Ayse")
	copy(match[50:], "\x04Ren\xe9")
	_, _ = binary.Encode(match[880:], binary.LittleEndian, utf16.Encode([]rune("Ayşe")))
	binary.LittleEndian.PutUint64(match[128:], math.Float64bits(46023.75))
	c.add(1, map[int]int32{48: 1, 56: -1, 60: -1, 64: 1})
	copy(c.add(2, map[int]int32{12: 1, 16: -2, 292: -1})[36:], start)
	move := c.add(3, map[int]int32{64: 1, 100: 3, 104: 1, 2308: 1, 2524: 0})
	copy(move[9:], start)
	copy(move[35:], moved)
	copy(c.add(2, map[int]int32{12: -1, 16: 1, 20: 2, 24: 1, 28: -1, 292: -1})[36:], moved)
	copy(c.add(3, map[int]int32{64: -1, 100: 6, 104: 5, 108: 2, 2524: -1})[9:], moved)
	c.add(4, map[int]int32{24: 1, 28: 4})
	return c
}

func TestAnXGFileGivesItsStakesNamesAndComments(t *testing.T) {
	m := readOneWith(t, xgSample().pack(), Options{Encoding: charmap.Windows1252})
	g := m.Games[0]
	if plays(m) != "p1 31:8/5,6/5 | p2 double | p1 beaver | p2 unplayed" || lastCube(g).String() != "8 p1" || g.Result != game.Win(game.P1, 8) || len(m.Faults) > 0 {
		t.Errorf("got %s with %q", essence(m), m.Faults)
	}
	date, _ := m.Date()
	if m.Players != [2]string{"Ayşe", "René"} || m.RulesName() != "backgammon+Cube+Jacoby+Beaver" || m.Rules.CubeLimit != 128 ||
		g.Turns[0].Comment != "Ayşe\nİyi {ok}" || date != time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC) || m.Tag("EventTime") != "18.00" {
		t.Errorf("got %q under %+v on %v, with the comment %q", m.Players, m.Rules, date, g.Turns[0].Comment)
	}
}

func TestAnXGFilesCodePageIsNeverGuessed(t *testing.T) {
	sample := xgSample()
	sample.comments = `{\rtf1\ansicpg932 \'8eR\'93c\par ok}` + "\r\n"
	m := readOne(t, sample.pack())
	if m.Players[1] != `Ren\xE9` || len(m.Notices) != 1 || !strings.Contains(m.Notices[0], "--encoding") {
		t.Errorf("got %q with %q", m.Players, m.Notices)
	}
	m = readOneWith(t, sample.pack(), Options{Encoding: japanese.ShiftJIS})
	if got := m.Games[0].Turns[0].Comment; got != "山田\nok" {
		t.Errorf("got the comment %q", got)
	}
}

func TestAutomaticDoublesMultiplyAnXGGamesPoints(t *testing.T) {
	for _, c := range []struct{ points, scoreAfter, want uint32 }{{4, 0, 8}, {8, 0, 16}, {8, 16, 16}, {8, 8, 8}} {
		sample := xgSample()
		end := sample.records[6*xgRecordBytes:]
		binary.LittleEndian.PutUint32(end[28:], c.points)
		binary.LittleEndian.PutUint32(end[12:], c.scoreAfter)
		if got := readOne(t, sample.pack()).Games[0].Result; got != game.Win(game.P1, int(c.want)) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestGalaxysEvenLengthIsPointsPlayWithALimit(t *testing.T) {
	for _, c := range []struct {
		site         string
		length, want int
	}{{"BackgammonGalaxy", 16, 0}, {"BackgammonGalaxy", 17, 17}, {"Monaco", 16, 16}} {
		sample := xgSample()
		binary.LittleEndian.PutUint32(sample.records[92:], uint32(c.length))
		sample.records[283] = byte(copy(sample.records[284:], c.site))
		m := readOne(t, sample.pack())
		if m.Rules.MatchLength != c.want || (c.want == 0) != (m.Rules.CubeLimit == 16 && m.Rules.Beaver) {
			t.Errorf("%+v: got %+v", c, m.Rules)
		}
	}
}

func TestAnXGPFileIsOnePosition(t *testing.T) {
	const rules = ":backgammon+Cube+Jacoby+Beaver+Limit128"
	record := func(n int) []byte { return xgSample().records[n*xgRecordBytes:][:xgRecordBytes] }
	asked := record(4)
	binary.LittleEndian.PutUint32(asked[16:], math.MaxUint32)
	for want, last := range map[string][]byte{
		"sGfwATDgc/ABMA:cQkAAAAAAAAA" + rules + "\t\t":   asked,
		"sGfwATDgc/ABMA:QwkXAAAAAAAA" + rules + "\t65\t": slices.Concat(asked, record(5)),
	} {
		m := readOne(t, (&xgContent{records: slices.Concat(record(0), record(1), last)}).pack())
		var list strings.Builder
		if err := writePositions(&list, m, "f", false); err != nil || !strings.HasPrefix(list.String(), want) || strings.Count(list.String(), "\n") != 1 {
			t.Errorf("got %q (%v), want %q", list.String(), err, want)
		}
	}
}

func TestADamagedXGFileIsRefusedWithItsCause(t *testing.T) {
	whole := xgSample().pack()
	crowded := xgSample()
	crowded.records[2*xgRecordBytes+36+6] = 9
	for want, text := range map[string]string{
		"is cut off":               whole[:len(whole)-20],
		"index is missing":         whole[:9],
		"temp.xg is damaged":       whole[:60] + "x" + whole[61:],
		"whole records":            (&xgContent{records: make([]byte, 100)}).pack(),
		"before the first game":    (&xgContent{records: xgSample().records[2*xgRecordBytes:]}).pack(),
		"move 1: a side has over":  crowded.pack(),
		"than the limit of 128 Mi": (&xgContent{records: make([]byte, xgfile.MaxUnpacked+1)}).pack(),
	} {
		if _, err := readAll(strings.NewReader(text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestRealXGFilesHaveTheTurnsOfTheirTwins(t *testing.T) {
	for _, row := range refdata.Rows(t, "xg/expected.tsv") {
		m, rolls, doubles := readFile(t, refdata.Path(t, "xg/"+row[0])), 0, 0
		for _, g := range m.Games {
			rolls += len(g.listed(false))
			for _, turn := range g.Turns {
				if turn.Move == game.Double {
					doubles++
				}
			}
		}
		if got := []string{row[0], strconv.Itoa(len(m.Games)), strconv.Itoa(rolls), strconv.Itoa(doubles)}; !slices.Equal(got, row[:4]) || len(m.Faults)+len(m.Notices) > 0 {
			t.Errorf("got %q with %q %q, want %q", got, m.Faults, m.Notices, row)
		}
		if len(row) > 4 && row[4] != "" {
			twin := readFile(t, refdata.Path(t, "matches/"+row[4]))
			twin.Players = m.Players
			sameEssence(t, m, twin)
		}
	}
}

func TestRealXGFilesHaveThePositionsThatXGJudged(t *testing.T) {
	// The tables have p2 on roll in every position.
	asMoverSees := func(p tavla.Position) string {
		side, cube := p.Turn(), p.Cube()
		return fmt.Sprint(p.PositionID(), p.Roll(), p.Score()[side], p.Score()[side.Other()], cube.Value, cube.Owned && cube.Owner == side, cube.Crawford)
	}
	met := map[string]bool{}
	for _, row := range refdata.Rows(t, "xg/expected.tsv") {
		for _, g := range readFile(t, refdata.Path(t, "xg/"+row[0])).Games {
			for _, turn := range g.Turns {
				if met[asMoverSees(turn.Position.(tavla.Position))] = true; turn.Move != nil {
					met[asMoverSees(turn.Position.Play(turn.Move).(tavla.Position))] = true
				}
			}
		}
	}
	for _, row := range slices.Concat(refdata.Rows(t, "xg/cube-decisions.tsv"), refdata.Rows(t, "xg/cube-plays.tsv")) {
		if position, err := tavla.ParsePosition(row[0], game.Rules{Cube: true}); err != nil || !met[asMoverSees(position)] {
			t.Errorf("%s is in none of the games (%v)", row[0], err)
		}
	}
}
