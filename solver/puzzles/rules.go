package puzzles

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
)

// Rules choose a puzzle and vary it. A field left nil or empty takes its value
// from the input's rules line, or else from the puzzle.
type Rules struct {
	Puzzle    string
	Algorithm *solver.Algorithm

	// Paths, Heuristic, HeuristicWeight, Ties and Order tune the search.
	Paths           Paths
	Heuristic       Heuristic
	HeuristicWeight *float64 // A* orders by cost + weight × estimate
	Ties            solver.Ties
	Order           string // in which neighbours are tried, such as "NESW"

	// Costs price terrain. Other floor costs a step.
	Costs []Terrain
	// Moves is 4, or 8 with diagonals.
	Moves int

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

// Paths says how many best paths to find.
type Paths string

// The choices of paths.
const (
	AllPaths Paths = "all"
	OnePath  Paths = "one" // see solver.Options.OnePath
)

var (
	pathChoices = []Paths{AllPaths, OnePath}
	tieChoices  = []solver.Ties{solver.Oldest, solver.Newest, solver.Nearest}
)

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

func (r Rules) algorithm() solver.Algorithm { return orDefault(r.Algorithm, solver.Dijkstra) }

// weight returns what multiplies the estimate.
func (r Rules) weight() float64 {
	if r.algorithm() != solver.AStar {
		return 1
	}
	return orDefault(r.HeuristicWeight, 1)
}

// goal returns where a rule places the goal, or nil.
func (r Rules) goal() *image.Point { return cmp.Or(r.Focus, r.Goal) }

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
	for _, flag := range r.flags() {
		if flag.value.given() {
			names = append(names, flag.name)
		}
	}
	return names
}

func (r Rules) has(rule string) bool { return slices.Contains(r.Given(), rule) }

// over returns the rules with their gaps filled from others.
func (r Rules) over(others Rules) Rules {
	theirs := others.flags()
	for i, flag := range r.flags() {
		flag.value.fill(theirs[i].value)
	}
	// An end that is moved leaves its character on the board, which must still read it.
	r.StartChar = cmp.Or(r.StartChar, others.StartChar)
	r.GoalChar = cmp.Or(r.GoalChar, others.GoalChar)
	return r
}

// describeSearch lists the rules that were chosen for the search, for a subtitle.
func (r Rules) describeSearch() string {
	var facts []string
	if r.Heuristic != "" {
		facts = append(facts, r.Heuristic.describe())
	}
	if r.HeuristicWeight != nil {
		facts = append(facts, "estimate × "+humanize.Commaf(*r.HeuristicWeight))
	}
	if r.Ties != "" {
		facts = append(facts, "ties to the "+string(r.Ties))
	}
	if r.Order != "" {
		facts = append(facts, "order "+r.Order)
	}
	return joinFacts(facts...)
}

// joinFacts makes a subtitle of those that are not empty.
func joinFacts(facts ...string) string {
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

func orDefault[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}
