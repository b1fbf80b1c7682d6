package puzzles

import (
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// algorithmsFor lists those that a rule bears on.
func (r Rules) algorithmsFor(rule string) []solver.Algorithm {
	switch {
	case rule == "heuristic-weight":
		return []solver.Algorithm{solver.AStar}
	case rule == "heuristic" || rule == "ties" && r.Ties == solver.Nearest:
		return []solver.Algorithm{solver.AStar, solver.Greedy}
	case rule == "ties":
		return []solver.Algorithm{solver.Dijkstra, solver.AStar, solver.Greedy}
	}
	return solver.Algorithms()
}

// Idle lists the given rules that the algorithm has no use for, as Dijkstra has
// none for a heuristic. [Read] refuses them.
func (r Rules) Idle() []string {
	return slices.DeleteFunc(r.Given(), func(rule string) bool {
		return slices.Contains(r.algorithmsFor(rule), r.algorithm())
	})
}

// dropIdle clears the idle rules, or refuses one that the caller gave. A file may
// well name a heuristic for whichever of its readers asks for A*.
func (r *Rules) dropIdle(callers Rules) error {
	for _, rule := range r.Idle() {
		if callers.has(rule) && !callers.SkipUnfit {
			value := ""
			if rule == "ties" {
				value = string(r.Ties) + " "
			}
			return ruleErrorf(rule, "%shas no effect on %s; it needs %s %s",
				value, r.algorithm(), option.Name("algorithm"), algorithmNames(r.algorithmsFor(rule)))
		}
		r.Clear(rule)
	}
	return nil
}
