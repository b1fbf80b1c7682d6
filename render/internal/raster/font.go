package raster

import (
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
)

// Fonts are the Go fonts, behind a user's own if there is one. They can be shared.
type Fonts struct {
	regular, bold []*opentype.Font // in order of preference
}

var goFonts = sync.OnceValues(func() (*Fonts, error) {
	regular, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	bold, err := opentype.Parse(gobold.TTF)
	return &Fonts{[]*opentype.Font{regular}, []*opentype.Font{bold}}, err
})

// LoadFonts puts a TrueType or OpenType file, if not nil, ahead of the Go fonts.
func LoadFonts(file []byte) (*Fonts, error) {
	fonts, err := goFonts()
	if err != nil || file == nil {
		return fonts, err
	}
	collection, err := opentype.ParseCollection(file)
	if err != nil {
		return nil, err
	}
	own, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	return &Fonts{[]*opentype.Font{own, fonts.regular[0]}, []*opentype.Font{own, fonts.bold[0]}}, nil
}

// Lacks returns the first character of text that no font can draw.
func (f *Fonts) Lacks(text string) (rune, bool) {
	var buf sfnt.Buffer
	for _, r := range text {
		if fontWith(f.regular, r, &buf) < 0 {
			return r, true
		}
	}
	return 0, false
}

// fontWith finds the first font with an outline for r. Colour emoji fonts have none.
func fontWith(fonts []*opentype.Font, r rune, buf *sfnt.Buffer) int {
	for i, f := range fonts {
		if index, err := f.GlyphIndex(buf, r); err == nil && index != 0 {
			if _, err := f.LoadGlyph(buf, index, 1<<10, nil); err == nil {
				return i
			}
		}
	}
	return -1
}
