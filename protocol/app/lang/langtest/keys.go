package langtest

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"

	"zar/protocol/app/lang"
)

// listed is what "go list" tells of a package.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

// keysOf type-checks packages, and returns the value of every constant expression that is a [lang.Key].
func keysOf(patterns []string) (map[lang.Key]bool, error) {
	out, err := exec.Command("go", append([]string{"list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,DepOnly"}, patterns...)...).Output()
	if err != nil {
		return nil, err
	}
	keys, exports, files := map[lang.Key]bool{}, map[string]string{}, token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		if exports[pkg.ImportPath] = pkg.Export; pkg.DepOnly {
			continue
		}
		if err := addKeys(keys, config, files, pkg); err != nil {
			return nil, err
		}
	}
	return keys, nil
}

func addKeys(keys map[lang.Key]bool, config types.Config, files *token.FileSet, pkg listed) error {
	var sources []*ast.File
	for _, name := range pkg.GoFiles {
		source, err := parser.ParseFile(files, filepath.Join(pkg.Dir, name), nil, 0)
		if err != nil {
			return err
		}
		sources = append(sources, source)
	}
	info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := config.Check(pkg.ImportPath, files, sources, &info); err != nil {
		return err
	}
	key := reflect.TypeFor[lang.Key]()
	for _, expression := range info.Types {
		if expression.Value != nil && expression.Type.String() == key.PkgPath()+"."+key.Name() {
			keys[lang.Key(constant.StringVal(expression.Value))] = true
		}
	}
	delete(keys, "")
	return nil
}
