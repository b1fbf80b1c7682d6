package typeset

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// A family is a regular font and a bold one. Each is parsed when first needed.
type family struct{ regular, bold func() *font.Font }

// The Go fonts stand behind Roboto for the arrows and box drawing that it lacks.
var builtIn = []family{
	{embedded(robotoregular.TTF), embedded(robotobold.TTF)},
	{embedded(goregular.TTF), embedded(gobold.TTF)},
}

func embedded(file []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err) // the file is part of the program
		}
		return face.Font
	})
}

// preload parses the usual fonts in the background, which takes about as long as a usual search.
var preload = sync.OnceFunc(func() {
	go builtIn[0].bold()
	go builtIn[0].regular()
})

// readFamily picks the upright fonts nearest to regular and bold from a file or a collection.
func readFamily(file []byte) (family, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return family{}, fmt.Errorf("it is not a TrueType or OpenType font: %w", err)
	}
	loaders = slices.DeleteFunc(loaders, func(l *opentype.Loader) bool {
		return !slices.ContainsFunc([]string{"glyf", "CFF ", "CFF2"}, func(table string) bool { return l.HasTable(opentype.MustNewTag(table)) })
	})
	if len(loaders) == 0 {
		return family{}, errors.New("it holds only bitmaps, as colour emoji fonts do, and text is drawn from outlines")
	}
	regular := nearest(loaders, font.WeightNormal)
	bold := nearest(loaders, font.WeightBold)
	fonts := map[*opentype.Loader]*font.Font{regular: nil, bold: nil}
	for loader := range fonts {
		fonts[loader], err = font.NewFont(loader)
		if err != nil {
			return family{}, fmt.Errorf("it is damaged: %w", err)
		}
	}
	return family{func() *font.Font { return fonts[regular] }, func() *font.Font { return fonts[bold] }}, nil
}

func nearest(loaders []*opentype.Loader, weight font.Weight) *opentype.Loader {
	const slanted = 1000
	distance := func(l *opentype.Loader) font.Weight {
		d, _ := font.Describe(l, nil)
		d.Aspect.SetDefaults()
		gap := max(d.Aspect.Weight-weight, weight-d.Aspect.Weight)
		if d.Aspect.Style != font.StyleNormal {
			gap += slanted
		}
		return gap
	}
	return slices.MinFunc(loaders, func(a, b *opentype.Loader) int { return cmp.Compare(distance(a), distance(b)) })
}

// A fontStack gives each character the first font that can draw it, at one weight.
type fontStack struct {
	families []family
	bold     bool
	faces    []*font.Face // of the families tried so far
	// thin are the faces that have no bold of their own, and are thickened as they are drawn.
	thin map[*font.Face]bool
}

func (s *fontStack) face(i int) *font.Face {
	if i < len(s.faces) {
		return s.faces[i]
	}
	load, weight := s.families[i].regular, font.WeightNormal
	if s.bold {
		load, weight = s.families[i].bold, font.WeightBold
	}
	face := font.NewFace(load())
	// A variable font's default weight may be anything, and is often hairline.
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	s.thin[face] = s.bold && len(face.Coords()) == 0 && face.Describe().Aspect.Weight < font.WeightSemibold
	s.faces = append(s.faces, face)
	return face
}

// ResolveFace implements [shaping.Fontmap].
func (s *fontStack) ResolveFace(r rune) *font.Face {
	for i := range s.families {
		if face := s.face(i); hasOutline(face, r) {
			return face
		}
	}
	return s.face(0)
}

func hasOutline(face *font.Face, r rune) bool {
	id, found := face.NominalGlyph(r)
	if !found {
		return false
	}
	outline, _ := face.GlyphDataOutline(id)
	return len(outline.Segments) > 0 || r == ' '
}
