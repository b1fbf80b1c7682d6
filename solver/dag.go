package solver

import (
	"image"
	"iter"
	"math/big"
	"slices"

	"example.com/hoofprint.git/solver/internal/paged"
)

// A Node is a state that one search reached. Nodes are numbered from 0 in the
// order of first sight, and on through every search of a [DAG].
type Node int32

// None is the predecessor of a start.
const None Node = -1

// A DAG holds each node's lowest cost, and every predecessor that gives that cost.
type DAG struct {
	width    int
	nodes    paged.Array[node]
	len      int
	ties     paged.Array[tie]
	tieCount int
	jumps    map[[2]Node]bool // the edges, from and to, that were declared jumps
	ways     map[[2]Node][]image.Point
	searches []Summary
}

// A Summary is what one search of a [DAG] found.
type Summary struct {
	First, End Node     // its nodes are First up to, but not including, End
	Goals      []Node   // the goals that tie for the lowest cost, in order
	Paths      *big.Int // how many best paths end on them

	// Given is how many of its last nodes are the path that the solver itself gave,
	// start first. They have no events in the log, and the last is the only goal.
	Given int

	best []Node // the nodes on those paths, each before its predecessors
}

type node struct {
	cost  Cost
	place packedPlace
	preds predList
}

// A predList is one predecessor, or below None, an index into DAG.ties. Most
// nodes have one, and then the list takes no room of its own.
type predList int32

type tie struct {
	pred Node
	rest predList
}

// A packedPlace holds the cell, the facing and whether the node is settled.
type packedPlace uint32

const (
	cellBits               = 24
	facingMask             = 7
	settledBit packedPlace = 1 << 31 // cleared when the node is improved
	visitedBit packedPlace = 1 << 30 // set once it has ever been settled
)

// Len returns the number of nodes.
func (d *DAG) Len() int { return d.len }

// Searches returns a summary of each search, in order. The caller must not change them.
func (d *DAG) Searches() []Summary { return d.searches }

// Cost returns the lowest cost found for n.
func (d *DAG) Cost(n Node) Cost { return d.node(n).cost }

// Cell returns the index of n's tile.
func (d *DAG) Cell(n Node) int { return int(d.node(n).place & (1<<cellBits - 1)) }

// Point returns the position of n's tile.
func (d *DAG) Point(n Node) image.Point {
	cell, width := uint32(d.Cell(n)), uint32(d.width)
	return image.Pt(int(cell%width), int(cell/width))
}

// Facing returns the way that n looks.
func (d *DAG) Facing(n Node) Facing { return Facing(d.node(n).place >> cellBits & facingMask) }

// Settled reports whether n ever left the queue.
func (d *DAG) Settled(n Node) bool { return d.node(n).place&visitedBit != 0 }

// Preds yields the best predecessors of n, latest first. For a start it yields [None].
func (d *DAG) Preds(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for list, more := d.node(n).preds, true; more; {
			var pred Node
			pred, list, more = d.split(list)
			if !yield(pred) {
				return
			}
		}
	}
}

// IsJump reports whether an edge covers no tile between its ends: it was declared
// so, or has no [DAG.Way] and lies along no row, column or diagonal.
// The edge into a start is no jump.
func (d *DAG) IsJump(from, to Node) bool {
	if from == None || d.Cell(from) == d.Cell(to) || d.Way(from, to) != nil {
		return false
	}
	_, straight := Heading(d.Point(from), d.Point(to))
	return !straight || d.IsDeclaredJump(from, to)
}

// IsDeclaredJump reports whether the problem or the trace called an edge a jump.
func (d *DAG) IsDeclaredJump(from, to Node) bool { return d.jumps != nil && d.jumps[[2]Node{from, to}] }

// Way returns the positions that a winding edge enters, and nil for any other edge.
// The caller must not change them.
func (d *DAG) Way(from, to Node) []image.Point {
	if d.ways == nil {
		return nil
	}
	return d.ways[[2]Node{from, to}]
}

// HasWays reports whether any edge has a [DAG.Way].
func (d *DAG) HasWays() bool { return d.ways != nil }

// Covered yields the positions that an edge enters, in order: only its end for a
// jump or the edge into a start, and none for a turn in place.
func (d *DAG) Covered(from, to Node) iter.Seq[image.Point] {
	// Returning one function, and not a choice of two, lets a caller's loop be inlined.
	return func(yield func(image.Point) bool) {
		if way := d.Way(from, to); way != nil {
			slices.Values(way)(yield)
		} else {
			Covered(d.origin(from, to), d.Point(to))(yield)
		}
	}
}

// Steps returns how many positions [DAG.Covered] yields.
func (d *DAG) Steps(from, to Node) int {
	if way := d.Way(from, to); way != nil {
		return len(way)
	}
	return Steps(d.origin(from, to), d.Point(to))
}

// origin is where an edge would begin if it were walked: for a jump, one step from its end.
func (d *DAG) origin(from, to Node) image.Point {
	if from == None || d.IsDeclaredJump(from, to) && d.Cell(from) != d.Cell(to) {
		return d.Point(to).Add(West.Step())
	}
	return d.Point(from)
}

// Starts returns where a search's best paths begin or, if it has none, where the search does.
func (d *DAG) Starts(s Summary) []image.Point {
	var cells []int
	hasEdges := false
	for _, n := range s.best {
		if d.FirstPred(n) == None {
			cells = append(cells, d.Cell(n))
		} else {
			hasEdges = true
		}
	}
	if !hasEdges && s.Given == 0 {
		// A log of settles alone holds nothing but starts, so only the first and its equals count.
		cells = cells[:0]
		for n := s.First; n < s.End; n++ {
			if d.FirstPred(n) == None && d.Cost(n) == d.Cost(s.First) {
				cells = append(cells, d.Cell(n))
			}
		}
	}
	slices.Sort(cells)
	var starts []image.Point
	for _, cell := range slices.Compact(cells) {
		starts = append(starts, image.Pt(cell%d.width, cell/d.width))
	}
	return starts
}

// Edges yields the edges into the nodes from first up to end, but for those into a start.
func (d *DAG) Edges(first, end Node) iter.Seq2[Node, Node] {
	return func(yield func(from, to Node) bool) {
		for n := first; n < end; n++ {
			for pred := range d.Preds(n) {
				if pred != None && !yield(pred, n) {
					return
				}
			}
		}
	}
}

// FirstPred returns the predecessor on the first of the best paths to n, or [None] for a start.
func (d *DAG) FirstPred(n Node) Node {
	pred, _, _ := d.split(d.node(n).preds)
	return pred
}

func (d *DAG) node(n Node) *node { return d.nodes.At(int(n)) }

func (d *DAG) split(list predList) (first Node, rest predList, more bool) {
	if list >= predList(None) {
		return Node(list), 0, false
	}
	t := d.ties.At(int(-list) - 2)
	return t.pred, t.rest, true
}

func (d *DAG) prepend(pred Node, list predList) predList {
	*d.ties.Touch(d.tieCount) = tie{pred, list}
	d.tieCount++
	return predList(-d.tieCount - 1)
}
