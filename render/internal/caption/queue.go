package caption

import (
	"cmp"
	"fmt"
	"slices"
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
	solver.Dijkstra: "the cheapest", solver.AStar: "the least cost + estimate", solver.BFS: "the oldest",
	solver.DFS: "the newest", solver.Greedy: "the least estimate", solver.Observed: "the next",
}

var offerWords = map[solver.Kind]struct{ verb, note string }{
	solver.Reach: {"adds", "new"}, solver.Improve: {"improves", "improved"}, solver.Tie: {"ties", "tie"},
}

// QueueSection tells the latest step in words, and lists the queue in its order. With no player it is the empty form.
func (c *Captions) QueueSection(p *replay.Player) Section {
	s := Section{
		Cards:   []Card{{Heading: "Before the first step", Value: "…", Inline: true}},
		Longest: "It adds 14,14 north and 14,14 south, and improves 14,14 west.",
		Heading: "Queue",
	}
	if p == nil || p.States.Step == solver.None {
		return s
	}
	step, queue := p.States.Step, p.States.Queue
	s.Cards[0] = Card{
		Heading: fmt.Sprintf("Step %s: settle %s", whole(p.Totals.Steps), picks[c.Solution.Order()]),
		Value:   Amount(c.Cost(step)), Detail: "at " + c.place(step, " facing "), Inline: true,
	}
	s.Text, s.Total = c.stepOutcome(step, p.States.Offers), queue.Len()
	s.Heading = "Queue: " + whole(s.Total) + " waiting"
	switch order := c.Solution.Order(); {
	case s.Total == 0:
		s.Heading = "Queue: empty"
	case order == solver.AStar:
		s.Heading += ", by cost + estimate"
	case order == solver.Greedy:
		s.Heading += ", by estimate"
	}
	for i, queued := range queue.First(MostQueued) {
		s.Rows = append(s.Rows, c.queueRow(i, queued, p.States))
	}
	return s
}

func (c *Captions) place(n solver.Node, joiner string) string {
	if facing := c.DAG.Facing(n); facing != solver.NoFacing {
		return position(c.DAG.Point(n)) + joiner + facingNames[facing]
	}
	return position(c.DAG.Point(n))
}

func (c *Captions) queueRow(i int, q frontier.Queued, states *replay.States) Row {
	cost, estimate, before := c.Scale.Float(q.Cost), c.Scale.Float(q.Estimate), c.Cost(states.Step)
	row, sum := Row{Letter: Letter(i), Value: ShortRange(cost), Place: c.place(q.Node, " ")}, ""
	if k := slices.IndexFunc(states.Offers, func(e solver.Event) bool { return e.Node == q.Node }); k >= 0 {
		row.ShortNote = offerWords[states.Offers[k].Kind].note
		sum = ShortRange(before) + " + " + ShortRange(max(cost-before, 0))
	}
	switch c.Solution.Order() {
	case solver.AStar:
		row.Value, sum = ShortRange(cost+estimate), ShortRange(cost)+" + "+ShortRange(estimate)
	case solver.Greedy:
		row.Value, sum = ShortRange(estimate), c.Terms.Cost+" "+ShortRange(cost)
	}
	row.Note = strings.TrimPrefix(row.ShortNote+": "+sum, ": ")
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
		return "That is the " + c.Terms.Goal + "."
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
