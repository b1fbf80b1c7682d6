package puzzles

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver"
)

// A ruleFlag is one field of Rules, as the command line and a file's opening line spell it.
type ruleFlag struct {
	name, usage string
	given       func(*Rules) bool
	set         func(*Rules, string) error
	copy        func(to, from *Rules)
}

var ruleFlags = []ruleFlag{
	flagFor("puzzle", "the puzzle's `NAME`: reindeer, trails, maze, weights, crucible or map",
		func(r *Rules) *string { return &r.Puzzle }, parseName),
	flagFor("algorithm", "the search's `NAME`: dijkstra (the default) or astar",
		func(r *Rules) **solver.Algorithm { return &r.Algorithm }, parseAlgorithm),
	flagFor("step-cost", "reindeer, maze: a step costs `N` (default 1)",
		func(r *Rules) **solver.Cost { return &r.StepCost }, parseWhole[solver.Cost]),
	flagFor("turn-cost", "reindeer: a quarter turn costs `N` (default 1000)",
		func(r *Rules) **solver.Cost { return &r.TurnCost }, parseWhole[solver.Cost]),
	flagFor("facing", "reindeer: start facing `DIR`, one of N, E, S, W (default E)",
		func(r *Rules) **solver.Facing { return &r.Facing }, parseFacing),
	flagFor("min-run", "crucible: a straight run is at least `N` cells (default 1)",
		func(r *Rules) **int { return &r.MinRun }, parseWhole[int]),
	flagFor("max-run", "crucible: a straight run is at most `N` cells (default 3)",
		func(r *Rules) **int { return &r.MaxRun }, parseWhole[int]),
	flagFor("start", "start at `X,Y`, counted from 0,0 at the top left",
		func(r *Rules) **image.Point { return &r.Start }, parsePoint),
	flagFor("goal", "end at `X,Y`",
		func(r *Rules) **image.Point { return &r.Goal }, parsePoint),
	flagFor("focus", "the best paths to the tile at `X,Y`, or that trailhead alone",
		func(r *Rules) **image.Point { return &r.Focus }, parsePoint),
}

func flagFor[T comparable](name, usage string, field func(*Rules) *T, parse func(string) (T, error)) ruleFlag {
	var unset T
	return ruleFlag{
		name:  name,
		usage: usage,
		given: func(r *Rules) bool { return *field(r) != unset },
		copy:  func(to, from *Rules) { *field(to) = *field(from) },
		set: func(r *Rules, text string) (err error) {
			*field(r), err = parse(text)
			return err
		},
	}
}

// AddFlags defines a flag for each rule, which sets it in r.
func (r *Rules) AddFlags(flags *pflag.FlagSet) {
	for _, flag := range ruleFlags {
		flags.Func(flag.name, flag.usage, func(text string) error { return flag.set(r, text) })
	}
}

// Set sets one rule from text, as its flag does.
func (r *Rules) Set(rule, text string) error {
	i := slices.IndexFunc(ruleFlags, func(flag ruleFlag) bool { return flag.name == rule })
	if i < 0 {
		return ruleErrorf(rule, "is not a rule")
	}
	if err := ruleFlags[i].set(r, text); err != nil {
		return ruleErrorf(rule, "cannot be %q: %v", text, err)
	}
	return nil
}

// Clear unsets one rule, named as its flag is.
func (r *Rules) Clear(rule string) {
	for _, flag := range ruleFlags {
		if flag.name == rule {
			flag.copy(r, &Rules{})
		}
	}
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("want one of " + strings.Join(Names(), ", "))
	}
	return strings.ToLower(text), nil
}

func parseAlgorithm(text string) (*solver.Algorithm, error) {
	switch strings.ToLower(text) {
	case "dijkstra":
		return new(solver.Dijkstra), nil
	case "astar", "a*":
		return new(solver.AStar), nil
	}
	return nil, errors.New("want dijkstra or astar")
}

func parseWhole[T ~int | ~int64](text string) (*T, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || int64(T(n)) != n {
		return nil, errors.New("want a whole number that fits in 64 bits")
	}
	return new(T(n)), nil
}

func parseFacing(text string) (*solver.Facing, error) {
	for i, word := range []string{"north", "east", "south", "west"} {
		if strings.EqualFold(text, word) || strings.EqualFold(text, word[:1]) {
			return new(solver.North.Turn(i)), nil
		}
	}
	return nil, errors.New("want N, E, S or W")
}

func parsePoint(text string) (*image.Point, error) {
	left, right, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseUint(strings.TrimSpace(left), 10, 31)
	y, errY := strconv.ParseUint(strings.TrimSpace(right), 10, 31)
	if errX != nil || errY != nil {
		return nil, errors.New("want a position X,Y, counted from 0,0 at the top left")
	}
	return new(image.Pt(int(x), int(y))), nil
}
