package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"zar/protocol/app/analyze"
)

// schemas are those of the Go types, with their comments as descriptions.
type schemas struct {
	registry huma.Registry
	// comments are by "PACKAGE.Type" and "PACKAGE.Type.Field".
	comments map[string]string
	parsed   map[string]bool
}

// dice and optionValue stand in for the types that read their own JSON.
type (
	dice        struct{}
	optionValue struct{}
)

func (dice) Schema(huma.Registry) *huma.Schema {
	pair := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeInteger}, MinItems: new(2), MaxItems: new(2)}
	return &huma.Schema{OneOf: []*huma.Schema{pair, {Type: huma.TypeString}}}
}

func (optionValue) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}, {Type: huma.TypeBoolean}}}
}

func newSchemas() *schemas {
	huma.DefaultArrayNullable = false
	registry := huma.NewMapRegistry("#/components/schemas/", schemaName)
	registry.RegisterTypeAlias(reflect.TypeFor[analyze.Figure](), reflect.TypeFor[float64]())
	registry.RegisterTypeAlias(reflect.TypeFor[analyze.Dice](), reflect.TypeFor[dice]())
	registry.RegisterTypeAlias(reflect.TypeFor[analyze.OptionValue](), reflect.TypeFor[optionValue]())
	return &schemas{registry: registry, comments: map[string]string{}, parsed: map[string]bool{}}
}

// schemaName tells apart the types that the table, the review and the analysis name alike.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	prefix := map[string]string{"schema": "Table", "review": "Review", "ledger": "Review", "service": "Service"}[path.Base(t.PkgPath())]
	return prefix + strings.TrimPrefix(strings.TrimPrefix(huma.DefaultSchemaNamer(t, hint), "Json"), "JSON")
}

func (s *schemas) addComments() error {
	for name, schema := range s.registry.Map() {
		t := s.registry.TypeFromRef("#/components/schemas/" + name)
		if !strings.HasSuffix(name, "Request") {
			schema.AdditionalProperties = nil // later releases may add fields to an answer
		}
		if err := s.describe(schema, t); err != nil {
			return err
		}
		schema.Description = s.comments[t.PkgPath()+"."+t.Name()]
	}
	return nil
}

// describe gives a schema the comments of a struct's fields, those of embedded structs too.
func (s *schemas) describe(schema *huma.Schema, t reflect.Type) error {
	if err := s.parse(t.PkgPath()); err != nil {
		return err
	}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && !field.IsExported() {
			return fmt.Errorf("%v embeds %v, whose fields are described only if it is exported", t, field.Type)
		}
		if property, ok := schema.Properties[name]; ok {
			property.Description = s.comments[t.PkgPath()+"."+t.Name()+"."+field.Name]
		} else if field.Anonymous && field.Type.Kind() == reflect.Struct {
			if err := s.describe(schema, field.Type); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *schemas) parse(importPath string) error {
	if s.parsed[importPath] {
		return nil
	}
	s.parsed[importPath] = true
	found, err := build.Import(importPath, ".", 0)
	if err != nil {
		return fmt.Errorf("run this inside the module: %w", err)
	}
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(found.Dir, name), nil, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok && general.Tok == token.TYPE {
				s.addType(importPath, general)
			}
		}
	}
	return nil
}

func (s *schemas) addType(importPath string, declaration *ast.GenDecl) {
	oneLine := func(comment *ast.CommentGroup) string { return strings.Join(strings.Fields(comment.Text()), " ") }
	for _, spec := range declaration.Specs {
		named := spec.(*ast.TypeSpec)
		key := importPath + "." + named.Name.Name
		s.comments[key] = oneLine(declaration.Doc)
		object, ok := named.Type.(*ast.StructType)
		if !ok {
			continue
		}
		for _, field := range object.Fields.List {
			for _, name := range field.Names {
				s.comments[key+"."+name.Name] = oneLine(field.Doc)
			}
		}
	}
}
