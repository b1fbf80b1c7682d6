package solver

import (
	"encoding/binary"
	"image"
	"iter"
)

// An EventKind says what happened in an [Event].
type EventKind uint8

// The kinds of event.
const (
	Begin   EventKind = iota // a new search starts
	Reach                    // a state is seen for the first time
	Improve                  // a cheaper way in replaces the others
	Tie                      // an equally cheap way in joins the others
	Settle                   // a state leaves the queue

	// These have no node, and may come before the first Begin. The nth event of
	// each kind is the nth item of its list in the [Solution].

	Change // a tile changes; see Solution.Changes
	Mark   // a callout appears or goes; see Solution.Marks
	Report // the solver gives an answer; see Solution.Reports

	Tick // a moment passes on a board that changes; it has no node
)

const kindBits = 4

func (k EventKind) isArrival() bool { return k == Reach || k == Improve || k == Tie }

// An Event is one step of a search. Only Reach, Improve and Tie have From and Cost.
type Event struct {
	Kind EventKind
	Node Node
	From Node
	Cost Cost
}

// A TileChange puts another tile on the board.
type TileChange struct {
	At   image.Point
	Tile byte
}

// A TileMark puts a callout on a tile, in place of any that it has, or clears it.
type TileMark struct {
	At    image.Point
	Label string
	Clear bool
}

// A Log holds a search's events in order, as varint deltas: a few bytes each.
type Log struct {
	full    [][]byte
	filling []byte
	last    Event
}

const (
	logChunkBytes = 32 << 10
	maxEventBytes = 3 * binary.MaxVarintLen64
)

func (l *Log) add(e Event) {
	if cap(l.filling)-len(l.filling) < maxEventBytes {
		l.full = append(l.full, l.filling)
		l.filling = make([]byte, 0, logChunkBytes)
	}
	b := binary.AppendVarint(l.filling, int64(e.Node-l.last.Node)<<kindBits|int64(e.Kind))
	if e.Kind.isArrival() {
		b = binary.AppendVarint(b, int64(e.From-l.last.Node))
		b = binary.AppendVarint(b, int64(e.Cost-l.last.Cost))
		l.last.Cost = e.Cost
	} else {
		// Arrivals mostly come from the last state settled, so deltas start there.
		l.last.Node = e.Node
	}
	l.filling = l.filling[:len(b)]
}

// Events yields every event in order.
func (l *Log) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		cursor := l.Cursor()
		for {
			e, ok := cursor.Next()
			if !ok || !yield(e) {
				return
			}
		}
	}
}

// A Cursor reads a log at its caller's pace. Any number may read one log at once.
type Cursor struct {
	log    *Log
	chunk  int
	unread []byte
	last   Event
}

// Cursor returns a cursor before the first event.
func (l *Log) Cursor() *Cursor { return &Cursor{log: l} }

// Next returns the next event, or false at the end of the log.
func (c *Cursor) Next() (Event, bool) {
	for ; len(c.unread) == 0; c.chunk++ {
		switch {
		case c.chunk < len(c.log.full):
			c.unread = c.log.full[c.chunk]
		case c.chunk == len(c.log.full):
			c.unread = c.log.filling
		default:
			return Event{}, false
		}
	}
	head := c.varint()
	e := Event{Kind: EventKind(head & (1<<kindBits - 1)), Node: c.last.Node + Node(head>>kindBits)}
	if e.Kind.isArrival() {
		e.From = c.last.Node + Node(c.varint())
		e.Cost = c.last.Cost + Cost(c.varint())
		c.last.Cost = e.Cost
	} else {
		c.last.Node = e.Node
	}
	return e, true
}

func (c *Cursor) varint() int64 {
	if b := c.unread[0]; b < 0x80 { // as most are
		c.unread = c.unread[1:]
		return int64(b>>1) ^ -int64(b&1)
	}
	v, n := binary.Varint(c.unread)
	c.unread = c.unread[n:]
	return v
}
