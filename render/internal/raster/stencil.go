package raster

import (
	"image"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/render/internal/canvas"
)

// A stencil is a shape as runs of equal cover.
type stencil struct {
	runs   []run
	bounds image.Rectangle
}

type run struct {
	x, y, width int32
	cover       uint8
}

func cutShape(s canvas.Shape) *stencil {
	// The rasteriser misplaces cover along a sheet's top and left, so those are trimmed off.
	const rim = 2
	bounds := s.Bounds()
	sheet := image.NewRGBA(image.Rect(0, 0, rim+bounds.Dx(), rim+bounds.Dy()))
	dc := gg.NewContextForRGBA(sheet)
	dc.Translate(float64(rim-bounds.Min.X), float64(rim-bounds.Min.Y))
	dc.SetRGB(1, 1, 1)
	s.Trace(pen{dc})

	cut := &stencil{bounds: bounds}
	crisp := s.IsCrisp()
	for y := range bounds.Dy() {
		previous := uint8(0)
		for x := range bounds.Dx() {
			cover := coverOf(sheet.Pix[sheet.PixOffset(rim+x, rim+y)+3], crisp)
			switch cover {
			case 0:
			case previous:
				cut.runs[len(cut.runs)-1].width++
			default:
				cut.runs = append(cut.runs, run{int32(bounds.Min.X + x), int32(bounds.Min.Y + y), 1, cover})
			}
			previous = cover
		}
	}
	return cut
}

func coverOf(alpha uint8, crisp bool) uint8 {
	if crisp {
		return alpha >> 7 * canvas.FullCover
	}
	return uint8((int(alpha)*canvas.FullCover + 0x7f) / 0xff)
}

// A pen implements [canvas.Pen] with gg.
type pen struct{ dc *gg.Context }

func (p pen) Translate(x, y float64)                 { p.dc.Translate(x, y) }
func (p pen) Rotate(angle float64)                   { p.dc.Rotate(angle) }
func (p pen) MoveTo(x, y float64)                    { p.dc.MoveTo(x, y) }
func (p pen) LineTo(x, y float64)                    { p.dc.LineTo(x, y) }
func (p pen) CubicTo(x1, y1, x2, y2, x, y float64)   { p.dc.CubicTo(x1, y1, x2, y2, x, y) }
func (p pen) Arc(x, y, radius, from, to float64)     { p.dc.DrawArc(x, y, radius, from, to) }
func (p pen) Circle(x, y, radius float64)            { p.dc.DrawCircle(x, y, radius) }
func (p pen) RoundedRectangle(x, y, w, h, r float64) { p.dc.DrawRoundedRectangle(x, y, w, h, r) }

func (p pen) Fill(rule canvas.FillRule) {
	p.dc.SetFillRule([...]gg.FillRule{canvas.NonZero: gg.FillRuleWinding, canvas.EvenOdd: gg.FillRuleEvenOdd}[rule])
	p.dc.Fill()
}

func (p pen) Stroke(width float64, c canvas.Cap) {
	p.dc.SetLineCap([...]gg.LineCap{canvas.Round: gg.LineCapRound, canvas.Butt: gg.LineCapButt}[c])
	p.dc.SetLineWidth(width)
	p.dc.Stroke()
}
