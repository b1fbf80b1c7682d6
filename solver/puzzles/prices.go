package puzzles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// A Terrain prices the tiles that are written with some characters.
type Terrain struct {
	Chars string
	Cost  float64 // of entering one: above 0, with up to three decimals
	Label string  // optional: its name in the legend
}

// reprice lays some terrains over others, character by character. One that names the
// very same characters keeps the other's place, and its label if it has none.
func reprice(under, over []Terrain) []Terrain {
	var merged []Terrain
	over = slices.Clone(over)
	repriced := reader.Chars(terrainChars(over))
	for _, old := range under {
		i := slices.IndexFunc(over, func(t Terrain) bool { return t.Chars == old.Chars })
		if i >= 0 {
			merged = append(merged, Terrain{old.Chars, over[i].Cost, cmp.Or(over[i].Label, old.Label)})
			over = slices.Delete(over, i, i+1)
			continue
		}
		kept := slices.DeleteFunc(reader.Chars(old.Chars), func(char string) bool { return slices.Contains(repriced, char) })
		if len(kept) > 0 {
			merged = append(merged, Terrain{strings.Join(kept, ""), old.Cost, old.Label})
		}
	}
	return append(merged, over...)
}

func terrainChars(terrains []Terrain) string {
	var chars strings.Builder
	for _, terrain := range terrains {
		chars.WriteString(terrain.Chars)
	}
	return chars.String()
}

// prices are what it costs to enter each tile, as whole numbers.
type prices struct {
	per     solver.Cost // how many make 1: a power of ten, up to 1,000
	byTile  [256]solver.Cost
	byCell  []int32 // in place of byTile, for a matrix of numbers
	highest solver.Cost
}

// denominator returns the least power of ten that makes so many thousandths whole.
func denominator(thousandths int32) solver.Cost {
	per := solver.Cost(1)
	for solver.Cost(thousandths)*per%1000 != 0 {
		per *= 10
	}
	return per
}

// thousandths converts a number that Rules.Validate has passed.
func thousandths(number float64) int32 {
	n, _ := reader.Thousandths(number)
	return n
}

// priceTerrain charges a step for plain floor, and their own costs for the rules'
// terrains, which it adds to the board as kinds.
func priceTerrain(board *solver.Board, rules Rules) (prices, error) {
	p := prices{per: 1}
	for _, terrain := range rules.Costs {
		p.per = max(p.per, denominator(thousandths(terrain.Cost)))
	}
	step := orDefault(rules.StepCost, 1)
	if err := checkFits("step-cost", step, costLimit(len(board.Tiles))/p.per); err != nil {
		return p, err
	}
	p.highest = step * p.per
	for tile := range p.byTile {
		p.byTile[tile] = step * p.per
	}
	for _, terrain := range rules.Costs {
		tiles := tilesOf(board, terrain.Chars)
		if tiles == "" {
			if rules.SkipUnfit {
				continue
			}
			return p, ruleErrorf("cost", "names %q, which is not on the board", terrain.Chars)
		}
		price := solver.Cost(thousandths(terrain.Cost)) * p.per / 1000
		p.highest = max(p.highest, price)
		for _, tile := range []byte(tiles) {
			p.byTile[tile] = price
			board.Walls = strings.ReplaceAll(board.Walls, string(rune(tile)), "")
			board.Water = strings.ReplaceAll(board.Water, string(rune(tile)), "")
		}
		board.Kinds = append(board.Kinds, solver.TileKind{Chars: tiles, Label: terrain.label(len(board.Kinds) + 1), Cost: terrain.Cost})
	}
	return p, nil
}

// label names the nth terrain, or is empty if its characters can. A picture cannot show an emoji.
func (t Terrain) label(nth int) string {
	if t.Label == "" && strings.ContainsFunc(t.Chars, isEmoji) {
		return fmt.Sprint("terrain ", nth)
	}
	return t.Label
}

func isEmoji(r rune) bool {
	return unicode.Is(unicode.So, r) && width.LookupRune(r).Kind() == width.EastAsianWide
}

// tilesOf returns the tiles on a board that were written as any of some characters.
func tilesOf(board *solver.Board, chars string) string {
	var tiles []byte
	for _, char := range reader.Chars(chars) {
		tile := char[0]
		for code, written := range board.Chars {
			if written == char {
				tile = code
			}
		}
		if slices.Contains(board.Tiles, tile) {
			tiles = append(tiles, tile)
		}
	}
	return string(tiles)
}

// units turn prices into costs that are whole numbers, so that ties are exact.
type units struct {
	straight, diagonal solver.Cost // multiply the price of the tile entered
	one                solver.Cost // the cost that stands for 1
	// A* weighs its estimate by weight / perWeight, and straight is a multiple of perWeight.
	weight, perWeight solver.Cost
}

// The ratio of these two is a convergent of √2, out by about 1e-21, so sums of them sort
// and tie as the true lengths do. Dearer boards take a smaller convergent, down to one
// that is out by 1e-12.
const (
	finestStraight   solver.Cost = 18457556052
	finestDiagonal   solver.Cost = 26102926097
	coarsestStraight solver.Cost = 470832
)

// costLimit is the most that a move may cost, for no path or estimate to overflow.
func costLimit(tiles int) solver.Cost { return solver.Cost(math.MaxInt64 / 4 / int64(tiles+2)) }

func checkFits(rule string, cost, limit solver.Cost) error {
	if cost > limit {
		return ruleErrorf(rule, "can be at most %d on this board, for costs to fit in 64 bits", limit)
	}
	return nil
}

// chooseUnits picks the coarsest units in which every cost and estimate is whole,
// and where they involve roots, the finest that fit.
func chooseUnits(tiles int, p *prices, rules Rules) (units, error) {
	weight := thousandths(rules.weight())
	u := units{straight: 1, perWeight: denominator(weight)}
	u.weight = solver.Cost(weight) * u.perWeight / 1000
	turn := orDefault(rules.TurnCost, 0)
	if err := checkFits("turn-cost", turn, costLimit(tiles)); err != nil {
		return u, err
	}
	room := costLimit(tiles) / max(p.highest, turn) / max(u.weight, u.perWeight)
	if room < 1 {
		return u, ruleErrorf("heuristic-weight", "is too large or too fine for the costs on this board to fit in 64 bits")
	}
	if rules.Moves == 8 || rules.algorithm().NeedsEstimate() && rules.Heuristic.hasRoots() {
		u.straight, u.diagonal = finestStraight, finestDiagonal
		for u.diagonal > room && u.straight > coarsestStraight {
			u.straight, u.diagonal = u.diagonal-u.straight, 2*u.straight-u.diagonal
		}
		if u.diagonal > room {
			return u, reader.Errorf(0, 0, "the costs on this board are too high to add up exactly with √2; use lower ones")
		}
	}
	u.straight *= u.perWeight
	u.diagonal *= u.perWeight
	u.one = p.per * u.straight
	return u, nil
}
