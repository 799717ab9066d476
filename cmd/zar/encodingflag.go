package main

import (
	"github.com/spf13/pflag"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/plaintext/encodings"
)

// defineEncodingFlag declares --encoding. The result is nil, for UTF-8, until the flag is given.
func defineEncodingFlag(flags *pflag.FlagSet) *plaintext.Encoding {
	value := new(encodingValue)
	flags.Var(value, "encoding", "read text that declares no encoding as `NAME`, such as windows-1254 or shift_jis (default UTF-8)")
	offerChoices(flags, "encoding", "utf-8", "utf-16le", "windows-1251", "windows-1252", "windows-1254", "shift_jis")
	return &value.encoding
}

type encodingValue struct {
	name     string
	encoding plaintext.Encoding
}

func (v *encodingValue) String() string { return v.name }

func (*encodingValue) Type() string { return "string" }

func (v *encodingValue) Set(name string) (err error) {
	v.name = name
	v.encoding, err = encodings.Find(name)
	return err
}
