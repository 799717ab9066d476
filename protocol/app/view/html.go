// Package view builds the web pages of reviews, studies and answers.
//
// It has no templates, since html/template would add half a megabyte to the browser build. Markup
// is made by [E], which takes only typed parts and escapes every [Text] and [Attr].
package view

import (
	"html"
	"strings"
)

// HTML is finished markup. Only our own drawings and code may be converted to it.
type HTML string

// Text is anybody's text, which stays text.
type Text string

// Attr is an attribute. One with an empty value is left out.
type Attr struct{ Name, Value string }

// Class is a class beside those of an element's selector. It may be empty.
type Class string

// Part is an [HTML], a [Text], an [Attr] or a [Class].
type Part interface{ part() }

func (HTML) part()  {}
func (Text) part()  {}
func (Attr) part()  {}
func (Class) part() {}

// E returns an element. The selector is its tag and its classes, like "p.when.place".
func E(selector string, parts ...Part) HTML {
	tag, classes, _ := strings.Cut(selector, ".")
	classes = strings.ReplaceAll(classes, ".", " ")
	attributes := ""
	for _, part := range parts {
		switch part := part.(type) {
		case Class:
			classes = strings.TrimSpace(classes + " " + string(part))
		case Attr:
			attributes += part.markup()
		}
	}
	return HTML("<"+tag+Attr{"class", classes}.markup()+attributes+">") + Join(parts...) + HTML("</"+tag+">")
}

func (a Attr) markup() string {
	if a.Value == "" {
		return ""
	}
	return " " + a.Name + `="` + html.EscapeString(a.Value) + `"`
}

// Join returns the markup and the texts among some parts, one after the other.
func Join(parts ...Part) HTML {
	var joined strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case HTML:
			joined.WriteString(string(part))
		case Text:
			joined.WriteString(html.EscapeString(string(part)))
		}
	}
	return HTML(joined.String())
}

// If returns its parts if a condition holds, and else nothing.
func If(holds bool, parts ...Part) HTML {
	if !holds {
		return ""
	}
	return Join(parts...)
}

// Optional returns an element around a text, or nothing if that is empty.
func Optional(selector, text string) HTML { return If(text != "", E(selector, Text(text))) }

// Each returns the markup of every item.
func Each[T any](items []T, markup func(T) HTML) HTML {
	var joined strings.Builder
	for _, item := range items {
		joined.WriteString(string(markup(item)))
	}
	return HTML(joined.String())
}

// Texts returns an element for each text.
func Texts(selector string, texts []string) HTML {
	return Each(texts, func(text string) HTML { return E(selector, Text(text)) })
}

// Name is a name or a move, which keeps its own direction in any language.
func Name(name string) HTML { return E("bdi", Text(name)) }
