// Package console prints text, progress and errors for a person at a terminal.
// It is the one place where a library's option is spelt as a flag.
package console

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

// Print writes text to standard output.
func Print(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	return err
}

// Printable keeps a file's name or contents from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// ByteSize gives a file's size in KB or MB.
func ByteSize(n int) string {
	if n < 999_500 {
		return fmt.Sprintf("%.0f KB", max(float64(n)/1000, 1))
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}

// Warn tells the user of something that does not stop the run.
func Warn(text string) { fmt.Fprintln(os.Stderr, "hoofprint: warning:", Printable(text)) }
