// Package encode turns frames into signed files, within a budget if need be.
// It knows nothing of what the frames show.
package encode

import (
	"image"
	"iter"
	"time"
)

// A Frame is one picture of an animation.
type Frame struct {
	// Image may be painted over for the next frame. Its bounds start at 0,0, its rows
	// have no gaps between them, and no pixel has index 0, which a GIF needs for transparency.
	Image *image.Paletted
	// Periods is how many periods of the frame rate the frame stays for.
	Periods int
}

// A Clip is an animation and its still. An encoder is done with each frame before it
// asks for the next.
type Clip struct {
	Size image.Point
	// FPS is at most MaxFPS.
	FPS      int
	Duration time.Duration
	// Once plays the animation once, where the format can loop.
	Once bool
	// Workers is how many frames are encoded at once. It never changes the output.
	Workers int
	// Alt is the alt text, which is stored in the file.
	Alt string
	// Still paints a new image on each call, and may run while Frames does.
	Still func() *image.Paletted
	// Opening is the periods for which the still comes before the frames. It has their palette.
	Opening int
	Frames  iter.Seq[Frame]
	// Spare is how many more frames a GIF may store, to show the top of a frame an instant before the rest.
	Spare int
}

// all yields the opening, and then the frames.
func (c Clip) all(yield func(Frame) bool) {
	if c.Opening == 0 || yield(Frame{c.Still(), c.Opening}) {
		c.Frames(yield)
	}
}
