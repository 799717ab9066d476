package langtest

import (
	"go/constant"
	"reflect"

	"golang.org/x/tools/go/packages"

	"zar/protocol/app/lang"
)

// keysOf type-checks packages, and returns the value of every constant expression that is a [lang.Key].
func keysOf(patterns []string) (map[lang.Key]bool, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, patterns...)
	if err != nil {
		return nil, err
	}
	keys, key := map[lang.Key]bool{}, reflect.TypeFor[lang.Key]()
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, pkg.Errors[0]
		}
		for _, expression := range pkg.TypesInfo.Types {
			if expression.Value != nil && expression.Type.String() == key.PkgPath()+"."+key.Name() {
				keys[lang.Key(constant.StringVal(expression.Value))] = true
			}
		}
	}
	delete(keys, "")
	return keys, nil
}
