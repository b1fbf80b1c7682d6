package puzzles

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// newMap reads a Moving AI benchmark map, which has eight moves by default.
func newMap(src *source, rules Rules) (*Input, error) {
	rules.Moves = cmp.Or(rules.Moves, 8)
	g, err := readMap(src, rules)
	if err != nil {
		return nil, err
	}
	caption := solver.Caption{Title: "Map", Rules: describePrices(g.board, rules)}
	if g.board.Kinds == nil {
		caption.Terms.Cost = "distance"
		caption.Figures = routeFigures("length", rules)
	}
	return g.input(g, rules, caption), nil
}

// mapHeaderLine finds the header's first line, which a title may precede, or returns -1.
func mapHeaderLine(text *reader.Text) int {
	const mostTitleLines = 100
	for i := range min(text.Len()-1, mostTitleLines) {
		if key, _ := headerField(text, i); key != "type" {
			continue
		}
		if next, _ := headerField(text, i+1); next == "height" || next == "width" {
			return i
		}
	}
	return -1
}

func headerField(text *reader.Text, i int) (key, value string) {
	const longest = 80
	if i >= text.Len() {
		return "", ""
	}
	line := text.Line(i)
	if len(line) > longest {
		return "", ""
	}
	key, value, _ = strings.Cut(strings.Join(strings.Fields(strings.ToLower(line)), " "), " ")
	return key, value
}

func readMap(src *source, rules Rules) (*ground, error) {
	if rules.Walls != "" && !rules.SkipUnfit {
		return nil, ruleErrorf("wall", "does not apply to a map, whose walls are @, O and T")
	}
	g, err := readMapGrid(src.text)
	if err != nil {
		return nil, err
	}
	if err := markEnds(g, rules); err != nil {
		return nil, err
	}
	board := new(g.Board)
	prices, err := priceTerrain(board, rules)
	if err != nil {
		return nil, err
	}
	return newGround(board, prices, rules)
}

func readMapGrid(text *reader.Text) (*reader.Grid, error) {
	first := mapHeaderLine(text)
	if first < 0 {
		return nil, text.Errorf(0, "a map opens with the lines type octile, height N, width N and map")
	}
	text.Drop(first)
	header := *text
	if _, movement := headerField(text, 0); movement != "octile" {
		return nil, text.Errorf(0, "this text is not a known type of map; only octile is").Quoting(movement)
	}
	size := map[string]int{}
	for i := 1; i <= 2; i++ {
		key, value := headerField(text, i)
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || key != "height" && key != "width" || size[key] != 0 {
			return nil, text.Errorf(i, "expected the map's height N and width N, each at least 1")
		}
		size[key] = n
	}
	if key, _ := headerField(text, 3); key != "map" {
		return nil, text.Errorf(3, `expected the word "map" above the rows`)
	}
	text.Drop(4)
	g, err := text.Grid(".GSE@OTW")
	if err != nil {
		return nil, err
	}
	if g.Width != size["width"] || g.Height != size["height"] {
		return nil, header.Errorf(1, "the header says %d × %d, but the rows make %d × %d",
			size["width"], size["height"], g.Width, g.Height)
	}
	g.Walls = "@OT"
	g.Water = "W"
	return g, nil
}
