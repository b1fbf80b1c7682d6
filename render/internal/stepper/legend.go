package stepper

import (
	"html/template"
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
)

type legendEntry struct {
	Before string       `json:"before"`
	Swatch template.URL `json:"swatch"`
	After  string       `json:"after"`
}

// addLegends returns the legends that a plan needs, and points the frames at theirs.
func addLegends(boards *page.Page, p plan, frames []frame) (legends [][]legendEntry) {
	var latest []replay.Stage
	inks := boards.Inks()
	for i, s := range p.stops {
		var stages []replay.Stage
		for _, m := range s.moments {
			stages = append(stages, m.Stage)
		}
		if !slices.Equal(stages, latest) {
			entries := []legendEntry{}
			for _, e := range layer.Legend(boards.Stacks, stages) {
				entries = append(entries, legendEntry{e.Before, drawSwatch(boards, inks, e.Swatch), e.After})
			}
			legends = append(legends, entries)
			latest = stages
		}
		frames[i].Legend = len(legends) - 1
	}
	return legends
}

func drawSwatch(boards *page.Page, inks *canvas.Inks, swatch *layer.Swatch) template.URL {
	const density, em = 3, 48
	if swatch == nil {
		return ""
	}
	area := image.Rect(0, 0, int(math.Round(swatch.Ems*em)), em)
	c := raster.New(area.Size(), inks.Table, raster.NewGlyphs(boards.Type))
	c.Fill(area, inks.Background)
	brush := canvas.Brush{Canvas: c, Inks: inks, Type: boards.Type, Density: density, Em: em}
	swatch.Draw(layer.Sample{Brush: &brush, Inks: inks, Box: area})
	return pngAddress(c.Image())
}
