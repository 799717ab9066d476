package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"text/template"
)

// simdModule expands templates of functions into one module, which works in Go's memory.
func simdModule(paths []string) (string, error) {
	var out strings.Builder
	out.WriteString("(module\n(import \"go\" \"mem\" (memory 1))\n")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		functions, err := template.New(path).Funcs(template.FuncMap{
			"plus":  func(a, b int) int { return a + b },
			"times": func(a, b int) int { return a * b },
			"advance": func(local string, by int) string {
				return fmt.Sprintf("(local.set $%s (i32.add (local.get $%[1]s) (i32.const %d)))", local, by)
			},
		}).Parse(string(source))
		if err == nil {
			err = functions.Execute(&out, nil)
		}
		if err != nil {
			return "", err
		}
	}
	return out.String() + ")\n", nil
}

var exported = regexp.MustCompile(`\(func \(export "(\w+)"\)((?: \(param \$\w+ \w+\))*(?: \(result \w+\))?)`)
var paramName = regexp.MustCompile(`\$\w+ `)

// linkModule breaks a circle: Go's module imports the vector functions, and they import its memory.
// So Go imports these instead, which call through a table that is filled later, in the order of their names here.
// A call through JavaScript would do too, but takes longer than a small kernel.
func linkModule(simd string) string {
	functions := exported.FindAllStringSubmatch(simd, -1)
	var out strings.Builder
	out.WriteString("(module\n")
	for slot, function := range functions {
		name, signature := function[1], paramName.ReplaceAllString(function[2], "")
		fmt.Fprintf(&out, "(func (export %q)%s\n ", name, signature)
		for param := range strings.Count(signature, "(param") {
			fmt.Fprintf(&out, " (local.get %d)", param)
		}
		fmt.Fprintf(&out, " (call_indirect%s (i32.const %d)))\n", signature, slot)
	}
	fmt.Fprintf(&out, "(table (export \"table\") %d funcref))\n", len(functions))
	return out.String()
}
