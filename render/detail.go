package render

// Detail is how much a tile shows, which follows its size.
type detail uint8

const (
	flat   detail = iota // one colour
	lined                // walls, flow and paths as lines
	marked               // also arrows, turns, facings and digits
)

func detailFor(cell int) detail {
	switch {
	case cell >= 20:
		return marked
	case cell >= 4:
		return lined
	}
	return flat
}
