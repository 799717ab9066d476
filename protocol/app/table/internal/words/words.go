// Package words is the table's voice: its catalogue of translations, refusals that wait for
// their language, and the words for marks, ratings, menus and help. The translations are a model's.
package words

import (
	"embed"
	"errors"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

//go:embed catalogue
var files embed.FS

// Catalogue holds every key of the table and of the packages below it.
var Catalogue = lang.NewCatalogue(files)

// Refusal is the error of a command that is refused.
type Refusal struct {
	Code   schema.Code
	Phrase lang.Phrase
	// English, if set, is said in English in place of the phrase, because it tells more.
	English string
}

// Refuse returns a [*Refusal].
func Refuse(code schema.Code, key lang.Key, args ...any) error {
	return &Refusal{Code: code, Phrase: lang.NewPhrase(key, args...)}
}

// Error returns the message in English.
func (r *Refusal) Error() string { return r.message(Catalogue.Printer(lang.English)) }

func (r *Refusal) message(p *lang.Printer) string {
	if r.English != "" && p.Language() == lang.English {
		return r.English
	}
	return p.Say(r.Phrase.Key, r.Phrase.Args...)
}

// CodeOf is an error's code: [schema.Failed], unless it is a refusal.
func CodeOf(err error) schema.Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return schema.Failed
}

// Explain words any error for a client.
func Explain(p *lang.Printer, err error) *schema.Refusal {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		refusal = &Refusal{Code: schema.Failed, Phrase: lang.NewPhrase("something went wrong: %v", err), English: err.Error()}
	}
	return &schema.Refusal{Code: refusal.Code, Message: refusal.message(p)}
}

// Token translates a word that also stands in JSON as it is: a verdict, a rating or a level. Any other is left alone.
func Token(p *lang.Printer, token string) string {
	return Among(p, token,
		"fine", "doubtful", "bad", "very bad",
		"master", "expert", "advanced", "intermediate", "casual", "beginner", "unrated",
		"easy", "medium", "hard", "full")
}

// Among translates text if it is one of the keys.
func Among(p *lang.Printer, text string, keys ...lang.Key) string {
	for _, key := range keys {
		if string(key) == text {
			return p.Say(key)
		}
	}
	return text
}
