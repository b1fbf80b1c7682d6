package puzzles

import (
	"image"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver"
)

// A ruleFlag is one rule, as the command line and a file's rules line spell it.
type ruleFlag struct {
	name, usage string
	value       ruleValue
}

// Set, String and Type implement [pflag.Value].
func (f ruleFlag) Set(text string) error { return f.value.set(text) }

func (ruleFlag) String() string { return "" }

func (f ruleFlag) Type() string {
	if _, isList := f.value.(costList); isList {
		return listType
	}
	return "string"
}

// listType is pflag's type for a flag that may repeat.
const listType = "stringArray"

// flags binds each rule's flag to its field of r.
func (r *Rules) flags() []ruleFlag {
	return []ruleFlag{
		{"puzzle", "solve the board as `NAME`: " + oneOf(Names()),
			field(&r.Puzzle, parseName)},
		{"algorithm", "search with `NAME`: dijkstra (the default), astar, bfs, dfs or greedy",
			field(&r.Algorithm, parseAlgorithm)},
		{"paths", "find `all|one` of the best paths (default all); a textbook's search finds one",
			field(&r.Paths, parseChoice(pathChoices))},
		{"cost", "price terrain with `CHARS=N` or CHARS=N:NAME, such as '~=5:swamp'; may repeat",
			costList{&r.Costs}},
		{"moves", "move in `N` directions, 4 or 8; a diagonal costs √2",
			field(&r.Moves, parseMoves)},
		{"heuristic", "astar, greedy: estimate by `NAME`: manhattan, octile, euclidean, chebyshev or zero",
			field(&r.Heuristic, parseChoice(heuristics))},
		{"heuristic-weight", "astar: multiply the estimate by `W` (default 1)",
			field(&r.HeuristicWeight, parseDecimal)},
		{"ties", "break ties in the queue by `RULE`: oldest, newest or nearest to the goal",
			field(&r.Ties, parseChoice(tieChoices))},
		{"order", "try neighbours in the order of these `LETTERS` (default NESW)",
			field(&r.Order, parseOrder)},
		{"step-cost", "a step costs `N` (default 1)",
			field(&r.StepCost, parseWhole[solver.Cost])},
		{"turn-cost", "a quarter turn costs `N` (default 1000)",
			field(&r.TurnCost, parseWhole[solver.Cost])},
		{"facing", "start facing `DIR`, one of N, E, S, W (default E)",
			field(&r.Facing, parseFacing)},
		{"min-run", "a straight run is at least `N` cells (default 1)",
			field(&r.MinRun, parseWhole[int])},
		{"max-run", "a straight run is at most `N` cells (default 3)",
			field(&r.MaxRun, parseWhole[int])},
		{"wall", "treat `CHARS` as walls; in a maze, every other character is then floor",
			field(&r.Walls, parseWalls)},
		{"start", "start at `X,Y`, counted from 0,0 at the top left, or at a character such as P",
			pointOr{&r.Start, field(&r.StartChar, parseChar)}},
		{"goal", "end at `X,Y`, or at the nearest tile with a given character",
			pointOr{&r.Goal, field(&r.GoalChar, parseChar)}},
		{"focus", "search to `X,Y` instead of the goal; for trails, show only that trailhead, or give best for the highest rated",
			pointOr{&r.Focus, field(&r.FocusBest, parseBest)}},
		{"rival", "also find a second `ROUTE`: shortest for the fewest steps, or X,Y for the cheapest through that tile",
			field(&r.Rival, parseRival)},
	}
}

// A ruleValue is where a rule is kept in some Rules.
type ruleValue interface {
	given() bool
	set(text string) error
	clear()
	// fill takes what is not given from the same rule of other Rules.
	fill(from ruleValue)
}

// A plainField is unset when it has its zero value.
type plainField[T comparable] struct {
	value *T
	parse func(string) (T, error)
}

func field[T comparable](value *T, parse func(string) (T, error)) ruleValue {
	return plainField[T]{value, parse}
}

func (f plainField[T]) given() bool { return *f.value != *new(T) }

func (f plainField[T]) clear() { *f.value = *new(T) }

func (f plainField[T]) set(text string) error {
	value, err := f.parse(text)
	*f.value = value
	return err
}

func (f plainField[T]) fill(from ruleValue) {
	if !f.given() {
		*f.value = *from.(plainField[T]).value
	}
}

// A pointOr is a position, or else a value for a second field.
type pointOr struct {
	point **image.Point
	other ruleValue
}

func (p pointOr) given() bool { return *p.point != nil || p.other.given() }

func (p pointOr) clear() {
	*p.point = nil
	p.other.clear()
}

func (p pointOr) set(text string) error {
	p.clear()
	*p.point = parsePoint(text)
	if *p.point != nil {
		return nil
	}
	return p.other.set(text)
}

func (p pointOr) fill(from ruleValue) {
	if !p.given() {
		*p.point = *from.(pointOr).point
		p.other.fill(from.(pointOr).other)
	}
}

// A costList grows each time that its flag is given.
type costList struct{ list *[]Terrain }

func (c costList) given() bool { return len(*c.list) > 0 }

func (c costList) clear() { *c.list = nil }

func (c costList) set(text string) error {
	terrain, err := parseTerrain(text)
	*c.list = append(slices.Clip(*c.list), terrain) // copies of the Rules must not share it
	return err
}

func (c costList) fill(from ruleValue) { *c.list = reprice(*from.(costList).list, *c.list) }

// AddFlags defines a flag for each rule, which sets it in r.
func (r *Rules) AddFlags(flags *pflag.FlagSet) {
	for _, flag := range r.flags() {
		owners := namesWhere(func(p puzzle) bool { return slices.Contains(p.own, flag.name) })
		if owners != nil {
			flag.usage = strings.Join(owners, ", ") + ": " + flag.usage
		}
		flags.Var(flag, flag.name, flag.usage)
	}
}

// Clear unsets one rule, named as its flag is.
func (r *Rules) Clear(rule string) {
	for _, flag := range r.flags() {
		if flag.name == rule {
			flag.value.clear()
		}
	}
}
