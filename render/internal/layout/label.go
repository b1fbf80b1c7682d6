package layout

import (
	"image"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
)

// A Label is a line of text at the left end of its baseline.
type Label struct {
	Text  string
	Style raster.Style
	Tone  caption.Tone
	At    image.Point
}

func LineHeight(style raster.Style) int { return style.Size * 5 / 4 }

func Ascent(style raster.Style) int { return style.Size * 15 / 16 }

// setLines wraps text below a corner, and returns the lines and their bottom.
func setLines(setter *raster.Typesetter, text string, style raster.Style, t caption.Tone, most int, corner image.Point, width int) ([]Label, int) {
	var labels []Label
	for _, line := range wrap(setter, style, text, width, most) {
		labels = append(labels, Label{line, style, t, corner.Add(image.Pt(0, Ascent(style)))})
		corner.Y += LineHeight(style)
	}
	return labels, corner.Y
}

// wrap breaks text at spaces where it can. What the most lines cannot hold becomes an ellipsis.
func wrap(setter *raster.Typesetter, style raster.Style, text string, width, most int) []string {
	var lines []string
	for text != "" {
		if setter.Width(style, text) <= width {
			return append(lines, text)
		}
		if len(lines) == most-1 {
			return append(lines, strings.TrimRight(prefixWithin(setter, style, text, width-setter.Width(style, "…")), " ·")+"…")
		}
		line := prefixWithin(setter, style, text, width)
		if dot := strings.LastIndex(line, " · "); dot > 0 {
			line = line[:dot]
		} else if space := strings.LastIndexByte(line, ' '); space > 0 && text[len(line)] != ' ' {
			line = line[:space]
		}
		lines, text = append(lines, line), strings.TrimLeft(text[len(line):], " ·")
	}
	return lines
}

// prefixWithin returns as much of text as fits, and at least one character.
func prefixWithin(setter *raster.Typesetter, style raster.Style, text string, width int) string {
	runes := []rune(text)
	n := 1
	for n < len(runes)-1 && setter.Width(style, string(runes[:n+1])) <= width {
		n++
	}
	return string(runes[:n])
}
