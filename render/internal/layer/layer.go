// Package layer holds what a board can show, one file a feature: its drawing, its legend
// entries and its alt text. [Choose] picks a panel's layers, and a [Painter] draws them.
//
// A layer never asks about another. Three files settle what they share: style.go makes each
// either-or decision, options.go works out what each layer is told, and choose.go stacks them.
package layer

import (
	"cmp"
	"image"
	"iter"
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/render/internal/typeset"
)

// A Layer is one feature of a panel. Any field but Name may be left out.
type Layer struct {
	Name string

	// Tiles paints each tile that has changed, within that tile's square or, with [replay.TrackSpills], its neighbours' too.
	Tiles func(*canvas.Brush, *Frame) func(*Tile)
	// Flat takes the place of Tiles where those are too small for shapes. It gives 0 to leave a tile to the layers below.
	Flat inker
	// Stipple is a Flat that picks out single tiles, by their positions or their neighbours.
	Stipple func(*canvas.Brush, *Frame) func(*Tile) canvas.Ink
	// WidensPath has a best path on flat tiles spread far over the floor, and never over a wall.
	WidensPath bool
	// Overlay paints anywhere over the board, above all tiles, and afresh on every frame.
	Overlay func(*canvas.Brush, *Frame) func()
	// Notes are the callouts that it has at a moment.
	Notes func(*replay.Player) []Note
	// Protects yields the tiles that callouts and pins should not hide.
	Protects iter.Seq[image.Point]
	// Writes gives the part of every open tile's square that it writes on, which they should not hide either.
	Writes func(square image.Rectangle) image.Rectangle

	Legend func(replay.Stage) []Entry
	// Section gives the words beside the board. Its table has at most so many rows. With no player, it gives a blank.
	Section func(p *replay.Player, rows int) Section
	// ReplacesFigures reports whether that section makes the header's figures needless.
	ReplacesFigures func(replay.Stage) bool
	Alt             func(*replay.Player) string
	// Kinds name the kinds of tile that it draws. The alt text lists those of all layers in one sentence.
	Kinds []string
	// Outcome, if not empty, opens the alt text of the solved board, in place of the usual sentence.
	Outcome string

	// Track, Ramps and Colors are what it needs of the replay and of the inks.
	Track  replay.Tracking
	Ramps  canvas.Ramps
	Colors func(*theme.Palette) []palettes.Color
	// LeastTile is the logical size of tile below which it cannot be drawn, and LegibleTile that below which it is not worth drawing.
	LeastTile   func(*typeset.Typesetter) int
	LegibleTile int

	// Stage is a stage of the animation that it takes part in, and Lasts how long it would like that to be.
	Stage replay.Stage
	Lasts func() time.Duration
	// Stride is how long the search rests on each frame: for text to be read, or where more frames would be noise.
	Stride time.Duration
	// Extra, if set, lets a GIF that must shrink go without the layer, and names it to the user.
	Extra string

	depth int
}

// An inker makes the function that gives each tile an ink.
type inker func(*canvas.Brush, *Frame) func(*replay.Tile) canvas.Ink

// over returns the inks of one layer, and those of another wherever it has none.
func over(top, below inker) inker {
	return func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		topInk, belowInk := top(b, f), below(b, f)
		return func(t *replay.Tile) canvas.Ink { return cmp.Or(topInk(t), belowInk(t)) }
	}
}

// saying returns alt text that is said at the stages that pass a test. It is to Alt what during is to Legend.
func saying(shows func(replay.Stage) bool, text string) func(*replay.Player) string {
	return func(p *replay.Player) string {
		if !shows(p.Moment.Stage) {
			return ""
		}
		return text
	}
}
