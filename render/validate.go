package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/encode"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// The limits of a picture.
const (
	minWidth    = 320
	minSide     = 200
	maxSide     = 65534 // GIF's limit, made even
	maxPixels   = 40_000_000
	maxScale    = 4
	maxNotes    = 24
	maxStrip    = 12
	maxPanels   = 6
	maxFrames   = 9999 // frames are numbered with four digits
	maxDuration = 10 * time.Minute
)

const crop = option.Name("crop")

// Validate reports an option that could suit no board.
func (o Options) Validate() error {
	o, err := o.withDefaults()
	if err == nil {
		_, err = o.typesetter()
	}
	return err
}

// typesetter loads the fonts, which must be able to draw the titles and the notes.
func (o Options) typesetter() (*typeset.Typesetter, error) {
	setter, err := typeset.New(o.Font)
	if err != nil {
		return nil, optionErrorf("font", "cannot be used: %v", err)
	}
	text := []string{o.Title}
	if o.Subtitle != nil {
		text = append(text, *o.Subtitle)
	}
	for _, note := range o.Notes {
		text = append(text, caption.Tidy(note.Text))
	}
	return setter, checkGlyphs(setter, text)
}

func checkGlyphs(setter *typeset.Typesetter, text []string) error {
	for _, line := range text {
		// Every font stack has ASCII, and not looking spares the usual run the wait for a font.
		if !strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
			continue
		}
		if r, lacks := setter.Lacks(line); lacks {
			return advisef("the font has no %q (%U); pass a font that has it as an outline, not a colour picture, with %s FILE", r, r, option.Name("font"))
		}
	}
	return nil
}

// Check reports, before the work of a search, options that cannot suit its boards.
func (o Options) Check(boards ...*solver.Board) error {
	if err := o.Validate(); err != nil {
		return err
	}
	return o.checkBoards(boards)
}

func (o Options) checkBoards(boards []*solver.Board) error {
	switch {
	case len(boards) > 1 && o.Bare:
		return optionErrorf("bare", "would leave a comparison's panels without labels")
	case len(boards) > 1 && len(o.Strip) > 0 && !o.Paged:
		return optionErrorf("at", "takes no list in a comparison, whose panels are its searches, unless it writes only a PDF")
	}
	var tiles image.Point
	for _, b := range boards {
		if err := b.Validate(); err != nil {
			return err
		}
		view := cmp.Or(o.Crop, b.Bounds())
		if view.Empty() || !view.In(b.Bounds()) {
			return optionErrorf(crop, "%d,%d,%d,%d does not lie within the %d × %d board", view.Min.X, view.Min.Y, view.Dx(), view.Dy(), b.Width, b.Height)
		}
		if err := checkNotes(o.Notes, view); err != nil {
			return err
		}
		tiles = image.Pt(max(tiles.X, view.Dx()), max(tiles.Y, view.Dy()))
	}
	if o.Cell == 0 || len(boards) == 0 {
		return nil
	}
	if o.Paged {
		return o.checkSize(tiles.Mul(o.Cell), len(boards))
	}
	return o.checkSize(tiles.Mul(o.Cell), len(boards)*max(len(o.Strip), 1))
}

func checkNotes(notes []Note, view image.Rectangle) error {
	for _, note := range notes {
		if !note.At.In(view) {
			return optionErrorf("note", "%d,%d is not among the tiles drawn, which are %d,%d to %d,%d", note.At.X, note.At.Y, view.Min.X, view.Min.Y, view.Max.X-1, view.Max.Y-1)
		}
	}
	return nil
}

// checkSize takes the logical size of the picture, or of each of several parts.
func (o Options) checkSize(size image.Point, parts int) error {
	size = size.Mul(max(o.Scale, 1))
	if max(size.X, size.Y) <= maxSide && size.X*parts <= maxPixels/size.Y {
		return nil
	}
	cause := fmt.Sprintf("the picture would be at least %d × %d px, past the limit of %d px a side and %d million in all",
		size.X*parts, size.Y, maxSide, maxPixels/1_000_000)
	switch {
	case o.Cell > 1:
		return optionErrorf("cell", "%d is too large: %s; lower it, or use %s X,Y,W,H", o.Cell, cause, crop)
	case o.Size != image.Point{}:
		return optionErrorf("size", "is too large: %s", cause)
	case o.Width > 0:
		return optionErrorf("width", "%d does not work: %s; change it, or use %s X,Y,W,H", o.Width, cause, crop)
	case o.Scale > 1:
		return optionErrorf("scale", "%d is too large: %s; lower it, or use %s X,Y,W,H", o.Scale, cause, crop)
	}
	return advisef("%s; draw a part of the board with %s X,Y,W,H", cause, crop)
}

func (o Options) validateSize() error {
	narrowest := minWidth
	shortest := minSide
	sized := o.Size != image.Point{}
	if o.Bare {
		narrowest, shortest = 4, 4
	}
	switch {
	case o.Cell < 0 || o.Cell > page.MaxCell:
		return optionErrorf("cell", "must be 1 to %d", page.MaxCell)
	case o.Width != 0 && (o.Width < narrowest || o.Width > maxSide):
		return optionErrorf("width", "must be %d to %d", narrowest, maxSide)
	case o.Width != 0 && o.Cell != 0:
		return optionErrorf("width", "and %s both set the size; give only one", option.Name("cell"))
	case o.Scale < 1 || o.Scale > maxScale:
		return optionErrorf("scale", "must be 1 to %d", maxScale)
	case !sized:
		return nil
	case o.Width != 0 || o.Cell != 0:
		return optionErrorf("size", "sets the whole canvas; give it without %s and %s", option.Name("width"), option.Name("cell"))
	case min(o.Size.X, o.Size.Y) < shortest || max(o.Size.X, o.Size.Y) > maxSide:
		return optionErrorf("size", "must have sides of %d to %d", shortest, maxSide)
	}
	return o.checkSize(o.Size, 1)
}

func (o Options) validateContent() error {
	switch {
	case len(o.Palette.Ramp) == 0 || len(o.Palette.Terrain) == 0:
		return optionErrorf("palette", "needs at least one colour in its ramp and in its terrain")
	case o.Bare && o.Title != "":
		return optionErrorf("title", "is not shown with %s", option.Name("bare"))
	case o.hides(Header) && o.Title != "":
		return optionErrorf("title", "is not shown with %s header", option.Name("hide"))
	case o.hides(Header) && o.Subtitle != nil && *o.Subtitle != "":
		return optionErrorf("subtitle", "is part of the header, which is hidden")
	case len(o.Notes) > maxNotes:
		return optionErrorf("note", "can be given at most %d times", maxNotes)
	}
	return cmp.Or(checkLayers("show", o.Show, ShowLayers()), checkLayers("hide", o.Hide, HideLayers()))
}

func checkLayers(name option.Name, given, known []Layer) error {
	var names []string
	for _, l := range known {
		names = append(names, string(l))
	}
	for _, l := range given {
		if !slices.Contains(known, l) {
			return optionErrorf(name, "%q is not one of %s", string(l), strings.Join(names, ", "))
		}
	}
	return nil
}

func (o Options) validateInstants() error {
	invalid := func(at Instant) bool {
		return at.Step < 0 || !(at.Part >= 0 && at.Part <= 1) || at.Step > 0 && at.Part > 0 || at.End && at != Instant{End: true}
	}
	switch {
	case slices.ContainsFunc(o.instants(), invalid):
		return optionErrorf("at", "must be a step from 0, 0%% to 100%%, or the end")
	case o.At != nil && len(o.Strip) > 0 || o.isStill() && o.Span != nil:
		return optionErrorf("at", "takes one instant, a list or a range, and not two of those")
	case len(o.Strip) > maxSlides:
		return optionErrorf("at", "lists %d instants; a strip has at most %d, and a PDF %d pages", len(o.Strip), maxStrip, maxSlides)
	case len(o.Strip) > maxStrip && !o.Paged:
		return optionErrorf("at", "lists %d instants; a strip has at most %d", len(o.Strip), maxStrip)
	}
	return nil
}

func (o Options) validateAnimation() error {
	duration := cmp.Or(o.Duration, replay.ShortestAnimation)
	frames := o.timing().Periods(duration)
	switch {
	case o.FPS < 1 || o.FPS > encode.MaxFPS:
		return optionErrorf("fps", "must be 1 to %d", encode.MaxFPS)
	case duration < 0 || duration > maxDuration:
		return optionErrorf("duration", "must be more than 0 and at most 10m")
	case o.Hold < NoHold:
		return optionErrorf("hold", "cannot be negative")
	case o.Hold >= duration && (o.Span == nil || o.Duration != 0 || o.Hold > time.Minute): // a range adds its hold to its own length
		return optionErrorf("hold", "%v must be shorter than %s, which includes it and is %v", o.Hold, option.Name("duration"), duration)
	case frames < 2 || frames > maxFrames:
		return optionErrorf("duration", "%v at %s %d makes %d frames; an animation has 2 to %d", duration, option.Name("fps"), o.FPS, frames, maxFrames)
	case o.MaxSize < 0:
		return optionErrorf("max-size", "cannot be negative")
	}
	return nil
}
