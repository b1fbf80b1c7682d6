package trace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"

	"example.com/hoofprint.git/solver"
)

// A Tracer follows a search loop of your own, over any comparable state type, and makes
// a solution of it. Its methods are the events of a trace, under the same rules and limits.
//
// Set the fields before the first call. The first error stops the recording, and
// [Tracer.Solution] returns it.
type Tracer[S comparable] struct {
	Grid []string            // the board's rows
	At   func(S) image.Point // where a state is drawn

	// The rest are optional.
	Facing   func(S) solver.Facing
	Estimate func(S) float64 // what A* or a greedy search expects the way to a goal to cost
	Caption  solver.Caption
	Story    solver.Story
	// These name the characters that are drawn so. Walls defaults to "#", and Levels
	// to the digits or the small letters, if over a third of the grid is made of them.
	Walls, Water, Levels, Glyphs string
	// Kinds are up to six sorts of tile, each with a colour and a legend entry.
	Kinds []solver.TileKind
	// Walk draws a move between distant tiles along the shortest way over the floor.
	Walk bool

	builder *builder
	states  map[S]state
	onTile  map[image.Point]int // how many states
	events  int
	err     error
}

// Start reaches a state at no cost.
func (t *Tracer[S]) Start(s S) { t.reach(&event{cost: amount{given: true}}, s) }

// Reach offers a way into a state, at a total cost from the start. A cheaper way
// replaces the others, an equal one joins them, and a more expensive one is ignored.
func (t *Tracer[S]) Reach(to, from S, total float64) {
	t.reach(&event{from: t.state(from), cost: amount{true, total}}, to)
}

// Jump is Reach for a move that covers no tile between its ends.
func (t *Tracer[S]) Jump(to, from S, total float64) {
	t.reach(&event{from: t.state(from), cost: amount{true, total}, jump: true}, to)
}

func (t *Tracer[S]) reach(e *event, s S) {
	e.name = "reach"
	e.at = t.state(s)
	if t.Estimate != nil {
		e.estimate = amount{true, t.Estimate(s)}
	}
	t.apply(e)
}

// Settle notes that a state has left the queue.
func (t *Tracer[S]) Settle(s S) { t.apply(&event{name: "settle", at: t.state(s)}) }

// Goal makes a state a goal. Of those reached, the cheapest count.
func (t *Tracer[S]) Goal(s S) { t.apply(&event{name: "goal", at: t.state(s)}) }

// Fail says that there is no path.
func (t *Tracer[S]) Fail() { t.apply(&event{name: "fail"}) }

// Search begins a new search, with states of its own.
func (t *Tracer[S]) Search() { t.apply(&event{name: "search"}) }

// Tick notes that a moment has passed. Where there are ticks, they set the animation's pace.
func (t *Tracer[S]) Tick() { t.apply(&event{name: "tick"}) }

// Path gives the solver's own result, from start to goal, in place of the cheapest.
func (t *Tracer[S]) Path(states []S, total float64) {
	e := &event{name: "path", cost: amount{true, total}}
	for _, s := range states {
		e.states = append(e.states, t.state(s))
	}
	t.apply(e)
}

// Tile puts another character on the board, from now on.
func (t *Tracer[S]) Tile(at image.Point, char rune) {
	t.apply(&event{name: "tile", at: state{given: true, point: at}, char: string(char)})
}

// Mark puts a callout on a tile, from now on.
func (t *Tracer[S]) Mark(at image.Point, label string) {
	t.apply(&event{name: "mark", at: state{given: true, point: at}, label: label})
}

// Unmark removes a tile's callout.
func (t *Tracer[S]) Unmark(at image.Point) {
	t.apply(&event{name: "mark", at: state{given: true, point: at}, clear: true})
}

// Answer gives a headline figure, in place of any earlier one with its key.
func (t *Tracer[S]) Answer(key, label string, value float64) {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		t.err = cmp.Or(t.err, fmt.Errorf("the answer %q is %v", key, value))
	}
	t.apply(&event{name: "answer", key: key, label: label, value: strconv.FormatFloat(value, 'f', -1, 64)})
}

// AnswerText is Answer for a value that is not a number.
func (t *Tracer[S]) AnswerText(key, label, value string) {
	t.apply(&event{name: "answer", key: key, label: label, value: value, text: true})
}

// Solution ends the trace and returns what it recorded. Call it once.
func (t *Tracer[S]) Solution(ctx context.Context) (*solver.Solution, error) {
	if !t.ready() {
		return nil, t.err
	}
	t.err = errors.New("the trace has already ended")
	return t.builder.finish(ctx)
}

// ready starts the recording on its first call, and reports whether it has had no error.
func (t *Tracer[S]) ready() bool {
	if t.builder != nil || t.err != nil {
		return t.err == nil
	}
	if t.At == nil || len(t.Grid) == 0 {
		t.err = errors.New("a tracer needs Grid and At")
		return false
	}
	t.builder, t.err = newBuilder(t.header())
	t.states = map[S]state{}
	t.onTile = map[image.Point]int{}
	return t.err == nil
}

func (t *Tracer[S]) header() *header {
	h := &header{
		Version: newestVersion, Grid: t.Grid, Caption: t.Caption, Story: t.Story, Walk: t.Walk,
		Walls: new(cmp.Or(t.Walls, "#")), Water: t.Water, Glyphs: t.Glyphs,
	}
	if t.Levels != "" {
		h.Levels = &t.Levels
	}
	for _, k := range t.Kinds {
		h.Kinds = append(h.Kinds, kind{Chars: k.Chars, Label: k.Label, Cost: k.Cost})
	}
	return h
}

// state numbers the states on each tile from 0, and tags them so, which keeps the tags few.
func (t *Tracer[S]) state(s S) state {
	if !t.ready() {
		return state{}
	}
	known, ok := t.states[s]
	if ok {
		return known
	}
	at := t.At(s)
	known = state{given: true, point: at, tag: strconv.Itoa(t.onTile[at])}
	if t.Facing != nil {
		known.facing = t.Facing(s)
	}
	if known.facing > solver.West {
		t.err = fmt.Errorf("the state %v has no valid facing", s)
	}
	t.states[s] = known
	t.onTile[at]++
	return known
}

func (t *Tracer[S]) apply(e *event) {
	if !t.ready() {
		return
	}
	t.events++
	if err := t.builder.apply(context.Background(), e, t.events); err != nil {
		t.err = fmt.Errorf("event %d (%s): %w", t.events, e.name, err)
	}
}
