package page_test

import (
	"math"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/render/internal/vector"
)

// Both formats spell one recording, so each takes one of the two moments.
func TestEveryLayerLooksTheSameAsVectors(t *testing.T) {
	for _, c := range showcases {
		t.Run(strings.Join(c.layers, ","), func(t *testing.T) {
			t.Parallel()
			p := c.page()
			p.Paced = false
			paint := func(m replay.Moment) *vector.Document {
				inks := p.Inks()
				document := vector.New(p.Size(), inks.Table, p.Type)
				painter := page.NewPainter(t.Context(), p, document, inks)
				painter.Advance(0, m)
				painter.PaintBase(true)
				painter.PaintOverlays()
				return document
			}
			pacing := p.Pacings()[0]
			midway, answer := pacing.Still(pacing.Beats/2+1), pacing.Still(math.MaxInt)
			svg := testscene.Must(paint(answer).SVG())
			testscene.CheckAlike(t, "librsvg", testscene.Librsvg(t, svg, 1), p.Still(t.Context(), []replay.Moment{answer}))
			pdf := testscene.Must(paint(midway).PDF(1, func(int) error { return nil }))
			testscene.CheckAlike(t, "poppler", testscene.Poppler(t, pdf, 1, 1), p.Still(t.Context(), []replay.Moment{midway}))
		})
	}
}
