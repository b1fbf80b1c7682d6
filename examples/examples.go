// Package examples embeds the example boards. README.md beside it describes each one.
package examples

import (
	"embed"
	"fmt"
	"path"
	"slices"
	"strings"
)

//go:embed *.txt *.map
var boards embed.FS

//go:embed README.md
var readme string

// Names lists the examples in alphabetical order.
func Names() []string {
	var names []string
	for _, file := range files() {
		names = append(names, nameOf(file))
	}
	slices.Sort(names)
	return names
}

// Read returns the text of an example.
func Read(name string) ([]byte, error) {
	for _, file := range files() {
		if name == nameOf(file) || name == file {
			return boards.ReadFile(file)
		}
	}
	return nil, fmt.Errorf("%q is not one of %s", name, strings.Join(Names(), ", "))
}

// Description returns a sentence about an example, or "" if there is none of that name.
// It is the example's row in README.md, and gives away no answer.
func Description(name string) string {
	_, row, _ := strings.Cut(readme, "| `"+name+"` | ")
	description, _, _ := strings.Cut(row, " |")
	return description
}

func files() (names []string) {
	entries, _ := boards.ReadDir(".") // the root of an embedded tree always exists
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func nameOf(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
