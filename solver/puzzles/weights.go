package puzzles

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

const weightDigits = "123456789"

// A weights board charges each cell's digit for entering it.
type weights struct {
	course
	// leastCost bounds the cost to the goal from each number of steps away.
	leastCost []int32
}

func newWeights(src *source, rules Rules) (*Input, error) {
	w, err := readWeights(src, rules)
	if err != nil {
		return nil, err
	}
	return w.input(w, rules, solver.Caption{
		Title: "Weighted Grid",
		Rules: "pay each cell entered",
		Terms: solver.Terms{Level: "weight"},
	}), nil
}

func readWeights(src *source, rules Rules) (*weights, error) {
	// A 0 is read so that it can be named, not taken for the sign of a title.
	g, err := src.readGrid(reader.Alphabet{Tiles: weightDigits, Aliases: map[byte]byte{'0': '0'}})
	if err != nil {
		return nil, err
	}
	if cell := slices.Index(g.Tiles, '0'); cell >= 0 {
		return nil, g.Errorf(g.Point(cell), "a weight of 0; each cell must cost 1 to 9, and a maze of digits needs %s in place of %s", option.Name("wall"), option.Name("puzzle"))
	}
	g.Levels = weightDigits
	g.Starts, g.Goals = []image.Point{{}}, []image.Point{{g.Width - 1, g.Height - 1}}
	if err := markEnds(g, rules); err != nil {
		return nil, err
	}
	c, err := newCourse(new(g.Board), rules)
	if err != nil {
		return nil, err
	}
	w := &weights{course: c}
	if orDefault(rules.Algorithm, solver.Dijkstra).NeedsEstimate() {
		w.leastCost = w.sumRings()
	}
	return w, nil
}

// sumRings adds up the lightest weight at each number of steps from the goal. A path
// must enter every ring nearer than its own, so it cannot cost less.
func (w *weights) sumRings() []int32 {
	sums := slices.Repeat([]int32{9}, w.Width+w.Height)
	for cell := range w.Tiles {
		lightest := &sums[w.stepsToGoal(cell)+1]
		*lightest = min(*lightest, int32(w.weight(cell)))
	}
	sums[0] = 0
	for ring := 1; ring < len(sums); ring++ {
		sums[ring] += sums[ring-1]
	}
	return sums
}

func (w *weights) weight(cell int) solver.Cost { return solver.Cost(w.Tiles[cell] - '0') }

func (w *weights) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	for _, cell := range neighbours(w.Board, int(s)) {
		if cell != offBoard {
			dst = append(dst, solver.Edge{To: solver.State(cell), Cost: w.weight(cell)})
		}
	}
	return dst
}

func (w *weights) Estimate(s solver.State) solver.Cost {
	return solver.Cost(w.leastCost[w.stepsToGoal(int(s))])
}
