package review

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// Expand puts in each folder's place the match files in and below it, in the order of
// their names. It passes over hidden files and folders, and links to folders.
func Expand(ctx context.Context, paths []string) (files []string, problems []error) {
	for _, path := range paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before, root := len(files)+len(problems), path+string(filepath.Separator)          // the separator follows a link that is asked for
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // it fails only when ctx ends
			hidden := path != root && strings.HasPrefix(entry.Name(), ".")
			switch {
			case err != nil:
				problems = append(problems, fmt.Errorf("%s: %w", plaintext.FileName(path), errors.Unwrap(err)))
			case hidden && entry.IsDir():
				return filepath.SkipDir
			case !hidden && isMatchFile(ctx, path):
				files = append(files, path)
			}
			return ctx.Err()
		})
		if len(files)+len(problems) == before {
			problems = append(problems, fmt.Errorf("%s: the folder holds no match files", plaintext.FileName(path)))
		}
	}
	return files, problems
}

// isMatchFile goes by the extension, and by the content where other files have that extension too.
func isMatchFile(ctx context.Context, path string) bool {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return false
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".mat", ".sgf", ".xg", ".xgp", ".gam", ".bgf", ".sgg", ".tmg", ".cbg":
		return true
	case ".txt", ".jsonl":
		if err == nil && info.Size() == 0 {
			return false
		}
		for found := range record.ReadFiles(ctx, []string{path}, nil, record.Options{}) {
			return !errors.Is(found.Err, record.ErrUnknownFormat)
		}
	}
	return false
}
