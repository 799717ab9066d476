// Generate writes the parts of the npm package that follow from other sources.
//
//	generate simd FILE.wat…       the module of vector code, as WebAssembly text
//	generate link FILE.wat…       the module through which Go calls it
//	generate types NAME FILE.go…  TypeScript types for the JSON of a Go type
//	generate merged FILE.wasm     the engine with its data in one segment, which compresses better
//	generate module NAME=FILE…    a JavaScript module that exports each file: a script as text, and any other in Base64
//	generate index FILE.gz…       the module that lists the files which are loaded on demand
//	generate lobby LANGUAGE       the table's state for a newcomer
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	text, err := generate(os.Args[1:])
	if err == nil {
		_, err = fmt.Print(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func generate(args []string) (string, error) {
	if len(args) >= 2 {
		switch args[0] {
		case "simd":
			return simdModule(args[1:])
		case "link":
			module, err := simdModule(args[1:])
			return linkModule(module), err
		case "merged":
			module, err := os.ReadFile(args[1])
			if err == nil {
				module, err = mergeSegments(module)
			}
			return string(module), err
		case "module":
			return exportFiles(args[1:])
		case "index":
			return indexFiles(args[1:])
		case "lobby":
			return firstLobby(args[1])
		case "types":
			return typeScript(args[1], args[2:])
		}
	}
	return "", errors.New("give simd, link, merged, module or index with files, types with a name and files, or lobby with a language")
}
