package puzzles

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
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

// longestRun bounds the moves out of one crucible state.
const longestRun = 100

// Validate reports a rule that could suit no board.
func (r Rules) Validate() error {
	runOutOfRange := func(run *int) bool { return run != nil && (*run < 1 || *run > longestRun) }
	switch {
	case r.Puzzle != "" && !slices.Contains(Names(), r.Puzzle):
		return ruleErrorf("puzzle", "%q is not one of %s", r.Puzzle, strings.Join(Names(), ", "))
	case !slices.Contains(solver.Algorithms(), orDefault(r.Algorithm, solver.Dijkstra)):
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
