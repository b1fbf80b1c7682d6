package picture

import (
	"cmp"
	"math"
	"slices"
)

func byLight(a, b swatch) int  { return cmp.Compare(a.colour.light(), b.colour.light()) }
func byPixels(a, b swatch) int { return cmp.Compare(a.pixels, b.pixels) }

// isMostlyDark reports that most of the picture is about one colour, which is far darker than its lightest.
func (h histogram) isMostlyDark() bool {
	ground := slices.MaxFunc(h.swatches, byPixels).colour
	lightest := slices.MaxFunc(h.swatches, byLight).colour
	pixels := 0
	for _, s := range h.swatches {
		if s.colour.minus(ground).size() < faint {
			pixels += s.pixels
		}
	}
	return ground.light() < lightest.light()-firm && 5*pixels > 3*len(h.swatchOf)
}

// inverted swaps light for dark, and keeps each hue.
func (h histogram) inverted() histogram {
	h.swatches = slices.Clone(h.swatches)
	for i, s := range h.swatches {
		shift := 255 - slices.Max(s.colour[:]) - slices.Min(s.colour[:])
		h.swatches[i].colour = s.colour.minus(rgb{-shift, -shift, -shift})
	}
	return h
}

// paper returns the commonest of the lightest colours. The commonest of all could be the walls'.
func (h histogram) paper() rgb {
	const tolerance = 24
	sorted := slices.SortedFunc(slices.Values(h.swatches), byLight)
	slices.Reverse(sorted)
	end := 0
	for seen := 0; seen <= len(h.swatchOf)/32; end++ {
		seen += sorted[end].pixels
	}
	darkest := sorted[end-1].colour.light() - tolerance
	for end < len(sorted) && sorted[end].colour.light() >= darkest {
		end++
	}
	return slices.MaxFunc(sorted[:end], byPixels).colour
}

// ink returns the walls' colour: black, unless far more of the outlines are in some
// other. Outlines tell walls from a route or a fill, which may have more pixels.
func (h histogram) ink() rgb {
	paper := h.paper()
	outline := func(s swatch) float64 { return float64(s.edges) * s.colour.minus(paper).size() }
	boldest := swatch{colour: black}
	for _, s := range h.swatches {
		if _, stray := blend(s.colour, paper, black); stray > mostStray/2 && outline(s) > outline(boldest) {
			boldest = s
		}
	}
	var inBlack, inColour float64
	for _, s := range h.swatches {
		_, fromBlack := blend(s.colour, paper, black)
		_, fromColour := blend(s.colour, paper, boldest.colour)
		switch {
		case s.colour.minus(paper).size() < faint || min(fromBlack, fromColour) > mostStray:
		case fromColour < fromBlack:
			inColour += outline(s)
		default:
			inBlack += outline(s)
		}
	}
	if inColour > 2*inBlack {
		return boldest.colour
	}
	return black
}

// mostStray is how far a colour may be from any blend of ink and paper, and still be one.
const mostStray = 48

// blend explains a colour as ink on paper: how far it has gone from the paper
// towards the ink, and how far it strays from that way, both in levels of 255.
func blend(colour, paper, ink rgb) (depth, stray float64) {
	change, full := colour.minus(paper), ink.minus(paper)
	share := change.dot(full) / max(full.dot(full), 1)
	for i := range change {
		stray = max(stray, math.Abs(change[i]-share*full[i]))
	}
	return share * full.size(), stray
}
