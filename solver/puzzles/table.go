package puzzles

import (
	"slices"

	"example.com/hoofprint.git/solver/option"
)

// A puzzle is one row of the table: the rules that it takes, and how an input becomes its problem.
type puzzle struct {
	name     string
	build    func(*source, Rules) (*Input, error)
	shared   []string // the rules that it has in common with puzzles of its sort
	own      []string // the rules whose help names it
	pictures bool     // whether it reads a picture of a maze, as well as text
}

var table = []puzzle{
	{name: "reindeer", build: newReindeer, shared: routeRules, own: []string{"wall", "step-cost", "turn-cost", "facing"}, pictures: true},
	{name: "trails", build: newTrails, shared: searchRules},
	{name: "maze", build: newMaze, shared: routeRules, own: []string{"wall", "step-cost", "cost", "moves"}, pictures: true},
	{name: "weights", build: newWeights, shared: routeRules, own: []string{"wall", "moves"}},
	{name: "crucible", build: newCrucible, shared: routeRules, own: []string{"wall", "min-run", "max-run"}},
	{name: "map", build: newMap, shared: routeRules, own: []string{"cost", "moves"}},
}

var (
	// searchRules are those of every puzzle.
	searchRules = []string{"puzzle", "algorithm", "paths", "ties", "order", "focus"}
	// routeRules are those of a puzzle that has a start and a goal.
	routeRules = slices.Concat(searchRules, []string{"start", "goal", "rival", "heuristic", "heuristic-weight"})
)

// Names lists the puzzles.
func Names() []string { return namesWhere(func(puzzle) bool { return true }) }

func namesWhere(test func(puzzle) bool) []string {
	var names []string
	for _, p := range table {
		if test(p) {
			names = append(names, p.name)
		}
	}
	return names
}

func puzzleNamed(name string) puzzle { return table[slices.Index(Names(), name)] }

func (p puzzle) takes(rule string) bool {
	return slices.Contains(p.shared, rule) || slices.Contains(p.own, rule)
}

// fitTo refuses or clears the rules that a puzzle does not take.
func (r *Rules) fitTo(p puzzle) error {
	for _, rule := range r.Given() {
		switch {
		case p.takes(rule):
		case r.SkipUnfit:
			r.Clear(rule)
		default:
			takers := namesWhere(func(other puzzle) bool { return other.takes(rule) })
			return ruleErrorf(rule, "does not apply to the %s puzzle; it needs %s %s",
				p.name, option.Name("puzzle"), oneOf(takers))
		}
	}
	return nil
}
