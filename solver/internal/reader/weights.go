package reader

import (
	"bytes"
	"image"
	"math"
	"strconv"

	"example.com/hoofprint.git/solver/option"
)

const (
	// numberTile stands for a weight that is not one digit.
	numberTile = 3
	// maxWeight is the most that a tile can cost.
	maxWeight = 1_000_000
)

// Weights are a board of digits, walls (#), the characters that mark its ends, and numberTiles.
type Weights struct {
	Grid *Grid
	// Thousandths holds the weight of each numberTile, by cell. It is nil if there are none.
	Thousandths []int32
}

// Weights reads the remaining lines as a grid of weights. It leaves the ends to its caller.
func (t *Text) Weights(key Key) (*Weights, error) {
	// A 0 is read so that it can be named, not taken for the sign of a title.
	tiles := newLookup("0123456789#SEG")
	for _, char := range []string{key.StartChar, key.GoalChar} {
		if len(char) == 1 {
			tiles.define(char, char[0])
		}
	}
	tiles.define(key.Walls, wall)
	tiles.readsNumbers = true
	tiles.advice = option.Textf("expected a weight, # or an end; name other walls with %s", option.Name("wall"))
	g, s, err := t.read(tiles)
	if err != nil {
		return nil, err
	}
	g.Walls = string(rune(wall))
	zero := bytes.IndexByte(g.Tiles, '0')
	if zero >= 0 {
		return nil, g.zeroWeight(g.Point(zero))
	}
	w := &Weights{Grid: g}
	if bytes.IndexByte(g.Tiles, numberTile) < 0 {
		return w, nil
	}
	return w, w.readNumbers(s)
}

func (g *Grid) zeroWeight(p image.Point) error {
	return g.Errorf(p, "a weight of 0; every tile must cost something, so if 0 is a wall, name it with %s", option.Name("wall"))
}

// readNumbers reads the rows again, for the values of the cells that are not one digit.
func (w *Weights) readNumbers(s shape) error {
	g := w.Grid
	w.Thousandths = make([]int32, len(g.Tiles))
	for y, row := range s.rows {
		cell := y*g.Width - 1
		for _, text := range s.layout.cells(s.text.bytes(row)) {
			cell++
			if g.Tiles[cell] != numberTile {
				continue
			}
			weight, _ := parseNumber(text)
			thousandths, exact := Thousandths(weight)
			switch {
			case weight < 0 || math.IsInf(weight, 1):
				g.Tiles[cell] = wall
			case weight == 0:
				return g.zeroWeight(g.Point(cell))
			case !exact:
				return g.Errorf(g.Point(cell), "a weight is at most 1,000,000, with up to three decimals; round it, or write a wall as inf or -1")
			default:
				w.Thousandths[cell] = thousandths
			}
		}
	}
	return nil
}

// Thousandths converts a cost. It reports false unless that is above 0,
// at most maxWeight, and has no more than three decimals.
func Thousandths(cost float64) (int32, bool) {
	rounded := math.Round(cost * 1000)
	if rounded >= 1 && cost <= maxWeight && math.Abs(cost*1000-rounded) < 1e-6 {
		return int32(rounded), true
	}
	return 0, false
}

// parseNumber reads a cell of several characters, such as 25, -1, 0.5 or inf.
func parseNumber(cell []byte) (float64, bool) {
	if len(cell) < 2 || cell[0] == '0' && cell[1] != '.' { // 01 is two tiles run together
		return 0, false
	}
	number, err := strconv.ParseFloat(string(cell), 64)
	return number, err == nil && !math.IsNaN(number)
}
