package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
)

// typeScript declares a package's exported types as encoding/json writes them, with their comments.
// A string type is the union of its constants. It stays open, as a schema may grow.
func typeScript(folder string) (string, error) {
	declarations, err := parseFolder(folder)
	if err != nil {
		return "", err
	}
	constants := stringConstants(declarations)
	var out strings.Builder
	out.WriteString("// Generated from the Go types that write this JSON.\n")
	for _, declaration := range declarations {
		for _, spec := range declaration.Specs {
			named, ok := spec.(*ast.TypeSpec)
			if !ok || !named.Name.IsExported() {
				continue
			}
			text, err := typeOf(named.Type)
			if err != nil {
				return "", fmt.Errorf("%s: %w", named.Name, err)
			}
			if values := constants[named.Name.Name]; len(values) > 0 {
				text = strings.Join(values, " | ") + " | (string & {})"
			}
			fmt.Fprintf(&out, "\n%sexport type %s = %s;\n", comment(declaration.Doc, ""), named.Name, text)
		}
	}
	return out.String(), nil
}

func parseFolder(folder string) ([]*ast.GenDecl, error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no Go files", folder)
	}
	var declarations []*ast.GenDecl
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok {
				declarations = append(declarations, general)
			}
		}
	}
	return declarations, nil
}

// stringConstants lists the quoted values of constants, by the name of their type.
func stringConstants(declarations []*ast.GenDecl) map[string][]string {
	constants := map[string][]string{}
	for _, declaration := range declarations {
		for _, spec := range declaration.Specs {
			constant, ok := spec.(*ast.ValueSpec)
			if !ok || constant.Type == nil || len(constant.Values) != 1 {
				continue
			}
			if literal, ok := constant.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
				name := types.ExprString(constant.Type)
				constants[name] = append(constants[name], literal.Value)
			}
		}
	}
	return constants
}

func typeOf(expression ast.Expr) (string, error) {
	switch t := expression.(type) {
	case *ast.Ident:
		switch t.Name {
		case "int", "int64", "uint64", "float64":
			return "number", nil
		case "bool":
			return "boolean", nil
		}
		return t.Name, nil
	case *ast.StarExpr:
		return typeOf(t.X)
	case *ast.MapType:
		value, err := typeOf(t.Value)
		return "Record<string, " + value + ">", err
	case *ast.ArrayType:
		element, err := typeOf(t.Elt)
		if t.Len != nil && types.ExprString(t.Len) == "2" {
			return fmt.Sprintf("[%s, %[1]s]", element), err
		}
		return element + "[]", err
	case *ast.StructType:
		return objectOf(t)
	}
	return "", fmt.Errorf("%s has no TypeScript form", types.ExprString(expression))
}

func objectOf(t *ast.StructType) (string, error) {
	var embedded, members strings.Builder
	for _, field := range t.Fields.List {
		var tag string
		if field.Tag != nil {
			tag, _ = strconv.Unquote(field.Tag.Value) // the parser has checked it
		}
		name, omission, _ := strings.Cut(reflect.StructTag(tag).Get("json"), ",")
		if name == "-" || len(field.Names) > 0 && !field.Names[0].IsExported() {
			continue
		}
		text, err := typeOf(field.Type)
		switch {
		case err != nil:
			return "", err
		case name == "" && len(field.Names) == 0:
			embedded.WriteString(text + " & ")
			continue
		case name == "":
			return "", fmt.Errorf("the field %s has no JSON name", field.Names[0])
		case omission != "":
			name += "?"
		}
		fmt.Fprintf(&members, "%s  %s: %s;\n", comment(field.Doc, "  "), name, text)
	}
	return embedded.String() + "{\n" + members.String() + "}", nil
}

func comment(group *ast.CommentGroup, indent string) string {
	if group == nil {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(group.Text()), " ") + " */\n"
}
