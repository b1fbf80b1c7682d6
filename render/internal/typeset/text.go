// Package typeset shapes, measures and wraps text, and gives the outlines of its glyphs to a canvas.
package typeset

import (
	"math"
	"regexp"
	"strings"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// A Style is a font's size in pixels, and its weight.
type Style struct {
	Size int
	Bold bool
}

// CapHeight is the height of the style's digits and capitals, by which they are centred.
func (s Style) CapHeight() int { return (s.Size*711 + 500) / 1000 }

// shapedSize is the one size at which text is shaped. Nothing is hinted, so any other is a multiple.
const shapedSize = 1024

// A Typesetter shapes each line once, and is safe for concurrent use.
type Typesetter struct {
	mu            sync.Mutex
	regular, bold fontStack
	segmenter     shaping.Segmenter
	shaper        shaping.HarfbuzzShaper
	wrapper       shaping.LineWrapper
	lines         map[lineKey]*line
}

type lineKey struct {
	text string
	bold bool
}

// A line is shaped text.
type line struct {
	text      []rune
	direction di.Direction
	runs      []shaping.Output // in the order of reading
	visual    []shaping.Output // from left to right
	advance   fixed.Int26_6
}

// New puts a font file, if not nil, ahead of the built-in fonts.
func New(file []byte) (*Typesetter, error) {
	preload()
	families := builtIn
	if file != nil {
		own, err := readFamily(file)
		if err != nil {
			return nil, err
		}
		families = append([]family{own}, families...)
	}
	thin := map[*font.Face]bool{}
	return &Typesetter{
		regular: fontStack{families: families, thin: thin}, bold: fontStack{families: families, thin: thin, bold: true},
		lines: map[lineKey]*line{},
	}, nil
}

// Figures of equal width keep a running counter still.
var tabularFigures = []shaping.FontFeature{{Tag: opentype.MustNewTag("tnum"), Value: 1}}

func (t *Typesetter) shape(text string, bold bool) *line {
	if l := t.lines[lineKey{text, bold}]; l != nil {
		return l
	}
	l, fonts := &line{text: []rune(text), direction: direction(text)}, &t.regular
	if bold {
		fonts = &t.bold
	}
	whole := shaping.Input{Text: l.text, RunEnd: len(l.text), Direction: l.direction, Size: fixed.I(shapedSize), FontFeatures: tabularFigures}
	levelAt := embeddingLevels(l.text, l.direction)
	for _, input := range t.segmenter.Split(whole, fonts) {
		for part := range splitByLevel(input, levelAt) {
			run := t.shaper.Shape(part)
			l.runs = append(l.runs, run)
			l.advance += run.Advance
		}
	}
	l.visual = visualOrder(l.runs, levelAt)
	t.lines[lineKey{text, bold}] = l
	return l
}

func (t *Typesetter) breakLines(l *line, width fixed.Int26_6, most int) []shaping.Line {
	config := shaping.WrapConfig{Direction: l.direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := t.wrapper.WrapParagraphF(config, width, l.text, shaping.NewSliceIterator(l.runs))
	return lines[:min(len(lines), most)]
}

// Lacks returns the first character of text that no font has an outline for.
func (t *Typesetter) Lacks(text string) (rune, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.shape(text, false)
	for _, run := range l.runs {
		for _, g := range run.Glyphs {
			_, outlined := run.Face.GlyphData(g.GlyphID).(font.GlyphOutline)
			if r := l.text[g.TextIndex()]; g.GlyphID == 0 || !outlined && !hasOutline(run.Face, r) && g.Advance != 0 {
				return r, true
			}
		}
	}
	return 0, false
}

// Width returns the width of text in pixels.
func (t *Typesetter) Width(style Style, text string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return int(math.Ceil(style.pixels(t.shape(text, style.Bold).advance)))
}

func (s Style) pixels(shaped fixed.Int26_6) float64 {
	return float64(shaped) / 64 * float64(s.Size) / shapedSize
}

// Wrap breaks text into lines of at most a width. What the most lines cannot hold becomes an ellipsis.
func (t *Typesetter) Wrap(style Style, text string, width, most int) (lines []string) {
	for text != "" {
		if t.Width(style, text) <= width {
			return append(lines, text)
		}
		if len(lines) == most-1 {
			first, _ := t.firstLine(style, text, width-t.Width(style, "…"))
			return append(lines, first+"…")
		}
		var first string
		first, text = t.firstLine(style, text, width)
		lines = append(lines, first)
	}
	return lines
}

// halfPosition matches a line that ends inside a position such as (3, 4).
var halfPosition = regexp.MustCompile(` \(\d+, ?$`)

// firstLine splits text where its first line ends. A dot between phrases is the best place.
func (t *Typesetter) firstLine(style Style, text string, width int) (first, rest string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l, end := t.shape(text, style.Bold), 1
	for _, run := range t.breakLines(l, fixed.I(max(width, 1)*shapedSize/style.Size), 1)[0] {
		end = max(end, run.Runes.Offset+run.Runes.Count)
	}
	first = string(l.text[:end])
	if dot := strings.LastIndex(first, " ·"); dot > len(first)/5 {
		first = first[:dot]
	}
	if half := halfPosition.FindStringIndex(first); half != nil {
		first = first[:half[0]]
	}
	return strings.TrimRight(first, " ·"), strings.TrimLeft(text[len(first):], " ·")
}

// Fit returns the largest style, no larger than the one given, in which text is within a width.
func (t *Typesetter) Fit(style Style, text string, width int) Style {
	if natural := t.Width(style, text); natural > width {
		style.Size = max(style.Size*width/natural, 1)
	}
	return style
}
