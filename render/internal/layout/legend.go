package layout

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
)

// A Legend explains, stage by stage, what is on the board.
type Legend struct {
	Box      image.Rectangle
	Labels   [timeline.StageCount][]Label
	Swatches [timeline.StageCount][]placedSwatch
}

type placedSwatch struct {
	caption.Swatch
	Box image.Rectangle
}

func newLegend(setter *raster.Typesetter, u Unit, s *caption.Captions, d scene.Detail, corner image.Point, width int) Legend {
	style := u.style(13, false)
	rowHeight, pad, gap := u.Px(16), u.Px(7), u.Px(20)
	out := Legend{Box: image.Rectangle{corner, corner.Add(image.Pt(width, rowHeight))}}
	for at := range timeline.StageCount {
		pen := corner
		write := func(text string) {
			out.Labels[at] = append(out.Labels[at], Label{text, style, caption.MutedTone, pen.Add(image.Pt(0, (rowHeight+style.CapHeight())/2))})
			pen.X += setter.Width(style, text)
		}
		for _, e := range s.LegendEntries(at, d) {
			swatchWidth := u.Px(e.Swatch.Width())
			pads := pad * (min(len(e.Before), 1) + min(swatchWidth, 1))
			if e.Before != "" {
				e.Before = wrap(setter, style, e.Before, (width-swatchWidth-pads)/2, 1)[0]
			}
			used := setter.Width(style, e.Before) + swatchWidth + pads
			e.After = wrap(setter, style, e.After, width-used, 1)[0]
			if pen.X+used+setter.Width(style, e.After) > corner.X+width {
				pen = image.Pt(corner.X, pen.Y+rowHeight+pad)
			}
			if e.Before != "" {
				write(e.Before)
				pen.X += pad
			}
			if swatchWidth > 0 {
				out.Swatches[at] = append(out.Swatches[at], placedSwatch{e.Swatch, image.Rectangle{pen, pen.Add(image.Pt(swatchWidth, rowHeight))}})
				pen.X += swatchWidth + pad
			}
			write(e.After)
			pen.X += gap
		}
		out.Box.Max.Y = max(out.Box.Max.Y, pen.Y+rowHeight)
	}
	return out
}
