package caption

import (
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

// WithoutPrices returns some facts, less those that the legend gives as the price of a kind of tile.
func (c *Captions) WithoutPrices(facts []string) []string {
	if c.PricesDiffer {
		return facts
	}
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		return slices.ContainsFunc(c.Scene.Board.Kinds, func(kind solver.TileKind) bool {
			return fact == strings.Replace(KindName(c.Scene.Board, kind), ", costs", " costs", 1)
		})
	})
}

// KindName returns a kind's words in the legend: its label, or else its characters, and any price.
func KindName(board *solver.Board, kind solver.TileKind) string {
	var chars []string
	for _, char := range []byte(kind.Chars) {
		chars = append(chars, board.Char(char))
	}
	name := term(kind.Label, strings.Join(chars, " "))
	switch {
	case kind.Cost == 0:
		return name
	case name == "":
		return "costs " + Amount(kind.Cost)
	case kind.Label == "":
		return name + " costs " + Amount(kind.Cost)
	}
	return name + ", costs " + Amount(kind.Cost)
}
