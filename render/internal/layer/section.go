package layer

import "example.com/hoofprint.git/render/internal/canvas"

// A Section is words that a layer sets beside the board, or under it. Its parts go in this order.
type Section struct {
	Cards []Card
	Text  string
	// Longest is a text as long as any that the section will have.
	Longest string
	Heading string
	Rows    []Row
	// Total is how many rows there are, of which Rows are the first. A section with no Heading has none.
	Total int
}

// A Card is a figure in a box.
type Card struct {
	Heading, Value, Detail string
	Tone                   canvas.Tone
	Inline                 bool // the detail is short enough to go beside the value
}

// A Row is a line of a list, with the letter that marks it on the board.
type Row struct {
	Letter, Value, Place string
	// Note goes at the end, or ShortNote if it has no room.
	Note, ShortNote string
}
