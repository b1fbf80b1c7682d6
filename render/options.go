package render

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/replay"
)

// Options shape a picture. The zero value gives the default look.
type Options struct {
	Palette *palettes.Palette
	// Size is the exact canvas, Width that of the whole picture, rounded down to even, and
	// Cell the side of one tile. All are in logical pixels. Set at most one.
	Size        image.Point
	Width, Cell int
	// Scale, from 1 to 4, is the pixels to a logical pixel.
	Scale int
	Title string
	// Subtitle, if not nil, replaces the line under the title. An empty one removes it.
	Subtitle *string
	// Font is a TrueType or OpenType file or collection, used ahead of the built-in fonts.
	Font []byte
	// Bare leaves out the header, the legend and the margin.
	Bare bool
	// Crop is the part of the board to draw, in tiles.
	Crop image.Rectangle
	// Show and Hide take any of [ShowLayers] and [HideLayers].
	Show, Hide []Layer
	Notes      []Note

	// At makes the picture a still of the search, in place of its answer, and Strip a row
	// of stills. Span makes it an animation of some steps alone, whose still is a strip.
	// Set at most one.
	At    *Instant
	Strip []Instant
	Span  *Span
	// Paged lays the picture out for a PDF alone, which gives each instant a page. Strip may
	// then be longer, and of a comparison; any other still shows only its last instant.
	Paged bool

	// Duration includes Hold, the time for which the answer stays. It is 9 to 12 seconds
	// by default, as the search needs.
	Duration, Hold time.Duration
	FPS            int
	// Once stops an animation from looping.
	Once bool
	// MaxSize is the most bytes that a GIF may take.
	MaxSize int

	// Workers is how many frames are encoded at once. It never changes the output.
	Workers int
	// Progress is told of each frame as it is drawn.
	Progress func(done, total int)
}

const usualFPS = 20

// NoHold is the [Options].Hold that shows the answer for a single frame.
const NoHold time.Duration = -1

// An Instant is a point in a search: after Step states have settled, after a Part of
// them, from 0 to 1, or at the End, which is the answer. The zero Instant is the unsolved puzzle.
type Instant struct {
	Step int
	Part float64
	End  bool
}

// A Span is the steps from one instant to a later one.
type Span struct{ From, To Instant }

// A Note is a callout on a tile. With no text, it only circles the tile.
type Note struct {
	At   image.Point
	Text string
}

// A Layer is a part of a picture that can be added or removed.
type Layer string

// The layers.
const (
	Costs     = Layer(layer.Costs)     // each state's cost, on its tile
	Estimates = Layer(layer.Estimates) // f, with g + h under it
	Order     = Layer(layer.Order)     // the step at which each state was settled
	DAG       = Layer(layer.DAG)       // every predecessor edge
	Queue     = Layer(layer.Queue)     // the queue in its order, and the step in words
	Grid      = Layer(layer.Grid)      // tile edges and axis numbers

	Explored       = Layer(layer.Explored)
	Path     Layer = "path" // the result: its paths, figures and verdicts
	Header   Layer = "header"
	Legend   Layer = "legend"
)

// ShowLayers lists those that [Options].Show can add.
func ShowLayers() []Layer { return []Layer{Costs, Estimates, Order, DAG, Queue, Grid} }

// HideLayers lists those that [Options].Hide can remove.
func HideLayers() []Layer { return []Layer{Explored, Path, Header, Legend} }

func (o Options) hides(l Layer) bool {
	return slices.Contains(o.Hide, l) || o.Bare && (l == Header || l == Legend)
}

func (o Options) isStill() bool { return o.At != nil || len(o.Strip) > 0 }

func (o Options) instants() []Instant {
	switch {
	case o.At != nil:
		return append([]Instant{*o.At}, o.Strip...)
	case o.Span != nil:
		return append([]Instant{o.Span.From, o.Span.To}, o.Strip...)
	}
	return o.Strip
}

func (o Options) withDefaults() (_ Options, err error) {
	if o.Palette == nil {
		o.Palette, err = palettes.Named("")
		if err != nil {
			return o, err
		}
	}
	o.Title = caption.Tidy(o.Title)
	if o.Subtitle != nil {
		o.Subtitle = new(caption.Tidy(*o.Subtitle))
	}
	o.FPS = cmp.Or(o.FPS, usualFPS)
	o.Scale = cmp.Or(o.Scale, 1)
	// A loop of under a second would flash more than three times a second.
	o.Once = o.Once || o.Duration > 0 && o.Duration < time.Second
	if o.Workers < 1 || o.Workers > runtime.GOMAXPROCS(0) {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	return o, cmp.Or(o.validateSize(), o.validateContent(), o.validateInstants(), o.validateAnimation())
}

func (o Options) timing() replay.Timing {
	return replay.Timing{Duration: o.Duration, Hold: o.Hold, FPS: o.FPS, Once: o.Once}
}
