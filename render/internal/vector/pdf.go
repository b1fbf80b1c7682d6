package vector

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"iter"
	"strconv"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"example.com/hoofprint.git/render/internal/canvas"
)

const (
	// pointsPerPixel gives a page the size that the SVG has, at 96 pixels to the inch.
	pointsPerPixel = 0.75
	// longestSide, in points, is the most that Acrobat opens.
	longestSide = 14400
	// mostCopies is how often a symbol is spelt out before it is made a form. fpdf takes a
	// millisecond over each form, and a few copies compress to less than one.
	mostCopies = 12
)

// PDF returns a PDF file of some pages, each of which paint puts on the empty canvas.
func (d *Document) PDF(pages int, paint func(page int) error) ([]byte, error) {
	scale := min(pointsPerPixel, longestSide/float64(max(d.size.X, d.size.Y)))
	size := fpdf.SizeType{Wd: scale * float64(d.size.X), Ht: scale * float64(d.size.Y)}
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})
	file.SetTitle(textString(d.Title), false)
	file.SetSubject(textString(d.Alt), false)
	file.SetProducer("hoofprint", false)
	file.SetDisplayMode("fullpage", "single")
	// These three make the file the same on every run.
	file.SetCreationDate(time.Unix(0, 0).UTC())
	file.SetModificationDate(time.Unix(0, 0).UTC())
	file.SetCatalogSort(true)

	w := pdfWriter{document: d, file: file, layers: map[string]int{}}
	for page := range pages {
		if err := paint(page); err != nil {
			return nil, err
		}
		file.AddPage()
		w.printf("q %.8f 0 0 %.8f 0 %.2f cm\n", scale, -scale, size.Ht) // pixels, with y downward
		for _, g := range d.turnPage() {
			w.group(g)
		}
		w.printf("Q")
		w.flush()
	}
	w.define()
	var out bytes.Buffer
	err := file.Output(&out)
	return out.Bytes(), err
}

// textString returns text in PDF's UTF-16. fpdf's own conversion garbles characters past U+FFFF.
func textString(text string) string {
	encoded := []byte{0xfe, 0xff}
	for _, code := range utf16.Encode([]rune(text)) {
		encoded = binary.BigEndian.AppendUint16(encoded, code)
	}
	return string(encoded)
}

// A pdfWriter spells what is on the pages. fpdf looks after the file's structure, and keeps the first error.
type pdfWriter struct {
	document    *Document
	file        *fpdf.Fpdf
	text        []byte
	layers      map[string]int
	widestImage int
}

func (w *pdfWriter) printf(format string, args ...any) { w.text = fmt.Appendf(w.text, format, args...) }

func (w *pdfWriter) flush() {
	w.file.RawWriteBuf(bytes.NewReader(w.text))
	w.text = w.text[:0]
}

func (w *pdfWriter) group(g *group) {
	layer, known := w.layers[g.name]
	if !known {
		layer = w.file.AddLayer(g.name, true)
		w.layers[g.name] = layer
	}
	w.flush()
	w.file.BeginLayer(layer)
	for _, b := range g.batches {
		c := w.document.table[b.style.ink]
		color := fmt.Sprintf("%.4f %.4f %.4f", level(c.R), level(c.G), level(c.B))
		switch {
		case b.bitmap != nil:
			w.bitmap(b.bitmap)
		case len(b.uses) > 0:
			w.uses(b, color)
		default:
			w.printf("%s rg\n", color)
			w.path(joined(b.edges))
			w.printf("f\n")
		}
		w.flush()
	}
	w.file.EndLayer()
}

// level is a little high, for the viewers that round down.
func level(channel uint8) float64 { return min((float64(channel)+0.1)/0xff, 1) }

func (w *pdfWriter) uses(b *batch, color string) {
	w.printf("q %s rg %[1]s RG %g 0 0 %[2]g 0 0 cm\n", color, b.style.scale)
	for _, u := range b.uses {
		w.text = append(w.text, "q 1 0 0 1 "...)
		if u.symbol.uses > mostCopies {
			w.operator("cm", u.at.add(pointOf(u.symbol.box().Min)))
			w.printf("/TPL%d Do Q\n", u.symbol.number)
			continue
		}
		w.operator("cm", u.at)
		w.figure(u.symbol.figure)
		w.printf("Q\n")
	}
	w.printf("Q\n")
}

// box is where the symbol's form is cut off. It has a margin, so as not to touch the smoothed edge.
func (s *symbol) box() image.Rectangle { return s.bounds.Inset(-2) }

// A form is a template whose content we have spelt. fpdf puts its corner at 0,0.
type form struct {
	fpdf.Template // a blank one, for the rest of the interface
	id            string
	size          image.Point
	content       []byte
	children      []fpdf.Template
}

func (f *form) ID() string                 { return f.id }
func (f *form) Bytes() []byte              { return f.content }
func (f *form) Templates() []fpdf.Template { return f.children }

func (f *form) Size() (fpdf.PointType, fpdf.SizeType) {
	return fpdf.PointType{}, fpdf.SizeType{Wd: float64(f.size.X), Ht: float64(f.size.Y)}
}

// define stores the symbols. fpdf stores only the templates that it has drawn itself, and their children, so it draws an empty parent.
func (w *pdfWriter) define() {
	blank := fpdf.CreateTpl(fpdf.PointType{}, fpdf.SizeType{Wd: 1, Ht: 1}, "P", "pt", "", func(*fpdf.Tpl) {})
	parent := &form{Template: blank, id: "0", size: image.Pt(1, 1)}
	for _, s := range w.document.symbols {
		if s.uses <= mostCopies {
			continue
		}
		var body pdfWriter
		body.printf("1 0 0 1 %d %d cm\n", -s.box().Min.X, -s.box().Min.Y)
		body.figure(s.figure)
		parent.children = append(parent.children, &form{Template: blank, id: strconv.Itoa(s.number), size: s.box().Size(), content: body.text})
	}
	w.file.UseTemplate(parent)
}

func (w *pdfWriter) figure(f figure) {
	for _, p := range f {
		paint := [...]string{canvas.NonZero: "f", canvas.EvenOdd: "f*"}[p.rule]
		if p.width > 0 {
			paint = "S"
			w.printf("%.3f w %d J 1 j\n", p.width, [...]int{canvas.Butt: 0, canvas.Round: 1}[p.cap])
		}
		w.path(p.path)
		w.printf("%s\n", paint)
	}
}

func (w *pdfWriter) bitmap(m *image.Paletted) {
	// fpdf orders images by their widths, and those of one width at random. So each is padded to be the widest yet.
	w.widestImage = max(w.widestImage+1, m.Rect.Dx())
	padded := image.NewPaletted(image.Rect(0, 0, w.widestImage, m.Rect.Dy()), m.Palette)
	for y := range m.Rect.Dy() {
		copy(padded.Pix[y*padded.Stride:], m.Pix[y*m.Stride:][:m.Rect.Dx()])
	}
	var file bytes.Buffer
	w.file.SetError(png.Encode(&file, padded))
	name := strconv.Itoa(w.widestImage)
	options := fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	w.file.RegisterImageOptionsReader(name, options, &file)

	// fpdf draws it on the unit square, which is then the padded image's place.
	w.printf("q %d %d %d %d re W n\n", m.Rect.Min.X, m.Rect.Min.Y, m.Rect.Dx(), m.Rect.Dy())
	// Poppler blurs an image that so much as touches one more pixel than it has.
	const inset = 0.01
	width, height := float64(w.widestImage)-2*inset, float64(m.Rect.Dy())-2*inset
	w.printf("%.2f 0 0 %.2f %.2f %.2f cm\n", width, -height, float64(m.Rect.Min.X)+inset, float64(m.Rect.Max.Y)-inset)
	w.flush()
	_, pageHeight := w.file.GetPageSize()
	w.file.ImageOptions(name, 0, pageHeight-1, 1, 1, false, options, 0, "")
	w.printf("Q\n")
}

func (w *pdfWriter) path(contours iter.Seq[contour]) {
	for c := range contours {
		w.operator("m", c[0].from)
		for _, e := range c {
			if e.kind == curved {
				w.operator("c", e.via[0], e.via[1], e.to)
			} else {
				w.operator("l", e.to)
			}
		}
	}
}

func (w *pdfWriter) operator(name string, operands ...point) {
	for _, p := range operands {
		w.text = append(appendNumber(w.text, p.x), ' ')
		w.text = append(appendNumber(w.text, p.y), ' ')
	}
	w.text = append(append(w.text, name...), '\n')
}
