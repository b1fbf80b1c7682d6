package page

import (
	"image"
	"math"

	"example.com/hoofprint.git/render/internal/layer"
)

// fewestEmsAcross bounds the type: a canvas's shorter side is at least so many ems.
const fewestEmsAcross = 27

// fitSize tries every form on an exact canvas, and keeps the best. Its type then grows into the room that is left.
func (a *arrangement) fitSize(size image.Point) *Layout {
	fits := func(f form, tile float64) bool {
		b := a.with(f, tile)
		return b.leastWidth() <= size.X && b.boardRoom().Y <= size.Y && b.arrange(size.X, size.Y).Size.Y <= size.Y
	}
	a.fills = true
	var best form
	var bestTile, bestScore float64
	for _, f := range a.forms(size) {
		// Most forms cannot beat the best so far, which one try shows.
		needed := bestScore / a.weight(f)
		if bestScore > 0 && (needed > MaxCell || !fits(f, needed)) {
			continue
		}
		tile := a.largest(MaxCell, func(tile float64) bool { return fits(f, tile) })
		if score := tile * a.weight(f); score > bestScore {
			best, bestTile, bestScore = f, tile, score
		}
	}
	if bestTile == 0 {
		return nil
	}
	for best.em < min(size.X, size.Y)/fewestEmsAcross {
		larger := best
		larger.em++
		if !fits(larger, bestTile) {
			break
		}
		best = larger
	}
	return a.with(best, bestTile).arrange(size.X, size.Y)
}

// weight multiplies a form's size of tile, to give its score. It favours larger type and a longer table.
func (a *arrangement) weight(f form) float64 {
	rows, power := a.with(f, 0).tableRows(), 0.42
	if rows > 0 { // a table is as much the subject as the board is
		power = 0.62
	}
	weight := math.Pow(float64(f.em), power) * (1 + 0.035*float64(rows))
	if len(a.content.Panels)%f.columns != 0 { // a place is left empty
		weight *= 0.9
	}
	if f.side && !a.alone() { // the eye has further to go from board to board
		weight *= 0.9
	}
	if f.poster {
		weight *= 1.06
	}
	return weight
}

// forms lists those that are worth trying on a canvas.
func (a *arrangement) forms(size image.Point) (forms []form) {
	n := len(a.content.Panels)
	first := a.content.Panels[0]
	rows := []int{layer.MostRows}
	if len(first.Sections) > 0 {
		rows = append(rows, layer.MostRows/2, fewerRows, fewestRows)
	}
	least := max(leastEm(size), 11)
	for columns := 1; columns <= n; columns++ {
		if columns > 1 && (n+columns-1)/columns == (n+columns-2)/(columns-1) {
			continue // as many rows as with one column fewer
		}
		for _, r := range rows {
			for _, em := range []int{least, least * 9 / 8, least * 5 / 4, least * 3 / 2} {
				forms = append(forms, form{columns: columns, em: em, rows: r})
				if first.Title != "" || len(first.Sections) > 0 {
					forms = append(forms, form{columns: columns, em: em, rows: r, side: true})
				}
				if n == 1 && first.Title != "" {
					forms = append(forms, form{columns: columns, em: em, rows: r, poster: true})
				}
			}
		}
	}
	return forms
}
