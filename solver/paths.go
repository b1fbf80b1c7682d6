package solver

import (
	"image"
	"iter"
	"slices"
)

// BestPaths yields the best paths one at a time, each as the positions from start
// to goal. A small maze can have 2^64 of them; each costs only its own length.
func (s *Solution) BestPaths() iter.Seq[[]image.Point] {
	return func(yield func([]image.Point) bool) {
		for _, search := range s.counted() {
			for _, goal := range search.Goals {
				if !s.DAG.pathsTo(goal, yield) {
					return
				}
			}
		}
	}
}

// A fork is a node on the path being built, with the predecessors yet to try.
type fork struct {
	node    Node
	untried predList
	more    bool
}

// pathsTo walks depth first on its own stack: a path may be millions of steps long.
func (d *DAG) pathsTo(goal Node, yield func([]image.Point) bool) bool {
	stack := []fork{{goal, d.node(goal).preds, true}}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if !top.more {
			stack = stack[:len(stack)-1]
			continue
		}
		var pred Node
		pred, top.untried, top.more = d.split(top.untried)
		if pred != None {
			stack = append(stack, fork{pred, d.node(pred).preds, true})
		} else if !yield(d.positions(stack)) {
			return false
		}
	}
	return true
}

func (d *DAG) positions(stack []fork) []image.Point {
	path, last := make([]image.Point, 0, len(stack)), None
	for _, f := range slices.Backward(stack) {
		path = slices.AppendSeq(path, d.Covered(last, f.node))
		last = f.node
	}
	return path
}

// BestTiles reports, for each tile of the board, whether it lies on a best path.
func (s *Solution) BestTiles() []bool { return slices.Clone(s.bestTiles()) }

func (s *Solution) bestTiles() []bool {
	return s.remembered().bestTiles.get(func() []bool {
		on := make([]bool, len(s.Board.Tiles))
		for _, search := range s.counted() {
			for _, n := range search.best {
				s.coverWaysInto(n, on)
			}
		}
		return on
	})
}

// coverWaysInto walks back from n only as far as each edge adds to those before it,
// since a node may end a hundred runs that overlap.
func (s *Solution) coverWaysInto(n Node, on []bool) {
	cell := s.DAG.Cell(n)
	on[cell] = true
	var walked [3][3]int32 // by heading
	for pred := range s.DAG.Preds(n) {
		if pred == None {
			continue
		}
		if way := s.DAG.Way(pred, n); way != nil {
			for _, p := range way {
				on[s.Board.Cell(p)] = true
			}
			continue
		}
		if apart := s.DAG.Cell(pred) - cell; apart == s.Board.Width || apart == -s.Board.Width {
			continue // the usual step needs no division to tell
		}
		back, _ := Heading(s.DAG.Point(n), s.DAG.Point(pred))
		done := &walked[back.Y+1][back.X+1]
		for steps := s.DAG.Steps(pred, n); int(*done) < steps; *done++ {
			on[cell+int(*done)*s.Board.Cell(back)] = true
		}
	}
}
