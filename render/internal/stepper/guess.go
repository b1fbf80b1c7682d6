package stepper

import (
	"cmp"
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// next is the answer to a guess: the state that the next step settles, and why.
type next struct {
	Node   solver.Node `json:"node"`
	Reason string      `json:"reason"`
}

// reasons say why a guess is wrong. The script picks one by what the tile holds, and fills in its braces.
type reasons struct {
	Wall      string `json:"wall"`
	Unreached string `json:"unreached"`
	Settled   string `json:"settled"`
	// These are for a waiting state: with a higher key than the next one's, with the same, and for any other case.
	Behind string `json:"behind"`
	Tied   string `json:"tied"`
	Later  string `json:"later"`
}

// A rule words how a search picks its next state.
type rule struct {
	scene   *replay.Scene
	queue   *frontier.Frontier // an empty one, to ask for keys
	columns []layer.Column
	figures func(frontier.Queued) []string
	// key names what the queue is sorted by, and is empty if that is age alone.
	key string
	// tie and age say which goes first: of equal keys, and where there are no keys.
	tie, age string
}

var tieRules = map[solver.Ties]string{
	solver.Oldest:  "the one that was queued first goes first",
	solver.Newest:  "the one that was queued last goes first",
	solver.Nearest: "the lowest estimate goes first, and then the oldest",
}

var ageRules = map[solver.Algorithm]string{
	solver.BFS: "the state that has waited longest goes first",
	solver.DFS: "the state that was added last goes first",
}

const ownOrder = "this solver goes by an order of its own"

func ruleOf(spec *layer.Spec) rule {
	solution := spec.Scene.Solution
	queue := frontier.New(solution)
	columns, figures := layer.QueueFigures(spec)
	r := rule{scene: spec.Scene, queue: queue, columns: columns, figures: figures, tie: ownOrder, age: ownOrder}
	if queue.KeepsRule() {
		r.tie = tieRules[cmp.Or(solution.Ties, solver.Oldest)]
		r.age = cmp.Or(ageRules[solution.Order()], ownOrder)
	}
	if order := solution.Order(); order == solver.Dijkstra || order.NeedsEstimate() {
		r.key = columns[len(columns)-1].Title
	}
	return r
}

// keyOf returns what the queue sorts a state by, or nil for the goal of an exercise. Even to compare that with another would give it away.
func (r rule) keyOf(state frontier.Queued) *float64 {
	if state.Node != solver.None && r.scene.HidesCost(state.Node) {
		return nil
	}
	key, _ := r.queue.Key(state)
	return new(r.scene.Scale.Float(key))
}

func (r rule) reasons() reasons {
	words := reasons{
		Wall:      "{tile} is a wall, so it is never queued.",
		Unreached: "Nothing waits on {tile}, and only a state that has been queued can be settled.",
		Settled:   "{state} has left the queue: it was settled at step {step}.",
		Later:     "{state} is waiting, but is not next: " + r.age + ".",
	}
	if r.key != "" && r.scene.HidesResult {
		words.Later = "{state} is waiting, but is not next."
	}
	if r.key != "" {
		words.Behind = "{state} waits with " + r.key + " {key}, but another state has " + r.key + " {lowest}, and the lowest goes first."
		words.Tied = "{state} does have the lowest " + r.key + ", {key}, but it loses the tie: " + r.tie + "."
	}
	return words
}

// next returns nil if there is nothing to guess.
func (r rule) next(p *replay.Player) *next {
	scene := r.scene
	if p.Totals.Steps >= len(scene.Order) || scene.StepKind != solver.Settle {
		return nil
	}
	node := scene.Order[p.Totals.Steps]
	if !scene.DAG.Point(node).In(scene.View) {
		return nil
	}
	name := scene.Names().Of(node)
	if front := p.States.Queue.First(2); len(front) > 0 && front[0].Node == node {
		return &next{node, name + r.whyFirst(front)}
	}
	if p.Moment.Stage == replay.Puzzle && slices.Equal(scene.Board.Starts, []image.Point{scene.DAG.Point(node)}) {
		return &next{node, "The search begins at " + name + "."}
	}
	return nil // nothing that the reader can see says where it goes next
}

// whyFirst ends a sentence about the first of the states at the front of the queue.
func (r rule) whyFirst(front []frontier.Queued) string {
	if len(front) == 1 {
		return " was the only state in the queue."
	}
	figures := r.figures(front[0])
	lowest := r.key + ", " + figures[len(figures)-1]
	key, otherKey := r.keyOf(front[0]), r.keyOf(front[1])
	switch {
	case r.key == "":
		return " was next: " + r.age + "."
	case key == nil:
		return " had the lowest " + r.key + "."
	case otherKey != nil && *otherKey == *key:
		return " tied for the lowest " + lowest + ", and " + r.tie + "."
	}
	return " had the lowest " + lowest + "."
}

func hasGuesses(frames []frame) bool {
	return slices.ContainsFunc(frames, func(f frame) bool {
		return slices.ContainsFunc(f.Panels, func(w panelWords) bool { return w.Next != nil })
	})
}
