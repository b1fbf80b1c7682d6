package caption

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// MostQueued is how many of the queue's states are listed and lettered.
const MostQueued = 8

// Letter names the ith state of the queue.
func Letter(i int) string { return string(rune('a' + i)) }

var facingNames = [...]string{solver.North: "north", solver.East: "east", solver.South: "south", solver.West: "west"}

// picks says which state each order takes from the queue.
var picks = map[solver.Algorithm]string{
	solver.Dijkstra: "the cheapest", solver.AStar: "the lowest sum", solver.BFS: "the oldest",
	solver.DFS: "the newest", solver.Greedy: "the least estimate", solver.Observed: "the next",
}

var offerWords = map[solver.Kind]struct{ verb, note string }{
	solver.Reach: {"adds", "new"}, solver.Improve: {"improves", "improved"}, solver.Tie: {"ties", "tie"},
}

// QueueSection tells the latest step in words, and lists the queue in its order. With no player it is the empty form.
func (c *Captions) QueueSection(p *replay.Player) Section {
	s := Section{
		Cards:   []Card{{Heading: "Before the first step", Value: "…", Inline: true}},
		Longest: c.keyInWords(c.PeakCost, c.PeakCost) + "It adds 14,14 north and 14,14 south, and improves 14,14 west.",
		Heading: "Queue",
	}
	if p == nil || p.States.Step == solver.None {
		return s
	}
	step, queue := p.States.Step, p.States.Queue
	s.Cards[0] = Card{
		Heading: fmt.Sprintf("Step %s: settle %s", whole(p.Totals.Steps), picks[c.Solution.Order()]),
		Detail:  "at " + c.place(step, " facing "), Inline: true,
	}
	estimate, _ := c.Solution.Estimate(step)
	s.Cards[0].Value, _ = c.key(c.Cost(step), c.Scale.Float(estimate))
	s.Text = c.keyInWords(c.Cost(step), c.Scale.Float(estimate)) + c.stepOutcome(step, p.States.Offers)
	s.Total = queue.Len()
	s.Heading = "Queue: " + whole(s.Total) + " waiting"
	switch order := c.Solution.Order(); {
	case s.Total == 0:
		s.Heading = "Queue: empty"
	case order == solver.AStar:
		s.Heading = "Queue: " + whole(s.Total) + ", by cost + estimate"
	case order == solver.Greedy:
		s.Heading = "Queue: " + whole(s.Total) + ", by estimate"
	}
	for i, queued := range queue.First(MostQueued) {
		row := c.queueRow(i, queued, p.States)
		if slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Place == row.Place }) {
			row.Place += " again" // in another state
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func (c *Captions) place(n solver.Node, joiner string) string {
	if facing := c.DAG.Facing(n); facing != solver.NoFacing {
		return position(c.DAG.Point(n)) + joiner + facingNames[facing]
	}
	return position(c.DAG.Point(n))
}

// key spells what the queue is sorted by and, if that is not the cost, how it comes about.
func (c *Captions) key(cost, estimate float64) (value, parts string) {
	switch c.Solution.Order() {
	case solver.AStar:
		return c.listed(cost + estimate), c.listed(cost) + " + " + c.listed(estimate)
	case solver.Greedy:
		return c.listed(estimate), c.Terms.Cost + " " + c.listed(cost)
	}
	return c.listed(cost), ""
}

// keyInWords opens a step's text, where the queue is not sorted by cost alone.
func (c *Captions) keyInWords(cost, estimate float64) string {
	if !c.Solution.Order().NeedsEstimate() {
		return ""
	}
	return sentence(c.Terms.Cost+" "+c.listed(cost)+", estimate "+c.listed(estimate)) + " "
}

// listed spells the costs of a list to one precision.
func (c *Captions) listed(cost float64) string {
	if !c.Fractional || c.PeakCost < 1 {
		return Amount(cost)
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(cost, 'f', 2, 64), ".")
	return typeset(whole) + "." + fraction
}

func (c *Captions) queueRow(i int, q frontier.Queued, states *replay.States) Row {
	cost, before := c.Scale.Float(q.Cost), c.Cost(states.Step)
	value, parts := c.key(cost, c.Scale.Float(q.Estimate))
	row := Row{Letter: Letter(i), Value: value, Place: c.place(q.Node, " ")}
	if k := slices.IndexFunc(states.Offers, func(e solver.Event) bool { return e.Node == q.Node }); k >= 0 {
		row.ShortNote = offerWords[states.Offers[k].Kind].note
		parts = cmp.Or(parts, c.listed(before)+" + "+c.listed(max(cost-before, 0)))
	}
	row.Note = strings.TrimPrefix(row.ShortNote+": "+parts, ": ")
	return row
}

// stepOutcome says what a step added, improved or tied: by name, or by number if they are many.
func (c *Captions) stepOutcome(step solver.Node, offers []solver.Event) string {
	const mostNamed = 3
	var phrases []string
	for _, kind := range []solver.Kind{solver.Reach, solver.Improve, solver.Tie} {
		var places []string
		for _, e := range offers {
			if e.Kind == kind {
				places = append(places, c.place(e.Node, " "))
			}
		}
		if len(offers) > mostNamed && len(places) > 0 {
			places = []string{counted(len(places), "state")}
		}
		if len(places) > 0 {
			phrases = append(phrases, offerWords[kind].verb+" "+list(places))
		}
	}
	if len(phrases) == 0 && c.isGoal(step) {
		return "It has reached the " + c.Terms.Goal + "."
	}
	return "It " + cmp.Or(strings.Join(phrases, ", and "), "adds nothing to the queue") + "."
}

func (c *Captions) isGoal(n solver.Node) bool {
	searches := c.DAG.Searches()
	i, _ := slices.BinarySearchFunc(searches, n, func(s solver.Summary, n solver.Node) int { return cmp.Compare(s.End-1, n) })
	_, found := slices.BinarySearch(searches[i].Goals, n)
	return found
}

// QueueAlt reads the queue's section aloud.
func (c *Captions) QueueAlt(p *replay.Player) string {
	const mostRead = 4
	s := c.QueueSection(p)
	if s.Text == "" {
		return ""
	}
	parts := []string{fmt.Sprintf("%s, %s %s. %s %s", s.Cards[0].Heading, s.Cards[0].Value, s.Cards[0].Detail, s.Text, s.Heading)}
	for _, row := range s.Rows[:min(len(s.Rows), mostRead)] {
		parts = append(parts, row.Value+" at "+row.Place)
	}
	return strings.Join(parts, "; ") + "."
}
