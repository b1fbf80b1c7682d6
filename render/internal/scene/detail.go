package scene

// Detail is how much a tile shows, which follows its size.
type Detail uint8

const (
	Flat   Detail = iota // one colour
	Lined                // walls, flow and paths as lines
	Marked               // also arrows, turns, facings and digits
)

func DetailFor(cell int) Detail {
	switch {
	case cell >= 20:
		return Marked
	case cell >= 4:
		return Lined
	}
	return Flat
}
