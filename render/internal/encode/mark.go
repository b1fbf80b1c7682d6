package encode

import (
	"bufio"
	"bytes"
	"io"
)

// software is the name that marks a file as ours.
const software = "hoofprint"

// markReaders gives, for the bytes that open each kind of file, what looks for its mark.
var markReaders = []struct {
	offset   int
	magic    string
	isMarked func(io.Reader) bool
}{
	{0, "\x89PNG", isMarkedPNG},
	{0, "GIF8", isMarkedGIF},
	{4, "ftyp", isMarkedMP4},
	{8, "WEBP", isMarkedWebP},
}

// IsMarked reports whether r holds a file that this package wrote.
func IsMarked(r io.Reader) bool {
	file := bufio.NewReader(r)
	for _, kind := range markReaders {
		if head, err := file.Peek(kind.offset + len(kind.magic)); err == nil && bytes.HasSuffix(head, []byte(kind.magic)) {
			return kind.isMarked(file)
		}
	}
	return false
}

// readUpTo returns the next n bytes, or as many as can be read.
func readUpTo(r io.Reader, n int) []byte {
	data, _ := io.ReadAll(io.LimitReader(r, int64(n)))
	return data
}
