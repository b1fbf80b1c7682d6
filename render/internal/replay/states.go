package replay

import (
	"cmp"
	"image"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// States follows the log event by event, for the layers that show what the search knows.
type States struct {
	// Slots are by tile, and then by [Scene.SlotOf]. They need TrackStates.
	Slots [][solver.West + 1]Slot
	// Queue needs TrackQueue.
	Queue *frontier.Frontier
	// Step is the state of the latest step.
	Step solver.Node
	// Edges are by tile, and JumpEdges counts those that enter no tile between their ends. They need TrackEdges.
	Edges     []TileEdges
	JumpEdges map[[2]image.Point]int

	scene   *Scene
	field   *Field
	cursor  *solver.Cursor
	next    solver.Event
	more    bool
	steps   int
	waiting []bool // by node
	// passing is by node: whether it is settled before the step that is being played to, and so need
	// never enter the Queue. It is nil for a trace, which may queue a settled state again.
	passing []bool
	touched []int32 // the tiles whose Slots this search has changed
	preds   predLists
	crossed []int32 // the tiles whose Edges may not be zero
}

// A Slot is the states of one tile that face one way, as the cheapest of them.
type Slot struct {
	Node    solver.Node
	Cost    solver.Cost
	Step    int32 // at which the first of them was settled, or 0
	Known   bool
	Settled bool
	Waiting int32 // how many of them are in the queue
}

// HasAxes reports whether a tile's states have no facings, and differ in the line along which they are entered.
func (s *Scene) HasAxes() bool { return !s.HasFacings && s.Names().ByAxis() }

// SlotOf returns which of its tile's slots a state has: that of its facing, or of its axis.
func (s *Scene) SlotOf(n solver.Node) solver.Facing {
	if s.HasAxes() {
		return s.Names().Axis(n)
	}
	return s.DAG.Facing(n)
}

func newStates(s *Scene, f *Field) *States {
	st := &States{scene: s, field: f, cursor: s.Solution.Log.Cursor(), Step: solver.None, waiting: make([]bool, s.DAG.Len())}
	if f.track&TrackStates != 0 {
		st.Slots = make([][solver.West + 1]Slot, len(f.Tiles))
	}
	if f.track&TrackQueue != 0 {
		st.Queue = frontier.New(s.Solution)
	}
	if st.Queue != nil && s.Solution.Problem != nil {
		st.passing = make([]bool, s.DAG.Len())
	}
	if f.track&TrackEdges != 0 {
		st.Edges = make([]TileEdges, len(f.Tiles))
		st.JumpEdges = map[[2]image.Point]int{}
		st.preds = predLists{latest: make([]int32, s.DAG.Len()), ways: make([]way, 1)}
	}
	st.next, st.more = st.cursor.Next()
	return st
}

// playTo plays on to a number of steps, and then up to the next, to show what the last one has queued.
func (st *States) playTo(steps int) {
	if st.passing != nil && st.steps < steps {
		for _, n := range st.scene.Order[st.steps : steps-1] {
			st.passing[n] = true
		}
	}
	for st.more && !st.field.interrupt.stopped() {
		e := st.next
		if st.steps == steps && (e.Kind == st.scene.StepKind || e.Kind == solver.Begin && steps > 0) {
			return
		}
		if st.Queue != nil && !st.passesUnseen(e, steps) {
			st.Queue.Apply(e)
		}
		switch e.Kind {
		case solver.Begin:
			st.begin()
		case solver.Reach, solver.Improve, solver.Tie:
			st.offer(e)
		}
		if e.Kind == st.scene.StepKind {
			st.settle(e.Node)
		}
		st.next, st.more = st.cursor.Next()
	}
}

// passesUnseen reports whether an event only queues a state that will have left before the last of some steps.
func (st *States) passesUnseen(e solver.Event, steps int) bool {
	queues := e.Kind == solver.Reach || e.Kind == solver.Improve || e.Kind == solver.Tie
	return queues && st.passing != nil && st.steps < steps && st.passing[e.Node]
}

// begin empties the queue. A search in a series also forgets the one before.
func (st *States) begin() {
	forget := st.scene.Story == solver.Series
	for _, i := range st.touched {
		for f := range st.Slots[i] {
			st.Slots[i][f].Waiting = 0
			if forget {
				st.Slots[i][f] = Slot{}
			}
		}
		st.field.change(int(i))
	}
	st.touched = st.touched[:0]
	if forget && st.Edges != nil {
		st.clearEdges()
	}
}

// slot returns where a node is shown, for changing, or nil.
func (st *States) slot(n solver.Node) *Slot {
	if st.Slots == nil {
		return nil
	}
	i := st.field.Index(st.scene.DAG.Point(n))
	if i == Outside {
		return nil
	}
	st.field.change(i)
	st.touched = append(st.touched, int32(i))
	return &st.Slots[i][st.scene.SlotOf(n)]
}

func (st *States) offer(e solver.Event) {
	if st.Edges != nil {
		st.offerEdge(e)
	}
	if e.Kind == solver.Tie || st.Slots == nil {
		return
	}
	if slot := st.slot(e.Node); slot != nil {
		if !slot.Known || slot.Node == e.Node || e.Cost < slot.Cost {
			slot.Node = e.Node
			slot.Cost = e.Cost
			slot.Known = true
			slot.Settled = false
		}
		if !st.waiting[e.Node] {
			slot.Waiting++
		}
	}
	st.waiting[e.Node] = true
}

func (st *States) settle(n solver.Node) {
	st.steps++
	if st.field.track&TrackSpills != 0 && st.Step != solver.None {
		st.slot(st.Step) // which is no longer the current state
	}
	st.Step = n
	if slot := st.slot(n); slot != nil {
		slot.Step = cmp.Or(slot.Step, int32(st.steps))
		slot.Settled = slot.Settled || slot.Cost == st.scene.DAG.Cost(n) || slot.Node == n
		if st.waiting[n] {
			slot.Waiting--
		}
	}
	st.waiting[n] = false
}
