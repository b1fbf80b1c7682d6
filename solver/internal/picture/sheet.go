package picture

import (
	"image"
	"slices"
)

// How much ink a pixel has, out of 255.
const (
	faint    = 42  // the least that is clearly darker than the paper; an occupancy map's grey is 49
	firm     = 80  // more than JPEG's noise, and less than a hairline has
	distinct = 125 // what every wall reaches somewhere
	strong   = 170 // more than a blurred coloured line
	flat     = 12  // the most that one tone varies
)

// A sheet is a picture as ink on paper.
type sheet struct {
	bounds image.Rectangle
	ink    plane
	// The rest are by swatch, since few pixels are ever asked about.
	colours histogram
	hues    []hue
	lumas   []uint8
	strays  []float64
}

func newSheet(h histogram, ink rgb) *sheet {
	paper := h.paper()
	covers := make([]uint8, len(h.swatches))
	lumas := make([]uint8, len(h.swatches))
	hues := make([]hue, len(h.swatches))
	strays := make([]float64, len(h.swatches))
	pixelsWith := make([]int, 256)
	for i, s := range h.swatches {
		lumas[i] = uint8(s.colour.dot(rgb{0.299, 0.587, 0.114}))
		depth, stray := blend(s.colour, paper, ink)
		strays[i] = stray
		if stray > mostStray {
			hues[i] = hueOf(s.colour)
			continue
		}
		// A tint counts against the ink, so that a pale or blurred route is not grey.
		covers[i] = uint8(min(max(depth-2.5*stray, 0), 255))
		if covers[i] >= faint {
			pixelsWith[covers[i]] += s.pixels
		}
	}
	// Pale walls are deepened, so that the same limits serve for any ink.
	full := max(quantile(pixelsWith, 0.8), 2*faint)
	for i, cover := range covers {
		covers[i] = uint8(min(int(cover)*255/full, 255))
	}
	return &sheet{bounds: h.bounds, ink: h.crop(h.bounds, covers), colours: h, hues: hues, lumas: lumas, strays: strays}
}

// variegated counts the pixels that stray so far from ink and paper, but for those in a few flat colours.
func (s *sheet) variegated(stray float64) (pixels int) {
	const flatColours = 8
	var counts []int
	for i, swatch := range s.colours.swatches {
		if s.strays[i] > stray {
			counts = append(counts, swatch.pixels)
		}
	}
	slices.Sort(counts)
	for _, count := range counts[:max(len(counts)-flatColours, 0)] {
		pixels += count
	}
	return pixels
}

// isSmeared reports more blurred colour than two marks have, such as JPEG leaves of a route through an area.
func (s *sheet) isSmeared(area image.Rectangle) bool { return 2*s.variegated(flat) > perimeter(area) }

func (s *sheet) hasColour(area image.Rectangle) bool {
	return slices.Max(s.colours.crop(area, s.hues).values) != plain
}

// quantile returns the index that has a share of the counts at or below it.
func quantile(counts []int, share float64) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	seen := 0
	for i, count := range counts {
		seen += count
		if seen > 0 && float64(seen) >= share*float64(total) {
			return i
		}
	}
	return 0
}
