package diff_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver"
)

// This file holds solvers as people write them, which share no code with hoofprint's own.

type state struct {
	at     image.Point
	facing solver.Facing
	run    int
}

var facings = []solver.Facing{solver.North, solver.East, solver.South, solver.West}

// A model is one way to turn a puzzle into states and moves.
type model struct {
	name     string
	puzzle   string
	rules    []string // names and values, in turn
	moves    func(g ground, s state, move func(to state, cost float64))
	facing   solver.Facing // at the start
	leastRun int           // with which it may stop on the goal
}

var models = []model{
	{name: "turn and step", puzzle: "reindeer", moves: turnAndStep, facing: solver.East},
	{name: "turn on the spot", puzzle: "reindeer", moves: turnOnTheSpot(1000), facing: solver.East},
	{name: "free turns", puzzle: "reindeer", rules: []string{"turn-cost", "0"}, moves: turnOnTheSpot(0), facing: solver.East},
	{name: "maze", puzzle: "maze", moves: steps},
	{name: "slides", puzzle: "maze", moves: slides},
	{name: "weights", puzzle: "weights", moves: steps},
	{name: "map", puzzle: "map", moves: octile(false)},
	{name: "short runs", puzzle: "crucible", moves: wholeRuns(1, 3)},
	{name: "long runs", puzzle: "crucible", rules: ultra, moves: wholeRuns(4, 10)},
	{name: "short counter", puzzle: "crucible", moves: countedSteps(1, 3)},
	{name: "long counter", puzzle: "crucible", rules: ultra, moves: countedSteps(4, 10), leastRun: 4},
}

var ultra = []string{"min-run", "4", "max-run", "10"}

func modelNamed(name string) model {
	return models[slices.IndexFunc(models, func(m model) bool { return m.name == name })]
}

// ground is a board as a solver reads it, with any tiles that it gets wrong.
type ground struct {
	board   *solver.Board
	misread map[image.Point]float64 // the price of entering; +Inf for a wall
}

func (g ground) price(at image.Point) float64 {
	if !at.In(g.board.Bounds()) {
		return math.Inf(1)
	}
	if price, ok := g.misread[at]; ok {
		return price
	}
	tile := g.board.Tiles[g.board.Cell(at)]
	switch {
	case g.board.IsWall(tile) || tile == 'W':
		return math.Inf(1)
	case tile >= '0' && tile <= '9':
		return float64(tile - '0')
	}
	return 1
}

func (g ground) isOpen(at image.Point) bool { return !math.IsInf(g.price(at), 1) }

func steps(g ground, s state, move func(state, float64)) {
	for _, way := range facings {
		to := s.at.Add(way.Step())
		move(state{at: to}, g.price(to))
	}
}

// slides stop only where the corridor has a side opening, ends or holds the goal.
func slides(g ground, s state, move func(state, float64)) {
	for _, way := range facings {
		cost := 0.0
		for to := s.at.Add(way.Step()); g.isOpen(to); to = to.Add(way.Step()) {
			cost += g.price(to)
			if g.isOpen(to.Add(way.Turn(1).Step())) || g.isOpen(to.Add(way.Turn(-1).Step())) || to == g.board.Goals[0] {
				move(state{at: to}, cost)
				break
			}
		}
	}
}

func turnAndStep(g ground, s state, move func(state, float64)) {
	for quarters, turns := range []float64{0, 1, 2, 1} {
		way := s.facing.Turn(quarters)
		to := s.at.Add(way.Step())
		move(state{at: to, facing: way}, g.price(to)+1000*turns)
	}
}

func turnOnTheSpot(price float64) func(ground, state, func(state, float64)) {
	return func(g ground, s state, move func(state, float64)) {
		ahead := s.at.Add(s.facing.Step())
		move(state{at: ahead, facing: s.facing}, g.price(ahead))
		move(state{at: s.at, facing: s.facing.Turn(1)}, price)
		move(state{at: s.at, facing: s.facing.Turn(-1)}, price)
	}
}

func octile(cutsCorners bool) func(ground, state, func(state, float64)) {
	return func(g ground, s state, move func(state, float64)) {
		steps(g, s, move)
		for _, way := range facings {
			a, b := s.at.Add(way.Step()), s.at.Add(way.Turn(1).Step())
			corner := a.Add(b).Sub(s.at)
			if cutsCorners || g.isOpen(a) && g.isOpen(b) {
				move(state{at: corner}, math.Sqrt2*g.price(corner))
			}
		}
	}
}

func wholeRuns(least, most int) func(ground, state, func(state, float64)) {
	return func(g ground, s state, move func(state, float64)) {
		for _, way := range facings {
			if s.facing != solver.NoFacing && (way == s.facing || way == s.facing.Turn(2)) {
				continue
			}
			cost := 0.0
			for run := 1; run <= most; run++ {
				to := s.at.Add(way.Step().Mul(run))
				cost += g.price(to)
				if run >= least {
					move(state{at: to, facing: way}, cost)
				}
			}
		}
	}
}

func countedSteps(least, most int) func(ground, state, func(state, float64)) {
	return func(g ground, s state, move func(state, float64)) {
		for _, way := range facings {
			to := s.at.Add(way.Step())
			switch {
			case way == s.facing && s.run < most:
				move(state{to, way, s.run + 1}, g.price(to))
			case s.run == 0 || s.run >= least && way != s.facing && way != s.facing.Turn(2):
				move(state{to, way, 1}, g.price(to))
			}
		}
	}
}

// A style is how a solver runs its queue, and what it prints.
type style struct {
	name                string
	prints              printing
	stops               stopping
	aStar               bool
	ownPath, marksTiles bool
}

type printing int

const (
	everyMove printing = iota
	improvements
	onLeaving // lazy deletion, with each move printed as it leaves the queue
	settlesOnly
	nothing
)

type stopping int

const (
	afterTies stopping = iota
	atFirstGoal
	never
)

var styles = []style{
	{name: "keeps ties"},
	{name: "floods", stops: never},
	{name: "stops early", stops: atFirstGoal},
	{name: "no ties", prints: improvements, stops: atFirstGoal},
	{name: "lazy deletion", prints: onLeaving, stops: atFirstGoal},
	{name: "A*", aStar: true, stops: atFirstGoal},
	{name: "settles only", prints: settlesOnly, stops: atFirstGoal},
	{name: "own path", ownPath: true, stops: atFirstGoal},
	{name: "own path alone", prints: nothing, ownPath: true, stops: atFirstGoal},
}

// A traceText is a trace being printed.
type traceText struct{ lines []string }

func newTraceText(board *solver.Board) *traceText {
	var rows []string
	for row := range slices.Chunk(board.Tiles, board.Width) {
		rows = append(rows, strconv.Quote(string(row)))
	}
	t := new(traceText)
	t.printf(`{"hoofprint":2,"grid":[%s],"walls":%q}`, strings.Join(rows, ","), board.Walls)
	return t
}

func (t *traceText) printf(format string, args ...any) {
	t.lines = append(t.lines, fmt.Sprintf(format, args...))
}

func (t *traceText) reach(to, from state, cost float64) {
	t.printf(`{"event":"reach","at":%v,"from":%v,"cost":%v}`, to, from, cost)
}

func (t *traceText) read(tb testing.TB) *solver.Solution {
	tb.Helper()
	return readTrace(tb, strings.Join(t.lines, "\n"))
}

func (s state) String() string {
	if s.facing == solver.NoFacing {
		return fmt.Sprintf("[%d,%d]", s.at.X, s.at.Y)
	}
	return fmt.Sprintf(`[%d,%d,"%v/%d"]`, s.at.X, s.at.Y, s.facing, s.run)
}

type entry struct {
	to, from  state
	cost, key float64
}

// solve runs a model in some style, and returns its trace.
func solve(g ground, m model, st style) *traceText {
	t := newTraceText(g.board)
	start, goal := state{at: g.board.Starts[0], facing: m.facing}, g.board.Goals[0]
	costs := map[state]float64{start: 0}
	parents := map[state]state{}
	visited := map[state]bool{}
	best := math.Inf(1)
	for queue := []entry{{to: start, from: start}}; len(queue) > 0; {
		e := queue[0]
		queue = queue[1:]
		if e.key > best+1e-9 && st.stops != never {
			break
		}
		if st.prints == onLeaving && e.to != start {
			t.reach(e.to, e.from, e.cost)
		}
		mark := st.mark(e.to)
		if visited[mark] {
			continue
		}
		visited[mark] = true
		parents[e.to] = e.from
		if st.prints != nothing {
			t.printf(`{"event":"settle","at":%v,"cost":%v}`, e.to, e.cost)
		}
		if e.to.at == goal && e.to.run >= m.leastRun {
			best = min(best, e.cost)
			st.printGoal(t, e, parents)
			if st.stops == atFirstGoal {
				break
			}
		}
		m.moves(g, e.to, func(to state, price float64) {
			if math.IsInf(price, 1) {
				return
			}
			next := entry{to, e.to, e.cost + price, e.cost + price}
			known, seen := costs[to]
			improves := !seen || next.cost < known-1e-9
			if st.prints == everyMove || st.prints == improvements && improves {
				t.reach(to, e.to, next.cost)
			}
			if improves {
				costs[to] = next.cost
			}
			next.key += st.estimate(goal.Sub(to.at))
			if improves || st.prints == onLeaving {
				i := sort.Search(len(queue), func(i int) bool { return queue[i].key > next.key })
				queue = slices.Insert(queue, i, next)
			}
		})
	}
	if math.IsInf(best, 1) {
		t.printf(`{"event":"fail"}`)
	}
	return t
}

// mark is what the solver notes as visited.
func (st style) mark(s state) state {
	if st.marksTiles {
		return state{at: s.at}
	}
	return s
}

func (st style) estimate(d image.Point) float64 {
	if !st.aStar {
		return 0
	}
	return float64(max(d.X, -d.X, d.Y, -d.Y))
}

func (st style) printGoal(t *traceText, e entry, parents map[state]state) {
	if !st.ownPath {
		t.printf(`{"event":"goal","at":%v}`, e.to)
		return
	}
	states := []string{e.to.String()}
	for s := e.to; parents[s] != s; s = parents[s] {
		states = append(states, parents[s].String())
	}
	slices.Reverse(states)
	t.printf(`{"event":"path","states":[%s],"cost":%v}`, strings.Join(states, ","), e.cost)
}

// climb searches from each trailhead, depth first. With revisits it walks every trail, as a rating needs.
func climb(board *solver.Board, revisits bool, allows func(from, to image.Point, rise int) bool) *traceText {
	t := newTraceText(board)
	height := func(at image.Point) int { return int(board.Tiles[board.Cell(at)]) - '0' }
	var visited map[image.Point]bool
	var visit func(at image.Point, cost float64)
	visit = func(at image.Point, cost float64) {
		visited[at] = true
		t.printf(`{"event":"settle","at":%v}`, state{at: at})
		if height(at) == 9 {
			t.printf(`{"event":"goal","at":%v}`, state{at: at})
		}
		for _, way := range facings {
			to := at.Add(way.Step())
			if to.In(board.Bounds()) && allows(at, to, height(to)-height(at)) && (revisits || !visited[to]) {
				t.reach(state{at: to}, state{at: at}, cost+1)
				visit(to, cost+1)
			}
		}
	}
	for cell, tile := range board.Tiles {
		if tile == '0' {
			t.printf(`{"event":"search"}`)
			t.printf(`{"event":"reach","at":%v,"cost":0}`, state{at: board.Point(cell)})
			visited = map[image.Point]bool{}
			visit(board.Point(cell), 0)
		}
	}
	return t
}
