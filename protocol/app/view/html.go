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

// Long is markup in pieces. It is for what holds most of a page, which would otherwise be copied once for each element around it.
type Long []HTML

// Part is an [HTML], a [Long], a [Text], an [Attr] or a [Class].
type Part interface {
	appendTo(pieces []string) []string
}

func (h HTML) appendTo(pieces []string) []string { return append(pieces, string(h)) }
func (t Text) appendTo(pieces []string) []string { return append(pieces, html.EscapeString(string(t))) }
func (Attr) appendTo(pieces []string) []string   { return pieces }
func (Class) appendTo(pieces []string) []string  { return pieces }

func (l Long) appendTo(pieces []string) []string {
	for _, piece := range l {
		pieces = append(pieces, string(piece))
	}
	return pieces
}

// E returns an element. The selector is its tag and its classes, like "p.when.place".
func E(selector string, parts ...Part) HTML { return HTML(strings.Join(element(selector, parts), "")) }

// LongE is [E] for a [Long] element.
func LongE(selector string, parts ...Part) (long Long) {
	for _, piece := range element(selector, parts) {
		long = append(long, HTML(piece))
	}
	return long
}

func element(selector string, parts []Part) []string {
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
	pieces := append(make([]string, 0, len(parts)+2), "<"+tag+Attr{"class", classes}.markup()+attributes+">")
	for _, part := range parts {
		pieces = part.appendTo(pieces)
	}
	return append(pieces, "</"+tag+">")
}

func (a Attr) markup() string {
	if a.Value == "" {
		return ""
	}
	return " " + a.Name + `="` + html.EscapeString(a.Value) + `"`
}

// Join returns the markup and the texts among some parts, one after the other.
func Join(parts ...Part) HTML {
	pieces := make([]string, 0, len(parts))
	for _, part := range parts {
		pieces = part.appendTo(pieces)
	}
	return HTML(strings.Join(pieces, ""))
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
	pieces := make([]string, len(items))
	for i, item := range items {
		pieces[i] = string(markup(item))
	}
	return HTML(strings.Join(pieces, ""))
}

// Texts returns an element for each text.
func Texts(selector string, texts []string) HTML {
	ends := element(selector, nil)
	pieces := make([]string, 0, 3*len(texts))
	for _, text := range texts {
		pieces = append(pieces, ends[0], html.EscapeString(text), ends[1])
	}
	return HTML(strings.Join(pieces, ""))
}

// Name is a name or a move, which keeps its own direction in any language.
func Name(name string) HTML { return E("bdi", Text(name)) }
