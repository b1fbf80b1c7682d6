package trace

import (
	"context"
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

// edgeLines remembers the line that made each edge of the DAG, so that an edge
// printed twice counts once, and a cycle can be pointed at.
type edgeLines struct {
	leading []leadingEdge // by node: the edge that set its cost
	ties    map[tiedEdge]int32
}

type leadingEdge struct {
	from solver.Node
	line int32
	// price is what the move cost when it was printed; from may have got cheaper since.
	price float64
	// implied marks a state that was settled before any reach. It counts as a start
	// only once something comes from it; until then, its first reach stands.
	implied bool
}

// A tiedEdge holds the line of the leading edge that it ties with, so that it is
// no longer found once a cheaper edge leads.
type tiedEdge struct {
	to, from    solver.Node
	leadingLine int32
}

func (e *edgeLines) replace(to, from solver.Node, price float64, line int) {
	if int(to) == len(e.leading) {
		e.leading = append(e.leading, leadingEdge{})
	}
	e.leading[to] = leadingEdge{from: from, line: int32(line), price: price}
}

// join adds a tied edge.
func (e *edgeLines) join(to, from solver.Node, line int) {
	e.ties[tiedEdge{to, from, e.leading[to].line}] = int32(line)
}

// line returns where an edge was printed, or 0 if there is no such edge.
func (e *edgeLines) line(to, from solver.Node) int32 {
	if e.leading[to].from == from {
		return e.leading[to].line
	}
	return e.ties[tiedEdge{to, from, e.leading[to].line}]
}

// checkAcyclic searches depth first through the predecessors of the nodes from first on.
func (e *edgeLines) checkAcyclic(ctx context.Context, dag *solver.DAG, first solver.Node) error {
	const unseen, onPath, cleared = 0, 1, 2
	status := make([]uint8, dag.Len()-int(first))
	var path, pending []solver.Node // in pending, None ends a path node's predecessors
	for root := range status {
		if root%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		pending = append(pending, first+solver.Node(root))
		for len(pending) > 0 {
			n := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			switch {
			case n == solver.None:
				status[path[len(path)-1]-first] = cleared
				path = path[:len(path)-1]
			case status[n-first] == onPath:
				return e.cycleError(dag, path[slices.Index(path, n):])
			case status[n-first] == unseen:
				status[n-first] = onPath
				path = append(path, n)
				pending = append(pending, solver.None)
				for pred := range dag.Preds(n) {
					if pred != solver.None {
						pending = append(pending, pred)
					}
				}
			}
		}
	}
	return nil
}

// cycleError blames the latest edge of a cycle, in which each node's predecessor follows it.
func (e *edgeLines) cycleError(dag *solver.DAG, cycle []solver.Node) error {
	latest, at := 0, image.Point{}
	for i, to := range cycle {
		if line := int(e.line(to, cycle[(i+1)%len(cycle)])); line > latest {
			latest, at = line, dag.Point(to)
		}
	}
	return reader.Errorf(latest, 1, "this reach closes a cycle: [%d,%d] would lie on its own best path", at.X, at.Y)
}

// closesCycle reports whether a free move would lead back to a state that it came
// from. Only other free moves can lie between, and the search for them has a limit.
func (b *builder) closesCycle(to, from solver.Node) bool {
	if to == from || b.edges.line(from, to) != 0 {
		return true
	}
	if !b.meter.usage[to].left {
		return false
	}
	seen, level := map[solver.Node]bool{from: true}, b.cost(from)
	for queue := []solver.Node{from}; len(queue) > 0; queue = queue[1:] {
		for pred := range b.dag.Preds(queue[0]) {
			b.meter.cycleSteps++
			if pred == to {
				return true
			}
			if pred != solver.None && !seen[pred] && solver.Equal(b.cost(pred), level) {
				seen[pred] = true
				queue = append(queue, pred)
			}
		}
	}
	return false
}
