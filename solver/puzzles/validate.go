package puzzles

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// longestRun bounds the moves out of one crucible state.
const longestRun = 100

// Validate reports a rule that could suit no board.
func (r Rules) Validate() error {
	runOutOfRange := func(run *int) bool { return run != nil && (*run < 1 || *run > longestRun) }
	switch {
	case r.Puzzle != "" && !slices.Contains(Names(), r.Puzzle):
		return ruleErrorf("puzzle", "%q is not one of %s", r.Puzzle, strings.Join(Names(), ", "))
	case !slices.Contains(solver.Algorithms(), r.algorithm()):
		return ruleErrorf("algorithm", "must be %s", algorithmNames(solver.Algorithms()))
	case orDefault(r.StepCost, 1) < 1:
		return ruleErrorf("step-cost", "must be at least 1")
	case orDefault(r.TurnCost, 0) < 0:
		return ruleErrorf("turn-cost", "must be at least 0")
	case orDefault(r.Facing, solver.East).String() == "":
		return ruleErrorf("facing", "must be N, E, S or W")
	case runOutOfRange(r.MinRun):
		return ruleErrorf("min-run", "must be 1 to %d", longestRun)
	case runOutOfRange(r.MaxRun):
		return ruleErrorf("max-run", "must be 1 to %d", longestRun)
	}
	return cmp.Or(r.validateSearch(), r.validateCosts(), r.validateEnds())
}

// heaviestWeight is past the point where A* differs from greedy search.
const heaviestWeight = 1000

func (r Rules) validateSearch() error {
	weight := orDefault(r.HeuristicWeight, 1)
	_, exact := reader.Thousandths(weight)
	switch {
	case r.Paths != "" && !slices.Contains(pathChoices, r.Paths):
		return ruleErrorf("paths", "must be %s", oneOf(pathChoices))
	case r.Moves != 0 && r.Moves != 4 && r.Moves != 8:
		return ruleErrorf("moves", "must be 4 or 8")
	case r.Heuristic != "" && !slices.Contains(heuristics, r.Heuristic):
		return ruleErrorf("heuristic", "must be %s", oneOf(heuristics))
	case weight != 0 && !exact || weight > heaviestWeight:
		return ruleErrorf("heuristic-weight", "must be 0 to %d, with up to three decimals", heaviestWeight)
	case r.Ties != "" && !slices.Contains(tieChoices, r.Ties):
		return ruleErrorf("ties", "must be %s", oneOf(tieChoices))
	case r.Order != "" && !isOrder(r.Order):
		return ruleErrorf("order", "must hold N, E, S and W, each once")
	}
	return nil
}

func (r Rules) validateCosts() error {
	if len(r.Costs) > solver.MaxKinds {
		return ruleErrorf("cost", "can price at most %d terrains; for more, write the costs as numbers and use %s weights",
			solver.MaxKinds, option.Name("puzzle"))
	}
	var priced []string
	for _, terrain := range r.Costs {
		if _, ok := reader.Thousandths(terrain.Cost); !ok {
			return ruleErrorf("cost", "must be above 0 and at most 1,000,000, with up to three decimals")
		}
		if terrain.Chars == "" || strings.ContainsFunc(terrain.Chars, unicode.IsSpace) {
			return ruleErrorf("cost", "needs characters that are not blank; plain floor is priced by %s", option.Name("step-cost"))
		}
		for _, char := range reader.Chars(terrain.Chars) {
			switch {
			case slices.Contains(priced, char):
				return ruleErrorf("cost", "prices %q twice; keep one", char)
			case slices.Contains(reader.Chars(r.Walls), char):
				return ruleErrorf("cost", "%q is among the walls that %s names", char, option.Name("wall"))
			case slices.Contains(reader.Chars(r.StartChar+r.GoalChar), char):
				return ruleErrorf("cost", "%q marks an end, which costs a step; to end on terrain, give the end as X,Y", char)
			}
			priced = append(priced, char)
		}
	}
	if len(priced) > reader.MaxTerrain {
		return ruleErrorf("cost", "can name at most %d characters in all", reader.MaxTerrain)
	}
	return nil
}

func (r Rules) validateEnds() error {
	for _, end := range []struct{ rule, char string }{{"start", r.StartChar}, {"goal", r.GoalChar}} {
		switch {
		case end.char == "":
		case !reader.IsChar(end.char):
			return ruleErrorf(end.rule, "must be X,Y or one character, not %q", end.char)
		case strings.Contains(r.Walls, end.char):
			return ruleErrorf(end.rule, "%q is among the walls that %s names", end.char, option.Name("wall"))
		}
	}
	if r.Focus != nil && r.has("goal") {
		return ruleErrorf("focus", "takes the place of %s; give only one", option.Name("goal"))
	}
	return nil
}
