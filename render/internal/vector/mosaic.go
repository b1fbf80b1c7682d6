package vector

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
)

// MostMosaicShapes is the most cells that a mosaic draws as shapes. A larger one is a bitmap, with the PNG's pixels.
const MostMosaicShapes = 200 * 200

// A mosaic keeps its cells until its group ends, since one may be set several times.
type mosaic struct {
	document      *Document
	columns, rows []int
	cells         []canvas.Ink
	waiting       bool
}

// Mosaic implements [canvas.Canvas].
func (d *Document) Mosaic(columns, rows []int) canvas.Mosaic {
	return &mosaic{document: d, columns: columns, rows: rows, cells: make([]canvas.Ink, (len(columns)-1)*(len(rows)-1))}
}

func (m *mosaic) Set(column, row int, ink canvas.Ink) {
	if !m.waiting {
		m.waiting = true
		m.document.mosaics = append(m.document.mosaics, m)
	}
	m.cells[row*(len(m.columns)-1)+column] = ink
}

func (m *mosaic) paint() {
	d := m.document
	fill := d.fill
	if len(m.cells) > MostMosaicShapes {
		bounds := image.Rect(m.columns[0], m.rows[0], m.columns[len(m.columns)-1], m.rows[len(m.rows)-1])
		bitmap := image.NewPaletted(bounds, d.table.Palette())
		d.batch(bounds, 0, 0).bitmap = bitmap
		fill = func(box image.Rectangle, ink canvas.Ink) {
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X; x < box.Max.X; x++ {
					bitmap.SetColorIndex(x, y, uint8(ink))
				}
			}
		}
	}
	for i, ink := range m.cells {
		column, row := i%(len(m.columns)-1), i/(len(m.columns)-1)
		if ink != 0 {
			fill(image.Rect(m.columns[column], m.rows[row], m.columns[column+1], m.rows[row+1]), ink)
		}
	}
	m.waiting = false
}
