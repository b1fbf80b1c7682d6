package vector

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"iter"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
)

// SVG returns what has been painted as an SVG file.
func (d *Document) SVG() ([]byte, error) {
	groups := d.turnPage()
	w := svgWriter{document: d, named: map[string]int{}}
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	w.printf(` xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"`)
	w.printf(` width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n", d.size.X, d.size.Y)
	w.printf("<title>%s</title>\n<desc>%s</desc>\n", escape(d.Title), escape(d.Alt))
	w.define()
	for _, g := range groups {
		if err := w.group(g); err != nil {
			return nil, err
		}
	}
	w.printf("</svg>\n")
	return w.text, nil
}

type svgWriter struct {
	document *Document
	text     []byte
	prefix   string         // of the symbols' ids
	named    map[string]int // how many groups have had each name
}

func (w *svgWriter) printf(format string, args ...any) { w.text = fmt.Appendf(w.text, format, args...) }

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}

// define writes the symbols. Their ids depend on them all, so that two figures can be pasted into one web page.
func (w *svgWriter) define() {
	bodies := make([][]byte, len(w.document.symbols))
	for i, s := range w.document.symbols {
		var body svgWriter
		for _, p := range s.figure {
			body.part(p)
		}
		bodies[i] = body.text
	}
	const fourDigits = 36 * 36 * 36 * 36
	w.prefix = "s" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(bytes.Join(bodies, nil))%fourDigits), 36) + "-"
	w.printf("<defs>\n")
	for i, body := range bodies {
		w.printf(`<g id="%s%d">%s</g>`+"\n", w.prefix, i+1, body)
	}
	w.printf("</defs>\n")
}

// part leaves the colour to the group that uses its symbol, which sets both the fill and the stroke.
func (w *svgWriter) part(p part) {
	switch {
	case p.width > 0:
		linecap := [...]string{canvas.Round: "round", canvas.Butt: "butt"}[p.cap]
		w.printf(`<path fill="none" stroke-width="%.4g" stroke-linecap="%s" stroke-linejoin="round"`, p.width, linecap)
	case p.rule == canvas.EvenOdd:
		w.printf(`<path stroke="none" fill-rule="evenodd"`)
	default:
		w.printf(`<path stroke="none"`)
	}
	w.path(p.path, p.width == 0)
}

func (w *svgWriter) group(g *group) error {
	id := strings.NewReplacer(" ", "-", "'", "").Replace(g.name)
	w.named[g.name]++
	if count := w.named[g.name]; count > 1 {
		id += "-" + strconv.Itoa(count)
	}
	w.printf(`<g id="%s" inkscape:label="%[1]s" inkscape:groupmode="layer">`+"\n", escape(id))
	for _, b := range g.batches {
		c := w.document.table[b.style.ink]
		color := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
		switch {
		case b.bitmap != nil:
			if err := w.bitmap(b.bitmap); err != nil {
				return err
			}
		case len(b.uses) > 0:
			w.uses(b, color)
		default:
			w.printf(`<path fill="%s"`, color)
			w.path(joined(b.edges), true)
		}
		w.printf("\n")
	}
	w.printf("</g>\n")
	return nil
}

func (w *svgWriter) uses(b *batch, color string) {
	w.printf(`<g fill="%s" stroke="%[1]s"`, color)
	if b.style.scale != 1 {
		w.printf(` transform="scale(%g)"`, b.style.scale)
	}
	w.printf(">\n")
	var x, y []byte
	for _, u := range b.uses {
		x = appendNumber(x[:0], u.at.x)
		y = appendNumber(y[:0], u.at.y)
		w.printf(`<use xlink:href="#%s%d" x="%s" y="%s"/>`+"\n", w.prefix, u.symbol.number, x, y)
	}
	w.printf("</g>")
}

func (w *svgWriter) bitmap(m *image.Paletted) error {
	var file bytes.Buffer
	if err := png.Encode(&file, m); err != nil {
		return err
	}
	w.printf(`<image x="%d" y="%d" width="%d" height="%d"`, m.Rect.Min.X, m.Rect.Min.Y, m.Rect.Dx(), m.Rect.Dy())
	// Editors know only the first way to ask for square pixels, and browsers follow the second.
	w.printf(` image-rendering="optimizeSpeed" style="image-rendering:pixelated"`)
	w.printf(` xlink:href="data:image/png;base64,%s"/>`, base64.StdEncoding.EncodeToString(file.Bytes()))
	return nil
}

// path ends a path element with its data, in relative steps.
func (w *svgWriter) path(contours iter.Seq[contour], closed bool) {
	w.printf(` d="`)
	var at point
	for c := range contours {
		move := c[0].from.sub(at)
		w.command('m', move.x, move.y)
		for _, e := range c {
			a, b, step := e.via[0].sub(e.from), e.via[1].sub(e.from), e.to.sub(e.from)
			switch {
			case e.kind == curved:
				w.command('c', a.x, a.y, b.x, b.y, step.x, step.y)
			case step.y == 0:
				w.command('h', step.x)
			case step.x == 0:
				w.command('v', step.y)
			default:
				w.command('l', step.x, step.y)
			}
		}
		at = c[len(c)-1].to
		if closed {
			w.command('z')
			at = c[0].from
		}
	}
	w.printf(`"/>`)
}

func (w *svgWriter) command(letter byte, numbers ...int32) {
	w.text = append(w.text, letter)
	for i, n := range numbers {
		if i > 0 && n >= 0 {
			w.text = append(w.text, ' ')
		}
		w.text = appendNumber(w.text, n)
	}
}
