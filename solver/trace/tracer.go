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
	"example.com/hoofprint.git/solver/trace/internal/build"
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

	builder *build.Builder
	states  map[S]build.State
	onTile  map[image.Point]int // how many states
	events  int
	err     error
}

// Start reaches a state at no cost.
func (t *Tracer[S]) Start(s S) { t.reach(&build.Event{Cost: build.Cost{Given: true}}, s) }

// Reach offers a way into a state, at a total cost from the start. A cheaper way
// replaces the others, an equal one joins them, and a more expensive one is ignored.
func (t *Tracer[S]) Reach(to, from S, total float64) {
	t.reach(&build.Event{From: t.state(from), Cost: build.Cost{Given: true, Value: total}}, to)
}

// Jump is Reach for a move that covers no tile between its ends.
func (t *Tracer[S]) Jump(to, from S, total float64) {
	t.reach(&build.Event{From: t.state(from), Cost: build.Cost{Given: true, Value: total}, Jump: true}, to)
}

func (t *Tracer[S]) reach(e *build.Event, s S) {
	if e.Name, e.At = "reach", t.state(s); t.Estimate != nil {
		e.Estimate = build.Cost{Given: true, Value: t.Estimate(s)}
	}
	t.apply(e)
}

// Settle notes that a state has left the queue.
func (t *Tracer[S]) Settle(s S) { t.apply(&build.Event{Name: "settle", At: t.state(s)}) }

// Goal makes a state a goal. Of those reached, the cheapest count.
func (t *Tracer[S]) Goal(s S) { t.apply(&build.Event{Name: "goal", At: t.state(s)}) }

// Fail says that there is no path.
func (t *Tracer[S]) Fail() { t.apply(&build.Event{Name: "fail"}) }

// Search begins a new search, with states of its own.
func (t *Tracer[S]) Search() { t.apply(&build.Event{Name: "search"}) }

// Path gives the solver's own result, from start to goal, in place of the cheapest.
func (t *Tracer[S]) Path(states []S, total float64) {
	e := &build.Event{Name: "path", Cost: build.Cost{Given: true, Value: total}}
	for _, s := range states {
		e.States = append(e.States, t.state(s))
	}
	t.apply(e)
}

// Tile puts another character on the board, from now on.
func (t *Tracer[S]) Tile(at image.Point, char rune) {
	t.apply(&build.Event{Name: "tile", At: build.State{Given: true, Point: at}, Char: string(char)})
}

// Mark puts a callout on a tile, from now on.
func (t *Tracer[S]) Mark(at image.Point, label string) {
	t.apply(&build.Event{Name: "mark", At: build.State{Given: true, Point: at}, Label: label})
}

// Unmark removes a tile's callout.
func (t *Tracer[S]) Unmark(at image.Point) {
	t.apply(&build.Event{Name: "mark", At: build.State{Given: true, Point: at}, Clear: true})
}

// Answer gives a headline figure, in place of any earlier one with its key.
func (t *Tracer[S]) Answer(key, label string, value float64) {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		t.err = cmp.Or(t.err, fmt.Errorf("the answer %q is %v", key, value))
	}
	t.apply(&build.Event{Name: "answer", Key: key, Label: label, Value: strconv.FormatFloat(value, 'f', -1, 64)})
}

// AnswerText is Answer for a value that is not a number.
func (t *Tracer[S]) AnswerText(key, label, value string) {
	t.apply(&build.Event{Name: "answer", Key: key, Label: label, Value: value, Text: true})
}

// Solution ends the trace and returns what it recorded. Call it once.
func (t *Tracer[S]) Solution(ctx context.Context) (*solver.Solution, error) {
	if !t.ready() {
		return nil, t.err
	}
	t.err = errors.New("the trace has already ended")
	return t.builder.Finish(ctx)
}

func (t *Tracer[S]) ready() bool {
	if t.builder != nil || t.err != nil {
		return t.err == nil
	}
	setup := build.Setup{
		Grid: t.Grid, Caption: t.Caption, Story: t.Story,
		Walls: new(cmp.Or(t.Walls, "#")), Water: t.Water, Glyphs: t.Glyphs,
	}
	if t.Levels != "" {
		setup.Levels = &t.Levels
	}
	if t.At == nil || len(t.Grid) == 0 {
		t.err = errors.New("a tracer needs Grid and At")
	} else {
		t.builder, t.err = build.New(setup)
	}
	t.states, t.onTile = map[S]build.State{}, map[image.Point]int{}
	return t.err == nil
}

// state tags each state by its turn on its tile, which keeps the tags few.
func (t *Tracer[S]) state(s S) build.State {
	if !t.ready() {
		return build.State{}
	}
	known, ok := t.states[s]
	if !ok {
		at := t.At(s)
		known = build.State{Given: true, Point: at, Tag: strconv.Itoa(t.onTile[at])}
		if t.Facing != nil {
			known.Facing = t.Facing(s)
		}
		if known.Facing > solver.West {
			t.err = fmt.Errorf("the state %v has no valid facing", s)
		}
		t.states[s] = known
		t.onTile[at]++
	}
	return known
}

func (t *Tracer[S]) apply(e *build.Event) {
	if !t.ready() {
		return
	}
	t.events++
	if err := t.builder.Apply(context.Background(), e, t.events); err != nil {
		t.err = fmt.Errorf("event %d (%s): %w", t.events, e.Name, err)
	}
}
