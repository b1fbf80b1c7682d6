package puzzles

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// Rules choose a puzzle and vary it. A field left nil or empty takes its value
// from the input's rules line, or else from the puzzle.
type Rules struct {
	Puzzle    string
	Algorithm *solver.Algorithm

	StepCost, TurnCost *solver.Cost
	Facing             *solver.Facing
	MinRun, MaxRun     *int

	// Walls are a maze's wall characters. If there are any, every other character is floor.
	Walls string

	Start, Goal *image.Point
	// StartChar and GoalChar mark the ends, unless Start and Goal place them. Of
	// several goals the nearest counts.
	StartChar, GoalChar string
	// Focus searches to a tile in place of the goal, or from one trailhead alone.
	Focus *image.Point
	// FocusBest focuses on the first of the trailheads with the highest rating.
	FocusBest bool
	// Rival asks for a second route, to set beside the best.
	Rival *solver.RivalQuery

	// SkipUnfit ignores the rules that a puzzle does not take, so that one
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
	return spell(option.Name(e.Rule)) + " " + e.cause().Spell(spell)
}

func (e *RuleError) cause() option.Speller {
	if e.text == nil {
		return option.Textf("%s", e.Cause)
	}
	return e.text
}

// longestRun bounds the moves out of one crucible state.
const longestRun = 100

// Validate reports a rule that could suit no board.
func (r Rules) Validate() error {
	runOutOfRange := func(run *int) bool { return run != nil && (*run < 1 || *run > longestRun) }
	switch {
	case r.Puzzle != "" && !slices.Contains(Names(), r.Puzzle):
		return ruleErrorf("puzzle", "%q is not one of %s", r.Puzzle, strings.Join(Names(), ", "))
	case !slices.Contains(solver.Algorithms(), orDefault(r.Algorithm, solver.Dijkstra)):
		return ruleErrorf("algorithm", "must be %s", algorithmNames())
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
	return r.validateEnds()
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

// goalRule names the rule that says where a path ends.
func (r Rules) goalRule() string {
	if r.Focus != nil {
		return "focus"
	}
	return "goal"
}

// Given lists the rules that are set, as their flags are spelled.
func (r Rules) Given() []string {
	var names []string
	for _, flag := range ruleFlags {
		if flag.given(&r) {
			names = append(names, flag.name)
		}
	}
	return names
}

func (r Rules) has(rule string) bool { return slices.Contains(r.Given(), rule) }

// over returns the rules with their gaps filled from others.
func (r Rules) over(others Rules) Rules {
	for _, flag := range ruleFlags {
		if !flag.given(&r) {
			flag.copy(&r, &others)
		}
	}
	// An end that is moved leaves its character on the board, which must still read it.
	r.StartChar, r.GoalChar = cmp.Or(r.StartChar, others.StartChar), cmp.Or(r.GoalChar, others.GoalChar)
	return r
}

// fitTo refuses or clears the rules that a puzzle does not take.
func (r *Rules) fitTo(k kind) error {
	for _, rule := range r.Given() {
		switch {
		case k.takes(rule):
		case r.SkipUnfit:
			r.Clear(rule)
		default:
			return unfitError(rule, k)
		}
	}
	return nil
}

func unfitError(rule string, k kind) error {
	var takers []string
	for _, other := range kinds {
		if other.takes(rule) {
			takers = append(takers, other.name)
		}
	}
	return ruleErrorf(rule, "does not apply to the %s puzzle; it needs %s %s",
		k.name, option.Name("puzzle"), english.WordSeries(takers, "or"))
}

func orDefault[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}
