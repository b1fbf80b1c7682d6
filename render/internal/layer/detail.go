package layer

// Detail is how much a tile shows, which follows its logical size.
type Detail uint8

// The levels of detail.
const (
	Flat   Detail = iota // one colour, or less than a pixel
	Small                // walls, flow and paths as lines
	Medium               // round bends and gradients
	Large                // also arrows, turns, states and digits
)

// The least tile for each level of detail.
const (
	smallFrom  = 4
	mediumFrom = 10
	largeFrom  = 20
)

// DetailFor returns the detail of a tile of a logical size.
func DetailFor(side float64) Detail {
	switch {
	case side >= largeFrom:
		return Large
	case side >= mediumFrom:
		return Medium
	case side >= smallFrom:
		return Small
	}
	return Flat
}
