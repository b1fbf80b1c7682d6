package puzzles

import (
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// Rules choose a puzzle and vary it. A field left nil or empty takes its value
// from the input's opening line, or else from the puzzle.
type Rules struct {
	Puzzle    string
	Algorithm *solver.Algorithm

	StepCost, TurnCost *solver.Cost
	Facing             *solver.Facing
	MinRun, MaxRun     *int

	Start, Goal *image.Point
	// Focus searches to a tile in place of the goal, or from one trailhead alone.
	Focus *image.Point

	// SkipUnfit passes over the rules that a puzzle does not take, so that one
	// set can serve mixed inputs. Without it such a rule is an error.
	SkipUnfit bool
}

// A RuleError is a rule that is wrong in itself, or wrong for the board.
type RuleError struct {
	Rule  string // as its flag is spelled, without dashes
	Cause string

	text option.Speller // Cause, before the options in it were spelled
}

func ruleErrorf(rule, format string, args ...any) error {
	text := option.Textf(format, args...)
	return &RuleError{rule, text.String(), text}
}

func (e *RuleError) Error() string { return e.Spell(option.Plain) }

// Spell implements [option.Speller].
func (e *RuleError) Spell(spell func(option.Name) string) string {
	cause := e.Cause
	if e.text != nil {
		cause = e.text.Spell(spell)
	}
	return spell(option.Name(e.Rule)) + " " + cause
}

// longestRun bounds the moves out of one crucible state.
const longestRun = 100

// Validate reports a rule that could suit no board.
func (r Rules) Validate() error {
	runOutOfRange := func(run *int) bool { return run != nil && (*run < 1 || *run > longestRun) }
	switch {
	case r.Puzzle != "" && !slices.Contains(Names(), r.Puzzle):
		return ruleErrorf("puzzle", "%q is not one of %s", r.Puzzle, strings.Join(Names(), ", "))
	case orDefault(r.Algorithm, solver.Dijkstra) > solver.AStar:
		return ruleErrorf("algorithm", "must be dijkstra or astar")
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
	case r.Focus != nil && r.Goal != nil:
		return ruleErrorf("focus", "takes the place of %s; give only one", option.Name("goal"))
	}
	return nil
}

// Given lists the rules that are set, as their flags are spelt.
func (r Rules) Given() []string {
	var names []string
	for _, flag := range ruleFlags {
		if flag.given(&r) {
			names = append(names, flag.name)
		}
	}
	return names
}

func (r Rules) fitTo(k kind) (Rules, error) {
	for _, flag := range ruleFlags {
		if !flag.given(&r) || k.takes(flag.name) {
			continue
		}
		if !r.SkipUnfit {
			return r, ruleErrorf(flag.name, "does not apply to the %s puzzle", k.name)
		}
		r.Clear(flag.name)
	}
	return r, nil
}

func orDefault[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}
