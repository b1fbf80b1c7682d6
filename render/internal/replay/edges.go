package replay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// predLists holds each node's predecessors so far, as a linked list through ways. Index 0 ends a list.
type predLists struct {
	latest []int32 // by node, the head of its list
	ways   []way
}

type way struct {
	from solver.Node
	rest int32
}

// TileEdges counts the edges that cross each side of a tile, and its states with several ways in.
type TileEdges struct {
	In, Out [8]int32
	Ties    int32
	Shade   uint8 // of the lowest cost that an edge has here
	shaded  bool
}

// Sides returns the directions in which edges come in, and go out.
func (t *TileEdges) Sides() (in, out compass.Set) {
	for d := range compass.Centre {
		in |= compass.Set(min(t.In[d], 1)) << d
		out |= compass.Set(min(t.Out[d], 1)) << d
	}
	return in, out
}

func (st *States) clearEdges() {
	for _, i := range st.crossed {
		st.Edges[i] = TileEdges{}
		st.field.change(int(i))
		st.field.changeNeighbours(int(i))
	}
	st.crossed = st.crossed[:0]
	st.JumpEdges = map[[2]image.Point]int{}
}

// offerEdge adds the edge by which an event comes to a state. An improvement first removes the state's other edges.
func (st *States) offerEdge(e solver.Event) {
	latest := &st.preds.latest[e.Node]
	wasTied := st.isTied(e.Node)
	for e.Kind == solver.Improve && *latest != 0 {
		dearer := st.preds.ways[*latest]
		st.countEdge(dearer.from, e, -1)
		*latest = dearer.rest
	}
	if e.From != solver.None {
		st.preds.ways = append(st.preds.ways, way{e.From, *latest})
		*latest = int32(len(st.preds.ways) - 1)
		st.countEdge(e.From, e, 1)
	}

	i := st.field.Index(st.scene.DAG.Point(e.Node))
	if i == Outside || st.isTied(e.Node) == wasTied {
		return
	}
	st.field.change(i)
	st.crossed = append(st.crossed, int32(i))
	if wasTied {
		st.Edges[i].Ties--
	} else {
		st.Edges[i].Ties++
	}
}

// Ways returns a state's predecessors so far, the first found first. It needs TrackEdges.
func (st *States) Ways(n solver.Node) (from []solver.Node) {
	for i := st.preds.latest[n]; i != 0; i = st.preds.ways[i].rest {
		from = append(from, st.preds.ways[i].from)
	}
	slices.Reverse(from)
	return from
}

func (st *States) isTied(n solver.Node) bool { return st.preds.ways[st.preds.latest[n]].rest != 0 }

// countEdge adds an edge to the tiles that it crosses, with a change of 1, or takes it off them, with -1.
func (st *States) countEdge(from solver.Node, e solver.Event, change int32) {
	dag := st.scene.DAG
	a, b := dag.Point(from), dag.Point(e.Node)
	if dag.IsJump(from, e.Node) || dag.Way(from, e.Node) != nil {
		ends := [2]image.Point{a, b}
		st.JumpEdges[ends] += int(change)
		if st.JumpEdges[ends] == 0 {
			delete(st.JumpEdges, ends)
		}
		return
	}
	st.field.cross(a, b, func(i int, d compass.Direction, leaving bool) {
		t := &st.Edges[i]
		st.field.change(i)
		if leaving {
			t.Out[d] += change
		} else {
			t.In[d] += change
		}
		cost := st.scene.Scale.Float(e.Cost)
		if i == st.field.Index(a) {
			cost = st.scene.Cost(from)
		}
		shade := st.scene.Shade(cost)
		if !t.shaded || shade < t.Shade {
			st.crossed = append(st.crossed, int32(i))
			t.Shade, t.shaded = shade, true
			st.field.changeNeighbours(i)
		}
	})
}
