// Package palettes holds the colours of a picture by role, the built-in sets of
// them, and the reader for users' own.
package palettes

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"image/color"
	"slices"
	"strings"
)

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 0xff}.RGBA() }

// A Palette gives a colour to each role in a picture.
type Palette struct {
	Description string

	Background Color
	Text       Color
	Muted      Color // labels and the legend
	Wall       Color
	Water      Color
	Terrain    []Color // from the lowest level to the highest
	Ramp       []Color // from the lowest cost to the highest
	Frontier   Color
	Answer     Color
	Turn       Color
	Start      Color
	Goal       Color

	// These may be nil, and are then derived from the rest.
	Rival *Color // a second route beside the best
	Card  *Color // the ground of a boxed figure
}

//go:embed builtin/*.toml
var builtin embed.FS

// Names lists the built-in palettes, the default first.
func Names() []string {
	return []string{"night", "paper", "beacon", "print", "festive", "neon", "blueprint", "meadow"}
}

// Named returns a copy of a built-in palette. The empty name gives the default.
func Named(name string) (*Palette, error) {
	name = cmp.Or(strings.ToLower(name), Names()[0])
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("%q is not one of %s", name, strings.Join(Names(), ", "))
	}
	text, err := builtin.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		return nil, err
	}
	return Read(bytes.NewReader(text))
}
