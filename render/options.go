package render

import (
	"cmp"
	"fmt"
	"image"
	"runtime"
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layout"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// Options shape a picture. The zero value gives the default look.
type Options struct {
	Palette *palettes.Palette
	// Width is that of the whole picture, rounded down to even, and Cell that of
	// one tile, in pixels. Set at most one.
	Width, Cell int
	Title       string
	// Font is a TrueType or OpenType file, used ahead of the Go fonts.
	Font []byte
	// Bare leaves out the header and the legend.
	Bare bool
	// Crop is the part of the board to draw, in tiles.
	Crop image.Rectangle
	// At makes the picture a still of the search, in place of its answer.
	At *timeline.Instant

	// Duration includes Hold, the time for which the answer stays.
	Duration, Hold time.Duration
	FPS            int
	// Once stops a GIF from looping.
	Once bool
	// MaxSize is the most bytes that a GIF may take.
	MaxSize int

	// Workers is how many frames are encoded at once. It never changes the output.
	Workers int
	// Progress is told of each frame as it is drawn.
	Progress func(done, total int)
}

// NoHold is the [Options].Hold that shows the answer for a single frame.
const NoHold time.Duration = -1

// The limits of a picture.
const (
	minWidth      = 320
	maxPixels     = 40_000_000
	shortestDelay = 2 // centiseconds; browsers slow down any shorter
	maxFPS        = 100 / shortestDelay
	maxFrames     = 9999 // frames are numbered with four digits
	maxDuration   = 10 * time.Minute
)

const (
	defaultDuration = 9 * time.Second
	defaultHold     = 2500 * time.Millisecond
	defaultFPS      = 20
)

// An OptionError is an option that is wrong in itself, or wrong for the board.
type OptionError struct {
	Option string // its name, such as "max-size"
	Cause  string
	text   option.Text
}

func (e *OptionError) Error() string { return e.Spell(option.Plain) }

// Spell implements [option.Speller].
func (e *OptionError) Spell(spell func(option.Name) string) string {
	return spell(option.Name(e.Option)) + " " + e.text.Spell(spell)
}

func optionErrorf(name option.Name, format string, args ...any) error {
	text := option.Textf(format, args...)
	return &OptionError{Option: string(name), Cause: text.String(), text: text}
}

// An adviceError blames no option, but names those that would help.
type adviceError struct{ option.Text }

func (e adviceError) Error() string { return e.String() }

func advisef(format string, args ...any) error { return adviceError{option.Textf(format, args...)} }

// Validate reports an option that could suit no board.
func (o Options) Validate() error {
	o, err := o.withDefaults()
	if err != nil {
		return err
	}
	_, err = o.fonts()
	return err
}

// fonts loads the fonts, which must be able to draw the title.
func (o Options) fonts() (*raster.Typesetter, error) {
	fonts, err := raster.NewTypesetter(o.Font)
	if err != nil {
		return nil, optionErrorf("font", "cannot be used: %v", err)
	}
	return fonts, checkGlyphs(fonts, o.Title)
}

// Check reports, before the work of a search, options that cannot suit its board.
func (o Options) Check(board *solver.Board) error {
	if err := cmp.Or(o.Validate(), board.Validate()); err != nil {
		return err
	}
	view, err := o.view(board)
	if err != nil {
		return err
	}
	return o.checkSize(view.Size().Mul(max(o.Cell, 1)))
}

func (o Options) view(board *solver.Board) (image.Rectangle, error) {
	switch c := o.Crop; {
	case c == image.Rectangle{}:
		return board.Bounds(), nil
	case c.Empty() || !c.In(board.Bounds()):
		return c, optionErrorf("crop", "%d,%d,%d,%d does not lie within the %d × %d board",
			c.Min.X, c.Min.Y, c.Dx(), c.Dy(), board.Width, board.Height)
	}
	return o.Crop, nil
}

func (o Options) checkSize(size image.Point) error {
	if max(size.X, size.Y) <= layout.MaxSide && size.X <= maxPixels/size.Y {
		return nil
	}
	cause := fmt.Sprintf("the picture would be at least %d × %d px, past the limit of %d px a side and %d million in all",
		size.X, size.Y, layout.MaxSide, maxPixels/1_000_000)
	switch {
	case o.Cell > 1:
		return optionErrorf("cell", "%d is too large: %s; lower it, or use %s X,Y,W,H", o.Cell, cause, option.Name("crop"))
	case o.Width > 0:
		return optionErrorf("width", "%d does not work: %s; change it, or use %s X,Y,W,H", o.Width, cause, option.Name("crop"))
	}
	return advisef("%s; draw a part of the board with %s X,Y,W,H", cause, option.Name("crop"))
}

func (o Options) withDefaults() (_ Options, err error) {
	if o.Palette == nil {
		if o.Palette, err = palettes.Named(""); err != nil {
			return o, err
		}
	}
	o.Title = caption.Tidy(o.Title)
	o.Duration = cmp.Or(o.Duration, defaultDuration)
	o.Hold = cmp.Or(o.Hold, min(defaultHold, o.Duration/3))
	o.FPS = cmp.Or(o.FPS, defaultFPS)
	if o.Workers < 1 || o.Workers > runtime.GOMAXPROCS(0) {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	return o, cmp.Or(o.validatePicture(), o.validateAnimation())
}

func (o Options) validatePicture() error {
	narrowest := minWidth
	if o.Bare {
		narrowest = 2
	}
	switch {
	case len(o.Palette.Ramp) == 0 || len(o.Palette.Terrain) == 0:
		return optionErrorf("palette", "needs at least one colour in its ramp and in its terrain")
	case o.Cell < 0 || o.Cell > layout.MaxCell:
		return optionErrorf("cell", "must be 1 to %d", layout.MaxCell)
	case o.Width != 0 && (o.Width < narrowest || o.Width > layout.MaxSide):
		return optionErrorf("width", "must be %d to %d", narrowest, layout.MaxSide)
	case o.Width != 0 && o.Cell != 0:
		return optionErrorf("width", "and %s both set the size; give only one", option.Name("cell"))
	case o.Bare && o.Title != "":
		return optionErrorf("title", "is not shown with %s", option.Name("bare"))
	case o.At != nil && (o.At.Step < 0 || !(o.At.Part >= 0 && o.At.Part <= 1) || o.At.Step > 0 && o.At.Part > 0):
		return optionErrorf("at", "must be either a step from 0, or 0%% to 100%%")
	}
	return nil
}

func (o Options) validateAnimation() error {
	switch {
	case o.FPS < 1 || o.FPS > maxFPS:
		return optionErrorf("fps", "must be 1 to %d", maxFPS)
	case o.Duration < 0 || o.Duration > maxDuration:
		return optionErrorf("duration", "must be more than 0 and at most 10m")
	case o.Hold < NoHold:
		return optionErrorf("hold", "cannot be negative")
	case o.Hold >= o.Duration:
		return optionErrorf("hold", "%v must be shorter than %s, which includes it and is %v", o.Hold, option.Name("duration"), o.Duration)
	case o.timing().FrameCount(o.Duration) < 2 || o.timing().FrameCount(o.Duration) > maxFrames:
		return optionErrorf("duration", "%v at %s %d makes %d frames; an animation has 2 to %d",
			o.Duration, option.Name("fps"), o.FPS, o.timing().FrameCount(o.Duration), maxFrames)
	case o.MaxSize < 0:
		return optionErrorf("max-size", "cannot be negative")
	}
	return nil
}

func (o Options) timing() timeline.Timing {
	return timeline.Timing{Duration: o.Duration, Hold: o.Hold, FPS: o.FPS}
}

// An Instant is a point in a search: after Step states have settled, or after a
// Part of them, from 0 to 1. The zero Instant is the unsolved puzzle.
type Instant = timeline.Instant
