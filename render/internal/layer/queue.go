package layer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// picks says which state each order takes from the queue.
var picks = map[solver.Algorithm]string{
	solver.Dijkstra: "the cheapest", solver.AStar: "the lowest f", solver.BFS: "the oldest",
	solver.DFS: "the newest", solver.Greedy: "the lowest h", solver.Observed: "the next",
}

var changeWords = map[solver.EventKind]struct{ verb, label string }{
	solver.Reach: {"adds", "new"}, solver.Improve: {"improves", "cheaper"}, solver.Tie: {"ties", "tie"},
}

// queue tells each step in words beside the board, and lists the queue in its order.
func queue(spec *Spec) Layer {
	w := newQueueWords(spec)
	isNumbered := func(stage replay.Stage) bool { return begun(stage) && w.scene.Names().Numbered() }
	return Layer{
		Name: Queue, Track: replay.TrackQueue, Section: w.section, Alt: w.alt,
		Legend:          during(isNumbered, entry(nil, caption.StateNumbers)),
		ReplacesFigures: func(stage replay.Stage) bool { return stage.Searching() && w.scene.Story.HasResult() },
		Stage:           replay.Search, Lasts: readingTime, Stride: time.Second / 3,
	}
}

type queueWords struct {
	scene  *replay.Scene
	terms  solver.Terms
	verb   string
	extent func() replay.QueueExtent
}

func newQueueWords(spec *Spec) *queueWords {
	w := &queueWords{scene: spec.Scene, terms: spec.Captions.Terms, verb: spec.Captions.StepVerb()}
	w.extent = sync.OnceValue(func() replay.QueueExtent { return w.scene.MeasureQueue(spec.FirstStep, spec.LastStep) })
	return w
}

// QueueFigures returns the columns of the queue's table, and the function that spells a state's figures for all but the first.
func QueueFigures(spec *Spec) ([]Column, func(frontier.Queued) []string) {
	w := newQueueWords(spec)
	return w.columns(), w.figures
}

func (w *queueWords) section(p *replay.Player, rows int) Section {
	const inlineChars, leastAhead = 26, 2
	extent := w.extent()
	plaque := Plaque{Inline: 2*len(extent.Name)+len(w.price(extent.Dearest)) <= inlineChars+len("(0, 0)")}
	longest := "It adds " + extent.Name + " and " + extent.Name + ", and improves " + extent.Name + "."
	least := min(extent.Changes+leastAhead, MostRows) // a search may begin with thousands of starts
	s := Section{Longest: longest, Table: &Table{Columns: w.columns(), Total: extent.Length, Least: least}}
	switch {
	case p == nil:
	case p.Moment.Stage.Solved():
		plaque.Heading = "The search is over"
		plaque.Value = caption.Whole(p.Totals.Steps) + " " + w.verb
	case p.Moment.Stage == replay.Puzzle || p.States.Step == solver.None:
		plaque.Heading = "Before the first step"
		plaque.Value = "…"
	case w.scene.StepKind == solver.Reach:
		plaque.Heading = "Step " + caption.Whole(p.Totals.Steps) + ": reach"
		plaque.Value = w.scene.Names().Of(p.States.Step)
	default:
		settled, _ := p.States.Queue.Settled()
		plaque.Heading = "Step " + caption.Whole(p.Totals.Steps) + ": settle " + w.pick(p.States.Queue)
		plaque.Value = w.scene.Names().Of(settled.Node)
		plaque.Detail = w.price(settled)
		s.Text = w.outcome(settled.Node, p.States.Queue.Changes())
	}
	s.Plaques = []Plaque{plaque}
	switch {
	case w.scene.StepKind == solver.Reach:
		s.Table = nil
		s.Text = "This solver does not record its queue."
		s.Longest = s.Text
	case p != nil:
		w.fill(s.Table, p, rows)
	}
	return s
}

// pick says which state the latest step took. A traced solver may not have taken the one that its algorithm should.
func (w *queueWords) pick(queue *frontier.Frontier) string {
	if queue.KeepsRule() {
		return picks[w.scene.Solution.Order()]
	}
	settled, _ := queue.Settled()
	key, hasKey := queue.Key(settled)
	passedOver := func(state frontier.Queued) bool {
		isNew := slices.ContainsFunc(queue.Changes(), func(c frontier.Change) bool { return c.State.Node == state.Node })
		other, _ := queue.Key(state)
		return !isNew && other < key && !solver.Equal(w.scene.Scale.Float(other), w.scene.Scale.Float(key))
	}
	if !hasKey || slices.ContainsFunc(queue.First(len(queue.Changes())+1), passedOver) {
		return picks[solver.Observed]
	}
	return picks[w.scene.Solution.Order()]
}

// figures spells a state's cost and, if the queue's order needs them, its estimate and their sum.
func (w *queueWords) figures(state frontier.Queued) []string {
	scale := w.scene.Scale
	g := w.spell(state.Cost)
	h := w.spell(state.Estimate)
	f := w.spell(scale.Sum(state.Cost, state.Estimate))
	if w.scene.HidesCost(state.Node) {
		g, f = hiddenCost, hiddenCost
	}
	switch w.scene.Solution.Order() {
	case solver.AStar:
		return []string{g, h, f}
	case solver.Greedy:
		return []string{g, h}
	}
	return []string{g}
}

func (w *queueWords) spell(cost solver.Cost) string { return w.spellAmount(w.scene.Scale.Float(cost)) }

// spellAmount gives the costs of a list one precision.
func (w *queueWords) spellAmount(amount float64) string {
	if !w.scene.Fractional && !w.extent().Fractional || w.scene.PeakCost < 1 {
		return caption.Amount(amount)
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(amount, 'f', 2, 64), ".")
	return caption.Typeset(whole) + "." + fraction
}

func (w *queueWords) price(state frontier.Queued) string {
	figures := w.figures(state)
	switch w.scene.Solution.Order() {
	case solver.AStar:
		return "f = " + figures[0] + " + " + figures[1] + " = " + figures[2]
	case solver.Greedy:
		return "h = " + figures[1]
	}
	return w.terms.Cost + " " + figures[0]
}

func (w *queueWords) columns() []Column {
	titles := []string{w.terms.Cost}
	if w.scene.Solution.Order().NeedsEstimate() {
		titles = []string{"g", "h", "f"}
	}
	columns := []Column{{Title: "state", Widest: w.extent().Name}}
	for i, widest := range w.figures(w.extent().Dearest) {
		columns = append(columns, Column{Title: titles[i], Widest: widest})
	}
	columns[len(columns)-1].Key = true
	return columns
}

func (w *queueWords) fill(t *Table, p *replay.Player, rows int) {
	queue := p.States.Queue
	name := "Queue"
	if w.scene.Solution.Order() == solver.DFS {
		name = "Stack"
	}
	t.Total = queue.Len()
	switch {
	case t.Total == 0:
		t.Heading = name + ": empty"
	case p.Moment.Stage.Solved():
		t.Heading = name + ": " + caption.Whole(t.Total) + " left"
	default:
		t.Heading = name + ": " + caption.Whole(t.Total) + " waiting"
	}
	next := 0
	for _, listed := range p.Listed(rows) {
		row := Row{Cells: append([]string{w.scene.Names().Of(listed.State.Node)}, w.figures(listed.State)...), Skipped: listed.Rank - next}
		if listed.Changed {
			row.Change = changeWords[listed.Change].label
			row.Working = w.working(queue, listed.State)
		}
		t.Rows = append(t.Rows, row)
		next = listed.Rank + 1
	}
	if omitted := t.Total - len(t.Rows); omitted > 0 {
		t.Omitted = caption.Whole(omitted) + " not shown"
	}
}

// working is the settled state's cost plus the move's. Beside g, h and f, another sum would confuse.
func (w *queueWords) working(queue *frontier.Frontier, state frontier.Queued) string {
	settled, ok := queue.Settled()
	if !ok || w.scene.Solution.Order().NeedsEstimate() || w.scene.HidesCost(state.Node) || w.scene.HidesCost(settled.Node) {
		return ""
	}
	before := w.scene.Scale.Float(settled.Cost)
	move := w.scene.Scale.Float(state.Cost) - before
	if move < 0 {
		return ""
	}
	return w.spellAmount(before) + " + " + w.spellAmount(move)
}

// outcome says what a step added, improved or tied: by name, or by number if they are many.
func (w *queueWords) outcome(step solver.Node, changes []frontier.Change) string {
	const mostNamed = 3
	var phrases []string
	for _, kind := range []solver.EventKind{solver.Reach, solver.Improve, solver.Tie} {
		var names []string
		for _, change := range changes {
			if change.Kind == kind {
				names = append(names, w.scene.Names().Of(change.State.Node))
			}
		}
		if len(changes) > mostNamed && len(names) > 0 {
			names = []string{caption.Counted(len(names), "state")}
		}
		if len(names) > 0 {
			phrases = append(phrases, changeWords[kind].verb+" "+caption.List(names))
		}
	}
	if len(phrases) == 0 && w.scene.IsGoal(step) {
		return "It has reached the " + w.terms.Goal + "."
	}
	return "It " + cmp.Or(strings.Join(phrases, ", and "), "adds nothing") + "."
}

// alt reads a step aloud, with the head of the queue.
func (w *queueWords) alt(p *replay.Player) string {
	const mostRead = 4
	if !p.Moment.Stage.Searching() {
		return ""
	}
	s := w.section(p, MostRows)
	if s.Table == nil || s.Text == "" {
		return ""
	}
	plaque := s.Plaques[0]
	parts := []string{plaque.Heading + ", " + plaque.Value + ", " + plaque.Detail + ". " + s.Text + " " + s.Table.Heading}
	for _, row := range s.Table.Rows[:min(len(s.Table.Rows), mostRead)] {
		if row.Skipped > 0 {
			break
		}
		parts = append(parts, row.Cells[0]+" at "+row.Cells[len(row.Cells)-1])
	}
	return strings.Join(parts, "; ") + "."
}
