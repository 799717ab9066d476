package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// typeScript declares a type and all that it is made of as encoding/json writes them, with their comments.
// A string type is the union of its constants. It stays open, as a schema may grow.
func typeScript(root string, paths []string) (string, error) {
	declarations, err := parseFiles(paths)
	if err != nil {
		return "", err
	}
	constants, translation := stringConstants(declarations), translator{needed: []string{root}}
	var out strings.Builder
	out.WriteString("// Generated from the Go types that write this JSON.\n")
	for n := 0; n < len(translation.needed); n++ {
		name := translation.needed[n]
		definition, doc := findType(declarations, name)
		if definition == nil {
			return "", fmt.Errorf("none of the files has the type %s", name)
		}
		text, err := translation.typeOf(definition)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		if values := constants[name]; len(values) > 0 {
			text = strings.Join(values, " | ") + " | (string & {})"
		}
		fmt.Fprintf(&out, "\n%sexport type %s = %s;\n", comment(doc, ""), publicName(name), text)
	}
	return out.String(), nil
}

func publicName(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "json"), "JSON")
}

func parseFiles(paths []string) (declarations []*ast.GenDecl, err error) {
	for _, path := range paths {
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

func findType(declarations []*ast.GenDecl, name string) (ast.Expr, *ast.CommentGroup) {
	for _, declaration := range declarations {
		for _, spec := range declaration.Specs {
			if named, ok := spec.(*ast.TypeSpec); ok && named.Name.Name == name {
				return named.Type, declaration.Doc
			}
		}
	}
	return nil, nil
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

// ownJSON has the forms of the types that read or write their own JSON.
var ownJSON = map[string]string{
	"Figure":      "number",
	"Dice":        "[number, number] | string",
	"OptionValue": "string | number | boolean",
}

// translator writes types, and notes the names that it meets.
type translator struct{ needed []string }

func (tr *translator) typeOf(expression ast.Expr) (string, error) {
	switch t := expression.(type) {
	case *ast.Ident:
		if own, ok := ownJSON[t.Name]; ok {
			return own, nil
		}
		switch t.Name {
		case "int", "int64", "uint64", "float64":
			return "number", nil
		case "bool":
			return "boolean", nil
		case "string":
			return t.Name, nil
		}
		if !slices.Contains(tr.needed, t.Name) {
			tr.needed = append(tr.needed, t.Name)
		}
		return publicName(t.Name), nil
	case *ast.SelectorExpr:
		return tr.typeOf(t.Sel)
	case *ast.StarExpr:
		return tr.typeOf(t.X)
	case *ast.MapType:
		value, err := tr.typeOf(t.Value)
		return "Record<string, " + value + ">", err
	case *ast.ArrayType:
		element, err := tr.typeOf(t.Elt)
		if t.Len != nil && types.ExprString(t.Len) == "2" {
			return fmt.Sprintf("[%s, %[1]s]", element), err
		}
		return element + "[]", err
	case *ast.StructType:
		return tr.objectOf(t)
	}
	return "", fmt.Errorf("%s has no TypeScript form", types.ExprString(expression))
}

func (tr *translator) objectOf(t *ast.StructType) (string, error) {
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
		text, err := tr.typeOf(field.Type)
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
