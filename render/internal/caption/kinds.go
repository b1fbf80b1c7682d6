package caption

import (
	"strings"

	"example.com/hoofprint.git/solver"
)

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
