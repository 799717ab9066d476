package service

import (
	"zar/protocol/app/analyze"
	"zar/protocol/app/lang"
	"zar/protocol/app/review"
)

// pageRequest is ReviewPageOptions in npm/zar.d.ts.
type pageRequest struct {
	Language string `json:"language"`
	Player   string `json:"player"`
}

// ReviewPage returns the web page of reviews, which are given as lines of JSON.
func ReviewPage(reviews []byte, optionsJSON string) (string, error) {
	request, err := analyze.Decode[pageRequest]([]byte(optionsJSON))
	if err != nil {
		return "", err
	}
	language, err := parseLanguage("language", request.Language)
	if err != nil {
		return "", err
	}
	return review.Page(reviews, request.Player, language)
}

// parseLanguage takes the empty tag for English.
func parseLanguage(field, tag string) (lang.Language, error) {
	if tag == "" {
		return lang.English, nil
	}
	language, known := lang.Parse(tag)
	if !known {
		return "", analyze.Failf(analyze.BadValue, field, "there is no language %.20q: the languages are %v", tag, lang.All())
	}
	return language, nil
}
