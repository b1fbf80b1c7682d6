package layer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// MostQueued is how many of the queue's states are listed and lettered.
const MostQueued = 8

// picks says which state each order takes from the queue.
var picks = map[solver.Algorithm]string{
	solver.Dijkstra: "the cheapest", solver.AStar: "the lowest sum", solver.BFS: "the oldest",
	solver.DFS: "the newest", solver.Greedy: "the least estimate", solver.Observed: "the next",
}

var offerWords = map[solver.Kind]struct{ verb, note string }{
	solver.Reach: {"adds", "new"}, solver.Improve: {"improves", "improved"}, solver.Tie: {"ties", "tie"},
}

// queue tells each step in words beside the board, and letters the states that it lists.
func queue(words *caption.Captions, holder letterHolder) Layer {
	w := queueWords{words.Scene, words.Terms}
	return Layer{
		Name: Queue, Track: replay.TrackQueue, Section: w.section, Alt: w.alt,
		Overlay:         func(b *canvas.Brush, f *Frame) func() { return paintLetters(b, f, holder) },
		ReplacesFigures: func(stage replay.Stage) bool { return stage.Searching() && w.scene.Story.HasResult() },
		Stage:           replay.Search, Lasts: readingTime, Stride: time.Second / 3,
	}
}

type queueWords struct {
	scene *replay.Scene
	terms solver.Terms
}

// section tells the latest step in words, and lists the queue in its order. With no player it is the empty form.
func (w queueWords) section(p *replay.Player) Section {
	s := Section{
		Cards:   []Card{{Heading: "Before the first step", Value: "…", Inline: true}},
		Longest: w.keyInWords(w.scene.PeakCost, w.scene.PeakCost) + "It adds 14,14 north and 14,14 south, and improves 14,14 west.",
		Heading: "Queue",
	}
	if p == nil || p.States.Step == solver.None {
		return s
	}
	step, queue := p.States.Step, p.States.Queue
	s.Cards[0] = Card{
		Heading: fmt.Sprintf("Step %s: settle %s", caption.Whole(p.Totals.Steps), picks[w.scene.Solution.Order()]),
		Detail:  "at " + w.place(step, " facing "), Inline: true,
	}
	estimate, _ := w.scene.Solution.Estimate(step)
	s.Cards[0].Value, _ = w.key(w.scene.Cost(step), w.scene.Scale.Float(estimate))
	s.Text = w.keyInWords(w.scene.Cost(step), w.scene.Scale.Float(estimate)) + w.stepOutcome(step, p.States.Offers)
	s.Total = queue.Len()
	s.Heading = "Queue: " + caption.Whole(s.Total) + " waiting"
	switch order := w.scene.Solution.Order(); {
	case s.Total == 0:
		s.Heading = "Queue: empty"
	case order == solver.AStar:
		s.Heading = "Queue: " + caption.Whole(s.Total) + ", by cost + estimate"
	case order == solver.Greedy:
		s.Heading = "Queue: " + caption.Whole(s.Total) + ", by estimate"
	}
	for i, queued := range queue.First(MostQueued) {
		row := w.queueRow(i, queued, p.States)
		if slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Place == row.Place }) {
			row.Place += " again" // in another state
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func (w queueWords) place(n solver.Node, joiner string) string {
	if facing := w.scene.DAG.Facing(n); facing != solver.NoFacing {
		return caption.Position(w.scene.DAG.Point(n)) + joiner + caption.FacingName(facing)
	}
	return caption.Position(w.scene.DAG.Point(n))
}

// key spells what the queue is sorted by and, if that is not the cost, how it comes about.
func (w queueWords) key(cost, estimate float64) (value, parts string) {
	switch w.scene.Solution.Order() {
	case solver.AStar:
		return w.listed(cost + estimate), w.listed(cost) + " + " + w.listed(estimate)
	case solver.Greedy:
		return w.listed(estimate), w.terms.Cost + " " + w.listed(cost)
	}
	return w.listed(cost), ""
}

// keyInWords opens a step's text, where the queue is not sorted by cost alone.
func (w queueWords) keyInWords(cost, estimate float64) string {
	if !w.scene.Solution.Order().NeedsEstimate() {
		return ""
	}
	return caption.Sentence(w.terms.Cost+" "+w.listed(cost)+", estimate "+w.listed(estimate)) + " "
}

// listed spells the costs of a list to one precision.
func (w queueWords) listed(cost float64) string {
	if !w.scene.Fractional || w.scene.PeakCost < 1 {
		return caption.Amount(cost)
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(cost, 'f', 2, 64), ".")
	return caption.Typeset(whole) + "." + fraction
}

func (w queueWords) queueRow(i int, q frontier.Queued, states *replay.States) Row {
	cost, before := w.scene.Scale.Float(q.Cost), w.scene.Cost(states.Step)
	value, parts := w.key(cost, w.scene.Scale.Float(q.Estimate))
	row := Row{Letter: letter(i), Value: value, Place: w.place(q.Node, " ")}
	if k := slices.IndexFunc(states.Offers, func(e solver.Event) bool { return e.Node == q.Node }); k >= 0 {
		row.ShortNote = offerWords[states.Offers[k].Kind].note
		parts = cmp.Or(parts, w.listed(before)+" + "+w.listed(max(cost-before, 0)))
	}
	row.Note = strings.TrimPrefix(row.ShortNote+": "+parts, ": ")
	return row
}

// stepOutcome says what a step added, improved or tied: by name, or by number if they are many.
func (w queueWords) stepOutcome(step solver.Node, offers []solver.Event) string {
	const mostNamed = 3
	var phrases []string
	for _, kind := range []solver.Kind{solver.Reach, solver.Improve, solver.Tie} {
		var places []string
		for _, e := range offers {
			if e.Kind == kind {
				places = append(places, w.place(e.Node, " "))
			}
		}
		if len(offers) > mostNamed && len(places) > 0 {
			places = []string{caption.Counted(len(places), "state")}
		}
		if len(places) > 0 {
			phrases = append(phrases, offerWords[kind].verb+" "+caption.List(places))
		}
	}
	if len(phrases) == 0 && w.isGoal(step) {
		return "It has reached the " + w.terms.Goal + "."
	}
	return "It " + cmp.Or(strings.Join(phrases, ", and "), "adds nothing to the queue") + "."
}

func (w queueWords) isGoal(n solver.Node) bool {
	searches := w.scene.DAG.Searches()
	i, _ := slices.BinarySearchFunc(searches, n, func(s solver.Summary, n solver.Node) int { return cmp.Compare(s.End-1, n) })
	_, found := slices.BinarySearch(searches[i].Goals, n)
	return found
}

// alt reads the queue's section aloud.
func (w queueWords) alt(p *replay.Player) string {
	const mostRead = 4
	s := w.section(p)
	if s.Text == "" {
		return ""
	}
	parts := []string{fmt.Sprintf("%s, %s %s. %s %s", s.Cards[0].Heading, s.Cards[0].Value, s.Cards[0].Detail, s.Text, s.Heading)}
	for _, row := range s.Rows[:min(len(s.Rows), mostRead)] {
		parts = append(parts, row.Value+" at "+row.Place)
	}
	return strings.Join(parts, "; ") + "."
}
