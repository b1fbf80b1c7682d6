package encode

import (
	"bytes"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
)

// Every file ends with a signature, "hoofprint crc32c 1a2b3c4d", whose checksum covers all
// that comes before. Editors keep a file's metadata, so only the checksum can tell our own
// output, which is safe to replace, from a copy that its user has worked on.
const (
	software        = "hoofprint"
	signaturePrefix = software + " crc32c "
	signatureBytes  = len(signaturePrefix) + 8
	// longestEnding is how much of a file's end is searched for a signature.
	longestEnding = 128
)

// An ending returns the last bytes of a file: its signature, in something that the
// format's readers ignore, and whatever must follow that.
type ending func(signature string) []byte

var endings = []ending{
	pngEnding,
	gifEnding,
	mp4Ending,
	markupEnding,
	pdfEnding,
}

// markupEnding is a comment in HTML or XML.
func markupEnding(signature string) []byte { return []byte("<!-- " + signature + " -->\n") }

// pdfEnding is a comment after the end marker, which readers look for in the last kilobyte.
func pdfEnding(signature string) []byte { return []byte("%" + signature + "\n") }

// A signer passes a file on to a writer, and keeps its checksum.
type signer struct {
	w   io.Writer
	sum hash.Hash32
}

func newSigner(w io.Writer) signer {
	return signer{w, crc32.New(crc32.MakeTable(crc32.Castagnoli))}
}

func (s signer) Write(data []byte) (int, error) {
	s.sum.Write(data)
	return s.w.Write(data)
}

func (s signer) signature() string { return fmt.Sprintf("%s%08x", signaturePrefix, s.sum.Sum32()) }

// finish ends the file with its signature.
func (s signer) finish(end ending) error {
	_, err := s.w.Write(end(s.signature()))
	return err
}

// writeSigned writes the parts of a file, and then its ending.
func writeSigned(w io.Writer, end ending, parts ...[]byte) error {
	signed := newSigner(w)
	for _, part := range parts {
		if _, err := signed.Write(part); err != nil {
			return err
		}
	}
	return signed.finish(end)
}

// WriteMarkup writes an HTML or XML document, and signs it.
func WriteMarkup(w io.Writer, document []byte) error { return writeSigned(w, markupEnding, document) }

// WritePDF writes a PDF document, and signs it.
func WritePDF(w io.Writer, document []byte) error { return writeSigned(w, pdfEnding, document) }

// IsSigned reports whether a file is exactly as this package wrote it.
// Of a file with no signature it reads only the end.
func IsSigned(file io.ReaderAt, size int64) bool {
	tail := make([]byte, min(size, longestEnding))
	if n, _ := file.ReadAt(tail, size-int64(len(tail))); n < len(tail) {
		return false
	}
	start := bytes.LastIndex(tail, []byte(signaturePrefix))
	if start < 0 || start+signatureBytes > len(tail) {
		return false
	}
	signature := string(tail[start : start+signatureBytes])
	for _, end := range endings {
		if last := end(signature); bytes.HasSuffix(tail, last) {
			again := newSigner(io.Discard)
			_, err := io.Copy(again, io.NewSectionReader(file, 0, size-int64(len(last))))
			return err == nil && again.signature() == signature
		}
	}
	return false
}
