package picture

import (
	"image"
	"slices"
)

// A plane has a byte for each pixel of a picture, whose corner is at 0,0.
type plane struct {
	bounds image.Rectangle
	values []uint8
}

func (m plane) at(p image.Point) *uint8 { return &m.values[p.Y*m.bounds.Max.X+p.X] }

// row returns the values in one row of an area.
func (m plane) row(area image.Rectangle, y int) []uint8 {
	return m.values[y*m.bounds.Max.X:][area.Min.X:area.Max.X]
}

// atLeast returns a plane with 1 for each value that reaches a limit, and 0 for the rest.
func (m plane) atLeast(least uint8) plane {
	mask := plane{m.bounds, make([]uint8, len(m.values))}
	for i, value := range m.values {
		if value >= least {
			mask.values[i] = 1
		}
	}
	return mask
}

// An axis is the direction across the picture, or down it.
type axis int

const (
	across axis = iota
	down
)

func (a axis) other() axis { return across + down - a }

// ends returns where an area begins and ends along the axis.
func (a axis) ends(area image.Rectangle) (from, to int) {
	if a == across {
		return area.Min.X, area.Max.X
	}
	return area.Min.Y, area.Max.Y
}

// eachLine visits every row of an area, or every column. A line is valid only during its visit.
func (m plane) eachLine(area image.Rectangle, along axis, visit func(line []uint8)) {
	if along == across {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			visit(m.row(area, y))
		}
		return
	}
	column := make([]uint8, area.Dy())
	for x := area.Min.X; x < area.Max.X; x++ {
		for i := range column {
			column[i] = *m.at(image.Pt(x, area.Min.Y+i))
		}
		visit(column)
	}
}

// peaks returns the highest value in each row of an area, or in each column.
func (m plane) peaks(area image.Rectangle, along axis) (peaks []uint8) {
	m.eachLine(area, along, func(line []uint8) { peaks = append(peaks, slices.Max(line)) })
	return peaks
}
