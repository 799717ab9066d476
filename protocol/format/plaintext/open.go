package plaintext

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Open returns the content of a file, or of stdin if the path is "-". A failure
// to open comes with the first read, without the path. Reading fails once ctx
// ends, even if it is waiting on a pipe or a terminal.
func Open(ctx context.Context, path string, stdin io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		err := copyFile(writer, path, stdin)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		writer.CloseWithError(err)
	}()
	return reader
}

func copyFile(to io.Writer, path string, input io.Reader) error {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	}
	_, err := io.Copy(to, input)
	return err
}

// FileName is how a message names a path that Open takes.
func FileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return OneLine(path)
}
