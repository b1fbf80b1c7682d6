package puzzles

import (
	"image"
	"slices"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/solver"
)

// A ruleFlag is one field of Rules, as the command line and a file's rules line spell it.
type ruleFlag struct {
	name, usage string
	given       func(*Rules) bool
	set         func(*Rules, string) error
	copy        func(to, from *Rules)
}

var ruleFlags = []ruleFlag{
	flagFor("puzzle", "the puzzle's `NAME`: reindeer, trails, maze, weights, crucible or map",
		func(r *Rules) *string { return &r.Puzzle }, parseName),
	flagFor("algorithm", "the search's `NAME`: dijkstra (the default), astar, bfs, dfs or greedy",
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
	flagFor("wall", "reindeer, maze: the wall `CHARS`; every other character is then floor",
		func(r *Rules) *string { return &r.Walls }, parseWalls),
	pointFlagFor("start", "start at `X,Y`, counted from 0,0 at the top left, or on the tile with one character",
		func(r *Rules) (**image.Point, *string) { return &r.Start, &r.StartChar }, parseChar),
	pointFlagFor("goal", "end at `X,Y`, or on the nearest tile with one character",
		func(r *Rules) (**image.Point, *string) { return &r.Goal, &r.GoalChar }, parseChar),
	pointFlagFor("focus", "the paths to the tile at `X,Y`, or that trailhead alone; best is the one with the highest rating",
		func(r *Rules) (**image.Point, *bool) { return &r.Focus, &r.FocusBest }, parseBest),
	flagFor("rival", "also find a losing `ROUTE`: shortest has the fewest steps, and X,Y goes through that tile",
		func(r *Rules) **solver.RivalQuery { return &r.Rival }, parseRival),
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

// pointFlagFor makes a flag that takes a position, or else a value for a second field.
func pointFlagFor[T comparable](name, usage string, fields func(*Rules) (**image.Point, *T), parse func(string) (T, error)) ruleFlag {
	var unset T
	return ruleFlag{
		name:  name,
		usage: usage,
		given: func(r *Rules) bool {
			point, other := fields(r)
			return *point != nil || *other != unset
		},
		copy: func(to, from *Rules) {
			point, other := fields(to)
			fromPoint, fromOther := fields(from)
			*point, *other = *fromPoint, *fromOther
		},
		set: func(r *Rules, text string) (err error) {
			point, other := fields(r)
			if *point, *other = parsePoint(text), unset; *point == nil {
				*other, err = parse(text)
			}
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
