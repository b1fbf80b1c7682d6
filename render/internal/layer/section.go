package layer

import "example.com/hoofprint.git/render/internal/canvas"

// A Section is words that a layer sets beside the board, or under it. Its parts go in this order.
//
// A section made with no player is a blank: it is as large as any that the layer will fill, so that nothing shifts.
type Section struct {
	Plaques []Plaque
	Text    string
	// Longest is a text as long as any that the section will have.
	Longest string
	Table   *Table // nil if it has none
}

// A Plaque is a figure in a box.
type Plaque struct {
	Heading, Value, Detail string
	Tone                   canvas.Tone
	Inline                 bool // the detail is short enough to go beside the value
}

// A Table is a list of states, or as much of one as the caller has rows for.
type Table struct {
	Heading string
	// Columns begin with the states' names. The rest hold numbers.
	Columns []Column
	Rows    []Row
	// Total counts the rows that are left out too, and Omitted says so in words.
	Total   int
	Omitted string
	// Least is how many rows a blank needs to show all that a step changes.
	Least int
}

// A Column is the head of one of a table's columns.
type Column struct {
	Title string
	// Widest is as wide as any of its cells.
	Widest string
	// Key is whether it holds the figure that matters most.
	Key bool
}

// A Row has a cell for each column.
type Row struct {
	Cells []string
	// Change labels a row that the latest step changed: "new", "cheaper" or "tie". Working is the sum behind it, or empty.
	Change, Working string
	// Skipped is how many rows are left out just before it.
	Skipped int
}

// MostRows is the longest table that a picture shows whole.
const MostRows = 16

// Room returns how many rows to give a blank, where there is space for so many.
// A table that cannot be whole is kept short.
func (t *Table) Room(rows int) int {
	const partial = 8
	if t.Total <= rows {
		return t.Total
	}
	return min(t.Total, max(min(rows, partial), t.Least))
}
