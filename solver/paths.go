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
		for _, search := range s.DAG.searches {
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
	path := append(make([]image.Point, 0, len(stack)), d.Point(stack[len(stack)-1].node))
	for _, f := range slices.Backward(stack) {
		path = slices.AppendSeq(path, Covered(path[len(path)-1], d.Point(f.node)))
	}
	return path
}

// BestTiles reports, for each tile of the board, whether it lies on a best path.
func (s *Solution) BestTiles() []bool {
	on := make([]bool, len(s.Board.Tiles))
	for _, search := range s.DAG.searches {
		for _, n := range search.best {
			on[s.DAG.Cell(n)] = true
			for pred := range s.DAG.Preds(n) {
				if pred == None {
					continue
				}
				for p := range Covered(s.DAG.Point(pred), s.DAG.Point(n)) {
					on[s.Board.Cell(p)] = true
				}
			}
		}
	}
	return on
}
