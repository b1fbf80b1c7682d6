package replay

import (
	"math"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
)

// Shade places a cost on the ramp.
func (s *Scene) Shade(cost float64) uint8 {
	if s.HighCost == s.LowCost {
		return 0
	}
	return uint8(max(0, min((cost-s.LowCost)/(s.HighCost-s.LowCost), 1))*(canvas.Shades-1) + 0.5)
}

// ShareRamp gives scenes one colour scale, so that a colour means one cost in all of them.
func ShareRamp(scenes []*Scene) {
	low, high := math.Inf(1), 0.0
	for _, s := range scenes {
		low = min(low, s.LowCost)
		high = max(high, s.HighCost)
	}
	for _, s := range scenes {
		s.LowCost, s.HighCost = low, high
	}
}

// shadeAt places a number from 0 to last on the ramp.
func shadeAt(n, last int) uint8 { return uint8(n * canvas.Shades / (last + 1)) }

// colourRegions colours the map greedily. Each region starts from the next colour, so that all are used.
func (s *Scene) colourRegions() []uint8 {
	shades := make([]uint8, len(s.Spans))
	colours := make([]compass.Set, len(s.Board.Tiles))
	for i, span := range s.Spans {
		var taken compass.Set
		for _, n := range s.Order[span.First:span.End] {
			for d := range compass.Sides.All() {
				if p := s.DAG.Point(n).Add(d.Offset()); p.In(s.Board.Bounds()) {
					taken |= colours[s.Board.Cell(p)]
				}
			}
		}
		shades[i] = uint8(i % canvas.RegionColours)
		for tries := 1; tries < canvas.RegionColours && taken&(1<<shades[i]) != 0; tries++ {
			shades[i] = (shades[i] + 1) % canvas.RegionColours
		}
		for _, n := range s.Order[span.First:span.End] {
			colours[s.DAG.Cell(n)] = 1 << shades[i]
		}
	}
	return shades
}
