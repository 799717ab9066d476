package plaintext

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// CodePage decodes a field of a binary format that is in one of Windows' code pages from 1250 to 1257. Any other is read as 1252.
func CodePage(field []byte, page int) string {
	const first = 1250
	pages := [...]*charmap.Charmap{
		charmap.Windows1250, charmap.Windows1251, charmap.Windows1252, charmap.Windows1253,
		charmap.Windows1254, charmap.Windows1255, charmap.Windows1256, charmap.Windows1257,
	}
	table := charmap.Windows1252
	if page >= first && page < first+len(pages) {
		table = pages[page-first]
	}
	var text strings.Builder
	for _, b := range field {
		text.WriteRune(table.DecodeByte(b))
	}
	return text.String()
}

// UTF16 decodes a field of a binary format that is little-endian UTF-16, up to its first NUL.
func UTF16(field []byte) string {
	var units []uint16
	for ; len(field) >= 2 && field[0]|field[1] != 0; field = field[2:] {
		units = append(units, binary.LittleEndian.Uint16(field))
	}
	return string(utf16.Decode(units))
}
