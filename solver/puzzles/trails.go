package puzzles

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

const heights = "0123456789"

const trailsAlphabet = heights + "."

// trails climb from a 0 to a 9, by exactly 1 at each step. Every trail costs the
// same, so a search from a trailhead finds them all: its goals are the
// trailhead's score, and its best paths the rating.
type trails struct {
	board      *solver.Board
	trailheads []solver.State
	order      sideOrder
}

func (s *source) readTrails() (*trails, error) {
	if s.trails != nil {
		return s.trails, nil
	}
	g, err := s.text.Grid(trailsAlphabet)
	if err != nil {
		return nil, err
	}
	g.Walls = "."
	g.Levels = heights
	t := &trails{board: new(g.Board), order: orderOf("")}
	for _, p := range g.Find('0') {
		t.trailheads = append(t.trailheads, solver.State(g.Cell(p)))
	}
	s.trails = t
	return t, nil
}

// checkAnyTrail refuses digits that are likelier to be some other puzzle's.
func (t *trails) checkAnyTrail() error {
	rating := t.ratings()
	if slices.ContainsFunc(t.trailheads, func(s solver.State) bool { return rating(s) > 0 }) {
		return nil
	}
	if t.isMatrixMaze() {
		return reader.Errorf(0, 0, "this looks like a maze of 0s and 1s; say which is the wall with %s, or for another puzzle add %s",
			option.Name("wall"), option.Name("puzzle"))
	}
	return reader.Errorf(0, 0, "these digits hold no trail from 0 to 9; add %s with weights, crucible or trails, or name a maze's walls with %s",
		option.Name("puzzle"), option.Name("wall"))
}

// isMatrixMaze reports whether the board is of 0s and 1s, but for a start and a goal.
func (t *trails) isMatrixMaze() bool {
	tiles := t.board.Tiles
	zeros, ones := bytes.Count(tiles, []byte("0")), bytes.Count(tiles, []byte("1"))
	return zeros > 0 && ones > 0 && len(tiles)-zeros-ones <= 2
}

func newTrails(src *source, rules Rules) (*Input, error) {
	t, err := src.readTrails()
	if err != nil {
		return nil, err
	}
	t.order = orderOf(rules.Order)
	input := &Input{board: t.board, problem: t, story: solver.Survey, caption: solver.Caption{
		Title: "Hoof It",
		Rules: "climb by 1, from 0 to 9",
		Note:  "score = summits reached, rating = trails",
		Terms: solver.Terms{Cost: "distance", Level: "height", Path: "trail", Start: "trailhead", Goal: "summit"},
		Figures: []solver.Figure{
			{Key: "score", Label: "score", Measure: solver.Goals},
			{Key: "rating", Label: "rating", Measure: solver.Paths},
			{Key: "trailheads", Label: "trailheads", Measure: solver.Searches},
		},
	}}
	merit, most := t.ratings, "the most trails"
	describe := describeTrailhead
	if rules.Paths == OnePath { // part one, which knows nothing of ratings
		input.caption.Note = "score = summits reached"
		input.caption.Figures = slices.Delete(input.caption.Figures, 1, 2)
		merit, most = t.scores, "the highest score"
		describe = describeSummits
	}
	switch {
	case rules.Focus != nil:
		err = t.focus(input, *rules.Focus, "from the trailhead at (%d, %d)")
	case rules.FocusBest && len(t.trailheads) == 0:
		err = ruleErrorf("focus", "best needs a trailhead, and no tile has height 0")
	case rules.FocusBest:
		err = t.focus(input, t.best(merit()), "from (%d, %d), the trailhead with "+most)
	}
	if input.story == solver.Tally {
		input.note = describe
	}
	return input, err
}

// focus narrows an input to one trailhead.
func (t *trails) focus(input *Input, p image.Point, captionFormat string) error {
	if err := checkOpen(t.board, "focus", p); err != nil {
		return err
	}
	cell := t.board.Cell(p)
	if height := t.board.Tiles[cell]; height != '0' {
		return ruleErrorf("focus", "%d,%d has height %c; a trailhead has height 0", p.X, p.Y, height)
	}
	t.trailheads = []solver.State{solver.State(cell)}
	input.story = solver.Tally
	input.caption.Rules = fmt.Sprintf(captionFormat, p.X, p.Y)
	return nil
}

// best returns the first of the trailheads with the most merit.
func (t *trails) best(merit func(solver.State) int) image.Point {
	best, most := t.trailheads[0], 0
	for _, trailhead := range t.trailheads {
		own := merit(trailhead)
		if own > most {
			best, most = trailhead, own
		}
	}
	return t.board.Point(int(best))
}

func describeSummits(solution *solver.Solution) string {
	summits := solution.DAG.GoalTiles(solution.DAG.Searches()[0])
	return "reaches " + english.Plural(summits, "summit", "") + " (score)"
}

func describeTrailhead(solution *solver.Solution) string {
	search := solution.DAG.Searches()[0]
	summits, trails := solution.DAG.GoalTiles(search), search.Paths.Int64()
	if trails == 0 {
		return "no trail from here reaches a summit"
	}
	return fmt.Sprintf("reaches %s (score) by %s %s (rating)",
		english.Plural(summits, "summit", ""), humanize.Comma(trails), english.PluralWord(int(trails), "trail", ""))
}

// ratings returns a count of the trails from any cell. It remembers each, so that
// choosing among all the trailheads is quicker than searching from them.
func (t *trails) ratings() func(solver.State) int {
	known := make([]uint16, len(t.board.Tiles)) // plus one; no cell has more than 2,044
	var rating func(solver.State) int
	rating = func(s solver.State) int {
		if t.Goal(s) {
			return 1
		}
		if known[s] == 0 {
			known[s] = 1
			for _, edge := range t.Next(make([]solver.Edge, 0, 4), s) {
				known[s] += uint16(rating(edge.To))
			}
		}
		return int(known[s]) - 1
	}
	return rating
}

// scores returns a count of the summits that a trailhead reaches, one height at a time.
func (t *trails) scores() func(solver.State) int {
	var level []solver.State
	var edges []solver.Edge
	return func(trailhead solver.State) int {
		level = append(level[:0], trailhead)
		for range len(heights) - 1 {
			edges = edges[:0]
			for _, s := range level {
				edges = t.Next(edges, s)
			}
			level = level[:0]
			for _, edge := range edges {
				level = append(level, edge.To)
			}
			slices.Sort(level)
			level = slices.Compact(level)
		}
		return len(level)
	}
}

func (t *trails) Starts() []solver.State { return t.trailheads }

func (t *trails) Goal(s solver.State) bool { return t.board.Tiles[s] == '9' }

func (t *trails) Place(s solver.State) solver.Place { return solver.Place{Cell: int(s)} }

func (t *trails) Next(dst []solver.Edge, s solver.State) []solver.Edge {
	around := neighbours(t.board, int(s))
	for _, side := range &t.order {
		cell := around[side&3]
		if cell != offBoard && t.board.Tiles[cell] == t.board.Tiles[s]+1 {
			dst = append(dst, solver.Edge{To: solver.State(cell), Cost: 1})
		}
	}
	return dst
}

// Estimate is the climb that is left. It rules nothing out: every step leads up.
func (t *trails) Estimate(s solver.State) solver.Cost { return solver.Cost('9' - t.board.Tiles[s]) }
