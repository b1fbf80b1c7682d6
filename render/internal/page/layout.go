package page

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/typeset"
)

// Content is what has to be placed.
type Content struct {
	Type *typeset.Typesetter
	// Title and Subtitle go over all the panels, where there are several. Empty ones take no room.
	Title, Subtitle string
	Panels          []PanelContent
	// Legends returns every legend that will be shown, given each panel's size of tile.
	Legends func(tiles []float64) [][]layer.Entry
	Axes    bool
	// Bare has no margin, if there is nothing but one board.
	Bare bool
}

// PanelContent is one board, and the words that go with it.
type PanelContent struct {
	Title, Subtitle string
	View            image.Rectangle
	// Figures has those of each stage, and Sections one of each that will be shown.
	Figures  [][]caption.Figure
	Sections []layer.Section
}

// A Layout says where everything goes, in logical pixels. A denser picture has the same layout, with every number multiplied.
type Layout struct {
	Size image.Point
	// Tile is the side of a tile of the largest board. It is a whole number from 4 up.
	Tile   float64
	Em     int
	Fixed  []Item
	Panels []Panel
	Legend Slot[[]layer.Entry]
}

// A Panel is the place of one board and its changing words.
type Panel struct {
	Tile     float64
	Board    image.Rectangle
	Room     image.Rectangle // the board and the space around it, where overlays may reach
	Extent   image.Rectangle // the room and the axes; only [Page.Boards] sets it
	Figures  Slot[[]caption.Figure]
	Sections Slot[[]layer.Section]
	// Rows is how many rows a section's table has room for.
	Rows int
}

// A Slot is a box whose words change as the animation plays.
type Slot[T any] struct {
	Box image.Rectangle
	set func(T) block
}

// Set returns the items that show some words in the slot.
func (s Slot[T]) Set(words T) []Item {
	if s.Box.Empty() {
		return nil
	}
	return moved(s.set(words).items, s.Box.Min)
}

func (s *Slot[T]) move(by image.Point) { s.Box = s.Box.Add(by) }

func (p *Panel) move(by image.Point) {
	p.Board = p.Board.Add(by)
	p.Room = p.Room.Add(by)
	p.Figures.move(by)
	p.Sections.move(by)
}

func box(left, top, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(left, top), image.Pt(left+width, top+height)}
}

func even(n int) int { return n + n%2 }
