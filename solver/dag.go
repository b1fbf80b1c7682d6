package solver

import (
	"image"
	"iter"
	"math/big"
)

// A Node is a state that one search reached. Nodes are numbered from 0 in the
// order of first sight, and on through every search of a [DAG].
type Node int32

// None is the predecessor of a start.
const None Node = -1

// A DAG holds each node's lowest cost, and every predecessor that gives that cost.
type DAG struct {
	width    int
	nodes    paged[node]
	len      int
	ties     paged[tie]
	tieCount int
	searches []Summary
}

// A Summary is what one search of a [DAG] found.
type Summary struct {
	First, End Node     // its nodes are First up to, but not including, End
	Goals      []Node   // the goals that tie for the lowest cost, in order
	Paths      *big.Int // how many best paths end on them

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
	settledBit packedPlace = 1 << 31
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

// Preds yields the best predecessors of n, latest first. For a start it yields [None].
func (d *DAG) Preds(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for list, more := d.node(n).preds, true; more; {
			var pred Node
			if pred, list, more = d.split(list); !yield(pred) {
				return
			}
		}
	}
}

func (d *DAG) node(n Node) *node { return d.nodes.at(int(n)) }

func (d *DAG) split(list predList) (first Node, rest predList, more bool) {
	if list >= predList(None) {
		return Node(list), 0, false
	}
	t := d.ties.at(int(-list) - 2)
	return t.pred, t.rest, true
}

func (d *DAG) prepend(pred Node, list predList) predList {
	*d.ties.touch(d.tieCount) = tie{pred, list}
	d.tieCount++
	return predList(-d.tieCount - 1)
}
