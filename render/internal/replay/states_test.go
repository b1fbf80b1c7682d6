package replay_test

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

const everything = replay.TrackShapes | replay.TrackStates | replay.TrackEdges | replay.TrackQueue

type state struct {
	at     image.Point
	facing solver.Facing
}

// uneven is a seeded room in which each move has a price of its own, so that costs are often improved and tied.
func uneven(seed uint64) solver.Puzzle[state] {
	const side = 5
	board := solver.Board{Width: side, Height: side, Tiles: slices.Repeat([]byte("."), side*side)}
	return solver.Puzzle[state]{
		Board: board, Starts: []state{{facing: solver.East}},
		At: func(s state) image.Point { return s.at }, Facing: func(s state) solver.Facing { return s.facing },
		Goal: func(s state) bool { return s.at == image.Pt(side-1, side-1) },
		Moves: func(s state, move func(state, solver.Cost)) {
			rng := rand.New(rand.NewPCG(seed, uint64(8*board.Cell(s.at))+uint64(s.facing)))
			for turn := -1; turn <= 1; turn++ {
				if next := (state{s.at.Add(s.facing.Turn(turn).Step()), s.facing.Turn(turn)}); next.at.In(board.Bounds()) {
					move(next, solver.Cost(1+rng.IntN(4)))
				}
			}
		},
	}
}

// A model is Dijkstra's algorithm on a list that is sorted at every step.
type model struct {
	solver.Puzzle[state]
	queue []state
	costs map[state]solver.Cost
	preds map[state][]state
}

func (m *model) step() {
	from := m.queue[0]
	m.queue = m.queue[1:]
	if m.Goal(from) {
		return
	}
	m.Moves(from, func(to state, price solver.Cost) {
		switch known, seen := m.costs[to]; {
		case !seen || m.costs[from]+price < known:
			m.costs[to], m.preds[to] = m.costs[from]+price, []state{from}
			m.queue = append(slices.DeleteFunc(m.queue, func(s state) bool { return s == to }), to)
		case m.costs[from]+price == known:
			m.preds[to] = append(m.preds[to], from)
		}
	})
	slices.SortStableFunc(m.queue, func(a, b state) int { return cmp.Compare(m.costs[a], m.costs[b]) })
}

// checkTile compares what a tile would show with the model.
func (m *model) checkTile(t *testing.T, p *replay.Player, at image.Point) {
	t.Helper()
	var ways compass.Set
	var ties int32
	for facing, slot := range p.States.Slots[p.Field.Index(at)] {
		s := state{at, solver.Facing(facing)}
		cost, known := m.costs[s]
		if waiting := slices.Contains(m.queue, s); slot.Known != known || slot.Cost != cost || slot.Settled != (known && !waiting) || slot.Waiting > 0 != waiting {
			t.Fatalf("step %d: %v is %+v; want a cost of %d, waiting %v", p.Totals.Steps, s, slot, cost, waiting)
		}
		for _, pred := range m.preds[s] {
			ways |= compass.DirectionOf(pred.at.Sub(at)).Bit()
		}
		if len(m.preds[s]) > 1 {
			ties++
		}
	}
	edges := p.States.Edges[p.Field.Index(at)]
	if in, _ := edges.Sides(); in != ways || edges.Ties != ties {
		t.Fatalf("step %d: %v has the ways in %08b and %d ties; want %08b and %d", p.Totals.Steps, at, in, edges.Ties, ways, ties)
	}
}

func TestCostsEdgesAndTheQueueMatchAModelAtEveryStep(t *testing.T) {
	for seed := range uint64(25) {
		puzzle := uneven(seed)
		s := replay.NewScene(testscene.Must(puzzle.Solve(t.Context(), solver.Options{})), image.Rectangle{})
		p := replay.NewPlayer(t.Context(), s, replay.Options{Track: everything})
		m := &model{puzzle, puzzle.Starts, map[state]solver.Cost{puzzle.Starts[0]: 0}, map[state][]state{}}
		for step := 1; step <= len(s.Order); step++ {
			p.Advance(searching(step))
			m.step()
			var queue []state
			for _, queued := range p.States.Queue.First(p.States.Queue.Len()) {
				queue = append(queue, state{s.DAG.Point(queued.Node), s.DAG.Facing(queued.Node)})
			}
			if !slices.Equal(queue, m.queue) {
				t.Fatalf("seed %d, step %d: the queue is %v, want %v", seed, step, queue, m.queue)
			}
			for cell := range s.Board.Tiles {
				m.checkTile(t, p, s.Board.Point(cell))
			}
		}
	}
}

func TestATileHasACostForEachFacing(t *testing.T) {
	p := played(t, testscene.New("reindeer", puzzles.Rules{}), replay.Options{Track: everything}, answer)
	here, above := p.States.Slots[p.Field.Index(image.Pt(5, 7))], p.Field.Index(image.Pt(6, 7))
	if here[solver.North].Cost != 3010 || here[solver.East].Cost != 4010 || p.States.Slots[above][solver.East].Cost != 4011 || p.States.Edges[above].Ties != 1 {
		t.Errorf("5,7 has %+v, and leads to %+v", here, p.States.Slots[above])
	}
}
