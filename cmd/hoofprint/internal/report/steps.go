package report

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// A Step is one row of an answer key. A row with no State opens a search, and queues its starts.
type Step struct {
	Step    int     `json:"step"`
	State   *State  `json:"state,omitempty"`
	Goal    bool    `json:"goal,omitempty"`
	Added   []State `json:"added,omitempty"`
	Lowered []State `json:"lowered,omitempty"`
	Tied    []State `json:"tied,omitempty"`
	Queue   []State `json:"queue"`
}

// A State is one that is settled or queued, with its costs at that step.
type State struct {
	At     [2]int `json:"at"`
	Detail string `json:"detail,omitempty"`
	G      number `json:"g,omitempty"`
	H      number `json:"h,omitempty"`
	F      number `json:"f,omitempty"`

	key number // what the queue sorts it by, if anything
}

// mostListed bounds the output, which grows as the number of steps times the queue's length.
const mostListed = 1_000_000

// Steps lists every step of a search that has its log, with the whole queue after it.
func Steps(s *solver.Solution) ([]Step, error) {
	if s.Settled() == 0 {
		return nil, errors.New("--steps lists the states as they are settled, and this search settles none")
	}
	listed := 0
	for step, queue := range frontier.Steps(s) {
		listed += 1 + len(queue.Changes()) + queue.Len()
		if listed > mostListed {
			return nil, fmt.Errorf("--steps lists at most 1,000,000 states, and the queues pass that at step %d of %d; "+
				"use a smaller board, or hoofprint trace for every event", step, s.Settled())
		}
	}
	goals := map[solver.Node]bool{}
	for _, search := range s.DAG.Searches() {
		for _, goal := range search.Goals {
			goals[goal] = true
		}
	}
	lister := stateLister{solution: s, names: frontier.NewNames(s)}
	var steps []Step
	for number, queue := range frontier.Steps(s) {
		step := lister.step(queue)
		step.Step = number
		settled, _ := queue.Settled()
		step.Goal = goals[settled.Node]
		steps = append(steps, step)
	}
	return steps, nil
}

type stateLister struct {
	solution *solver.Solution
	names    *frontier.Names
}

func (l stateLister) step(queue *frontier.Frontier) Step {
	step := Step{Queue: make([]State, 0, queue.Len())}
	if settled, ok := queue.Settled(); ok {
		step.State = new(l.state(queue, settled))
	}
	for _, change := range queue.Changes() {
		state := l.state(queue, change.State)
		switch change.Kind {
		case solver.Reach:
			step.Added = append(step.Added, state)
		case solver.Improve:
			step.Lowered = append(step.Lowered, state)
		default:
			step.Tied = append(step.Tied, state)
		}
	}
	for _, waiting := range queue.First(queue.Len()) {
		step.Queue = append(step.Queue, l.state(queue, waiting))
	}
	return step
}

func (l stateLister) state(queue *frontier.Frontier, q frontier.Queued) State {
	s := l.solution
	at := s.DAG.Point(q.Node)
	state := State{At: [2]int{at.X, at.Y}, Detail: l.names.Detail(q.Node)}
	if s.Unpriced {
		return state
	}
	state.G = costOf(s, q.Cost)
	if _, ok := s.Estimate(q.Node); ok {
		state.H = costOf(s, q.Estimate)
		state.F = costOf(s, s.Scale.Sum(q.Cost, q.Estimate))
	}
	if key, ok := queue.Key(q); ok {
		state.key = costOf(s, key)
	}
	return state
}

var queueHeadings = map[solver.Algorithm]string{
	solver.Dijkstra: "queue, with g",
	solver.AStar:    "queue, with f",
	solver.Greedy:   "queue, with h",
	solver.BFS:      "queue",
	solver.DFS:      "stack, top first",
	solver.Observed: "queue",
}

// StepsTable returns the steps as a Markdown table. It has columns for h and f only if there are estimates.
func StepsTable(steps []Step, order solver.Algorithm) string {
	estimated := slices.ContainsFunc(steps, func(step Step) bool { return step.State != nil && step.State.H != "" })
	var table strings.Builder
	row := func(cells ...string) {
		if !estimated {
			cells = slices.Delete(cells, 3, 5)
		}
		table.WriteString("| " + strings.Join(cells, " | ") + " |\n")
	}
	row("step", "settles", "g", "h", "f", "changes", queueHeadings[order])
	row("--:", "---", "--:", "--:", "--:", "---", "---")
	for _, step := range steps {
		queue := listStates(step.Queue)
		if step.State == nil {
			row("start", "", "", "", "", step.changes(), queue)
			continue
		}
		at := step.State
		row(strconv.Itoa(step.Step), at.name(), at.G.rounded(), at.H.rounded(), at.F.rounded(), step.changes(), queue)
	}
	return table.String()
}

func (step Step) changes() string {
	var phrases []string
	add := func(verb string, states []State) {
		if len(states) > 0 {
			phrases = append(phrases, verb+" "+listStates(states))
		}
	}
	if step.Goal {
		phrases = append(phrases, "goal")
	}
	add("adds", step.Added)
	add("lowers", step.Lowered)
	add("ties", step.Tied)
	return strings.Join(phrases, "; ")
}

func listStates(states []State) string {
	items := make([]string, len(states))
	for i, state := range states {
		items[i] = state.name()
		if state.key != "" {
			items[i] += ": " + state.key.rounded()
		}
	}
	return strings.Join(items, ", ")
}

func (s State) name() string {
	return strings.TrimSpace(fmt.Sprintf("(%d, %d) %s", s.At[0], s.At[1], s.Detail))
}

// rounded keeps three decimals, which is all that a cost has unless it holds a root.
func (n number) rounded() string {
	value, _ := strconv.ParseFloat(string(n), 64)
	if !strings.Contains(string(n), ".") || value < 0.001 {
		return string(n)
	}
	return strconv.FormatFloat(math.Round(value*1000)/1000, 'f', -1, 64)
}
