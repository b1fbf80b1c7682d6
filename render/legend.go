package render

import (
	"image"

	"example.com/hoofprint.git/render/internal/raster"
)

// A legend explains, stage by stage, what is on the board.
type legend struct {
	box      image.Rectangle
	labels   [stageCount][]label
	swatches [stageCount][]placedSwatch
}

type placedSwatch struct {
	swatch
	box image.Rectangle
}

func newLegend(setter *raster.Typesetter, u unit, s *captions, d detail, corner image.Point, width int) legend {
	style := u.style(13, false)
	rowHeight, pad, gap := u.px(16), u.px(7), u.px(20)
	out := legend{box: image.Rectangle{corner, corner.Add(image.Pt(width, rowHeight))}}
	for at := range stageCount {
		pen := corner
		write := func(text string) {
			out.labels[at] = append(out.labels[at], label{text, style, mutedTone, pen.Add(image.Pt(0, (rowHeight+style.CapHeight())/2))})
			pen.X += setter.Width(style, text)
		}
		for _, e := range s.legendEntries(at, d) {
			swatchWidth := u.px(e.swatch.width())
			pads := pad * (min(len(e.before), 1) + min(swatchWidth, 1))
			if e.before != "" {
				e.before = wrap(setter, style, e.before, (width-swatchWidth-pads)/2, 1)[0]
			}
			used := setter.Width(style, e.before) + swatchWidth + pads
			e.after = wrap(setter, style, e.after, width-used, 1)[0]
			if pen.X+used+setter.Width(style, e.after) > corner.X+width {
				pen = image.Pt(corner.X, pen.Y+rowHeight+pad)
			}
			if e.before != "" {
				write(e.before)
				pen.X += pad
			}
			if swatchWidth > 0 {
				out.swatches[at] = append(out.swatches[at], placedSwatch{e.swatch, image.Rectangle{pen, pen.Add(image.Pt(swatchWidth, rowHeight))}})
				pen.X += swatchWidth + pad
			}
			write(e.after)
			pen.X += gap
		}
		out.box.Max.Y = max(out.box.Max.Y, pen.Y+rowHeight)
	}
	return out
}
