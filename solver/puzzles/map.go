package puzzles

import (
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// The ratio of these two is a convergent of √2, out by about 1e-21, so sums of
// them sort and tie as the true lengths do on any board within the size limit.
const (
	straightCost solver.Cost = 18457556052
	diagonalCost solver.Cost = 26102926097
)

// An octileMap is a Moving AI benchmark map, crossed in eight directions.
type octileMap struct {
	course
	open [256]uint8 // 1 for each tile that can be entered
}

func newMap(src *source, rules Rules) (*Input, error) {
	c, err := readMap(src, rules)
	if err != nil {
		return nil, err
	}
	input := c.input(&octileMap{c, reachableTiles(c.Board, c.start)}, rules, solver.Caption{
		Title: "Map",
		Rules: "step 1, diagonal √2",
		Terms: solver.Terms{Cost: "distance"},
		Figures: []solver.Figure{
			{Key: "score", Label: "length", Measure: solver.Score},
			{Key: "tiles", Label: "best tiles", Measure: solver.Tiles},
			{Key: "paths", Label: "best paths", Measure: solver.Paths},
		},
	})
	input.scale = solver.Scale(straightCost)
	return input, nil
}

func (m *octileMap) isOpen(cell int) bool { return cell != offBoard && m.open[m.Tiles[cell]] != 0 }

func (m *octileMap) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	around := neighbours(m.Board, int(s))
	for i, cell := range around {
		if !m.isOpen(cell) {
			continue
		}
		dst = append(dst, solver.Edge{To: solver.State(cell), Cost: straightCost})
		beside := around[(i+1)%len(around)]
		if corner := cell + beside - int(s); m.isOpen(beside) && m.isOpen(corner) {
			dst = append(dst, solver.Edge{To: solver.State(corner), Cost: diagonalCost})
		}
	}
	return dst
}

func (m *octileMap) Estimate(s solver.State) solver.Cost {
	d := m.toGoal(int(s))
	long, short := solver.Cost(max(abs(d.X), abs(d.Y))), solver.Cost(min(abs(d.X), abs(d.Y)))
	return short*diagonalCost + (long-short)*straightCost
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

func readMap(src *source, rules Rules) (course, error) {
	text, err := src.readText()
	if err != nil {
		return course{}, err
	}
	if rules.Walls != "" && !rules.SkipUnfit {
		return course{}, ruleErrorf("wall", "does not apply to a map, whose walls are @, O and T")
	}
	g, err := readMapGrid(text)
	if err != nil {
		return course{}, err
	}
	if err := markEnds(g, rules); err != nil {
		return course{}, err
	}
	return newCourse(new(g.Board), rules)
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
	g, err := text.Grid(reader.Alphabet{Tiles: ".GSE@OTW"})
	if err != nil {
		return nil, err
	}
	if g.Width != size["width"] || g.Height != size["height"] {
		return nil, header.Errorf(1, "the header says %d × %d, but the rows make %d × %d",
			size["width"], size["height"], g.Width, g.Height)
	}
	g.Walls, g.Water = "@OT", "W"
	return g, nil
}
