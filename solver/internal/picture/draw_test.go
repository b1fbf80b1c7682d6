package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogleman/gg"

	"example.com/hoofprint.git/solver"
)

// A maze is a board of rooms with a gap at the top and the bottom, and the route between them.
type maze struct {
	solver.Board
	route []image.Point
}

func randomMaze(r *rand.Rand, columns, rows int) maze {
	m := maze{Board: solver.Board{Width: 2*columns + 1, Height: 2*rows + 1}}
	m.Tiles = bytes.Repeat([]byte("#"), m.Width*m.Height)
	entrance := image.Pt(2*r.IntN(columns)+1, 0)
	exit := image.Pt(2*r.IntN(columns)+1, m.Height-1)
	var carve func(path []image.Point)
	carve = func(path []image.Point) {
		room := path[len(path)-1]
		m.Tiles[m.Cell(room)] = '.'
		if room == exit.Sub(image.Pt(0, 1)) {
			m.route = append(slices.Clone(path), exit)
		}
		for _, side := range r.Perm(4) {
			step := []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[side]
			if next := room.Add(step.Mul(2)); next.In(m.Bounds()) && m.Tiles[m.Cell(next)] == '#' {
				m.Tiles[m.Cell(room.Add(step))] = '.'
				carve(append(path, next))
			}
		}
	}
	carve([]image.Point{entrance, entrance.Add(image.Pt(0, 1))})
	m.Tiles[m.Cell(entrance)] = '.'
	m.Tiles[m.Cell(exit)] = '.'
	return m
}

// A style is how a maze is drawn, in pixels.
type style struct {
	pitch, wall, margin float64
	ink, paper          color.Color
	route               color.Color // nil for none
	routeWidth          float64
	quality             int // of a JPEG, or 0 for a PNG
}

func (s style) at(tile image.Point) (x, y float64) {
	edge := s.margin + s.wall/2
	return edge + float64(tile.X)*s.pitch/2, edge + float64(tile.Y)*s.pitch/2
}

func (s style) draw(m maze) *gg.Context {
	right, bottom := s.at(image.Pt(m.Width-1, m.Height-1))
	c := gg.NewContext(int(right+s.wall/2+s.margin+1), int(bottom+s.wall/2+s.margin+1))
	c.SetColor(s.paper)
	c.Clear()
	if s.route != nil {
		s.trace(c, m, s.route, s.routeWidth)
	}
	for cell, tile := range m.Tiles {
		if p := m.Point(cell); tile == '#' && (p.X+p.Y)%2 == 1 {
			half := image.Pt(p.X%2, p.Y%2)
			x, y := s.at(p.Sub(half))
			c.DrawRectangle(x-s.wall/2, y-s.wall/2, s.wall+float64(half.X)*s.pitch, s.wall+float64(half.Y)*s.pitch)
		}
	}
	c.SetColor(s.ink)
	c.Fill()
	return c
}

func (s style) trace(c *gg.Context, m maze, colour color.Color, width float64) {
	for _, tile := range m.route {
		c.LineTo(s.at(tile))
	}
	c.SetColor(colour)
	c.SetLineWidth(width)
	c.Stroke()
}

func encode(tb testing.TB, picture image.Image, quality int) *bytes.Reader {
	tb.Helper()
	var file bytes.Buffer
	var err error
	if quality > 0 {
		err = jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.NewReader(file.Bytes())
}
