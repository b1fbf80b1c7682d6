package puzzles

import (
	"fmt"
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/option"
)

const heights = "0123456789"

var trailsAlphabet = grid.Alphabet{Tiles: heights + "."}

// Trails climb from a 0 to a 9, by exactly 1 at each step. Every trail costs the
// same, so a search from a trailhead finds them all: its goals are the
// trailhead's score, and its best paths the rating.
type trails struct {
	board      *solver.Board
	trailheads []solver.State
}

func newTrails(text *grid.Text, rules Rules) (*Input, error) {
	g, err := text.Grid(trailsAlphabet)
	if err != nil {
		return nil, err
	}
	g.Walls, g.Levels = ".", heights
	t := &trails{board: new(g.Board)}
	input := &Input{board: t.board, problem: t, story: solver.Survey, caption: solver.Caption{
		Title: "Hoof It",
		Rules: "climb by 1, from 0 to 9",
		Note:  "score = summits reached, rating = trails",
		Terms: solver.Terms{Cost: "step", Level: "height", Path: "trail", Start: "trailhead", Goal: "summit"},
		Figures: []solver.Figure{
			{Key: "score", Label: "score", Measure: solver.Goals},
			{Key: "rating", Label: "rating", Measure: solver.Paths},
			{Key: "trailheads", Label: "trailheads", Measure: solver.Searches},
		},
	}}
	trailheads := g.Find('0')
	if len(trailheads) == 0 && rules.Puzzle == "" {
		return nil, g.Errorf(image.Point{}, "digits with no 0 could be several puzzles; add %s with weights, crucible or trails", option.Name("puzzle"))
	}
	if p := rules.Focus; p != nil {
		if err := checkOpen(t.board, "focus", *p); err != nil {
			return nil, err
		}
		if height := g.Tiles[g.Cell(*p)]; height != '0' {
			return nil, ruleErrorf("focus", "%d,%d has height %c; a trailhead has height 0", p.X, p.Y, height)
		}
		trailheads, input.story = []image.Point{*p}, solver.Tally
		input.caption.Rules = fmt.Sprintf("from the trailhead at %d,%d", p.X, p.Y)
	}
	for _, p := range trailheads {
		t.trailheads = append(t.trailheads, solver.State(g.Cell(p)))
	}
	return input, nil
}

func (t *trails) Starts() []solver.State { return t.trailheads }

func (t *trails) Goal(s solver.State) bool { return t.board.Tiles[s] == '9' }

func (t *trails) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }

func (t *trails) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	for _, cell := range neighbours(t.board, int(s)) {
		if cell != offBoard && t.board.Tiles[cell] == t.board.Tiles[s]+1 {
			dst = append(dst, solver.Edge{To: solver.State(cell), Cost: 1})
		}
	}
	return dst
}

// Estimate is the climb that is left. It rules nothing out: every step leads up.
func (t *trails) Estimate(s solver.State) solver.Cost { return solver.Cost('9' - t.board.Tiles[s]) }
