package stepper

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// mostEvents is the longest log that a page holds. It comes to about 4 MB.
const mostEvents = 1_000_000

// A history is a search's log, from which the script reads what was known of a tile at any step.
type history struct {
	// Width is the board's, by which a cell gives a position. Walls has the cells in view that are always walls.
	Width int    `json:"width"`
	Walls deltas `json:"walls"`

	// Cells and Details are by node. A detail is an index into DetailTexts.
	Cells       deltas   `json:"cells"`
	Details     []int    `json:"details"`
	DetailTexts []string `json:"detailTexts"`
	// Begins has the step at which each search comes into view, and Firsts its first node.
	Begins deltas `json:"begins"`
	Firsts deltas `json:"firsts"`

	// These are by event. Kinds has a letter for each: w for a new cheapest way in, t for a tie and s for a settle.
	Kinds string `json:"kinds"`
	Steps deltas `json:"steps"`
	Nodes deltas `json:"nodes"`
	// Froms is by move, which is a w or a t, and Prices by w.
	Froms  deltas `json:"froms"`
	Prices deltas `json:"prices"`
	// Courses is by move: an index into Ways, which has the cells of each distinct move that winds, or else straight or jump.
	Courses []int32  `json:"courses"`
	Ways    []deltas `json:"ways"`

	// These are by price: its figures as the queue's table spells them, and what the queue sorts it by, or nil if that is hidden.
	Figures [][]string `json:"figures"`
	Keys    []*float64 `json:"keys"`

	Words   tileWords `json:"words"`
	Reasons reasons   `json:"reasons"`

	waysBetween map[[2]int][]knownWay // by the cells of their ends
}

type knownWay struct {
	points []image.Point
	index  int32
}

// The courses that are no way.
const straight, jump = -1, -2

// tileWords describe a tile's states. The script fills in their braces.
type tileWords struct {
	Figures   []string `json:"figures"`
	Position  string   `json:"position"`
	Wall      string   `json:"wall"`
	Unreached string   `json:"unreached"`
	Waiting   string   `json:"waiting"`
	Settled   string   `json:"settled"`
	Abandoned string   `json:"abandoned"`
	From      string   `json:"from"`
	Start     string   `json:"start"`
}

// newHistories returns each panel's up to the last frame. It returns none if a panel has no search, or one that does not fit.
func newHistories(boards *page.Page, last frame) (histories []*history, fit bool) {
	for panel, stack := range boards.Stacks {
		if !stack.Spec.Scene.HasSearch() {
			return []*history{}, true
		}
		order := ruleOf(stack.Spec)
		h := newHistory(stack.Spec, order)
		if !h.addEvents(order, last.Panels[panel].Steps) {
			return []*history{}, false
		}
		h.addNodes(stack.Spec.Scene)
		h.addWalls(stack.Spec.Scene)
		histories = append(histories, h)
	}
	return histories, true
}

func newHistory(spec *layer.Spec, order rule) *history {
	h := &history{Width: spec.Scene.Board.Width, waysBetween: map[[2]int][]knownWay{}, Reasons: order.reasons()}
	h.Words = tileWords{
		Position: "({x}, {y})", Wall: "A wall.", Unreached: "No state here so far.",
		Waiting: "queued at step {step}", Settled: "settled at step {step}", Abandoned: "queued at step {step}, never settled",
		From: "from {states}", Start: "the " + spec.Captions.Terms.Start,
	}
	for _, c := range order.columns[1:] {
		h.Words.Figures = append(h.Words.Figures, c.Title)
	}
	if spec.Scene.StepKind == solver.Reach {
		h.Words.Waiting = "reached at step {step}"
		h.Words.Abandoned = h.Words.Waiting
	}
	if !hasWays(spec.Scene) {
		h.Words.Start = ""
	}
	return h
}

// addEvents reads the log up to a step, and reports whether that was within the limit.
func (h *history) addEvents(order rule, lastStep int) bool {
	if lastStep > mostEvents/2 { // each has a reach and a settle
		return false
	}
	scene, price := order.scene, h.pricer(order)
	var kinds []byte
	steps, knownAt := 0, 0
	for e := range scene.Solution.Log.Events() {
		switch {
		case e.Kind == scene.StepKind:
			steps++
			knownAt = steps
		case e.Kind == solver.Begin && steps > 0: // a later search is first seen with its first step
			knownAt = steps + 1
		}
		if knownAt > lastStep || len(kinds) > mostEvents {
			break
		}
		switch e.Kind {
		case solver.Begin:
			h.Firsts = append(h.Firsts, int32(scene.DAG.Searches()[len(h.Firsts)].First))
			h.Begins = append(h.Begins, int32(knownAt))
			continue
		case solver.Settle:
			kinds = append(kinds, 's')
		case solver.Tie:
			kinds = append(kinds, 't')
			h.addMove(scene, e)
		case solver.Reach, solver.Improve:
			kinds = append(kinds, 'w')
			h.addMove(scene, e)
			h.Prices = append(h.Prices, price(e))
		default:
			continue
		}
		h.Steps = append(h.Steps, int32(knownAt))
		h.Nodes = append(h.Nodes, int32(e.Node))
	}
	h.Kinds = string(kinds)
	return len(kinds) <= mostEvents
}

// pricer returns the function that numbers an event's cost and estimate, and spells each distinct pair once.
func (h *history) pricer(order rule) func(solver.Event) int32 {
	ids := map[frontier.Queued]int32{}
	return func(e solver.Event) int32 {
		price := frontier.Queued{Node: solver.None, Cost: e.Cost}
		if order.scene.HidesCost(e.Node) {
			price.Node = e.Node
		}
		price.Estimate, _ = order.scene.Solution.Estimate(e.Node)
		id, known := ids[price]
		if !known {
			id = int32(len(ids))
			ids[price] = id
			h.Figures = append(h.Figures, order.figures(price))
			h.Keys = append(h.Keys, order.keyOf(price))
		}
		return id
	}
}

// hasWays reports whether the page may say where states came from. In an exercise, the way back from the goal is the answer.
func hasWays(scene *replay.Scene) bool { return scene.HasEdges && !scene.HidesResult }

func (h *history) addMove(scene *replay.Scene, e solver.Event) {
	if !hasWays(scene) {
		e.From = solver.None
	}
	h.Froms = append(h.Froms, int32(e.From))
	h.Courses = append(h.Courses, h.course(scene, e.From, e.Node))
}

func (h *history) course(scene *replay.Scene, from, to solver.Node) int32 {
	if from == solver.None {
		return straight
	}
	way := scene.DAG.Way(from, to)
	switch {
	case way == nil && scene.DAG.IsJump(from, to):
		return jump
	case way == nil:
		return straight
	}
	ends := [2]int{scene.DAG.Cell(from), scene.DAG.Cell(to)}
	for _, known := range h.waysBetween[ends] {
		if slices.Equal(known.points, way) {
			return known.index
		}
	}
	var cells deltas
	for _, at := range way {
		cells = append(cells, int32(scene.Board.Cell(at)))
	}
	index := int32(len(h.Ways))
	h.Ways = append(h.Ways, cells)
	h.waysBetween[ends] = append(h.waysBetween[ends], knownWay{way, index})
	return index
}

func (h *history) addNodes(scene *replay.Scene) {
	ids := map[string]int{}
	for n := range solver.Node(slices.Max(append(deltas{-1}, h.Nodes...)) + 1) {
		detail := scene.Names().Detail(n)
		if _, known := ids[detail]; !known {
			ids[detail] = len(ids)
			h.DetailTexts = append(h.DetailTexts, detail)
		}
		h.Cells = append(h.Cells, int32(scene.DAG.Cell(n)))
		h.Details = append(h.Details, ids[detail])
	}
}

func (h *history) addWalls(scene *replay.Scene) {
	board, changes := scene.Board, map[image.Point]bool{}
	for _, change := range scene.Solution.Changes {
		changes[change.At] = true
	}
	for y := scene.View.Min.Y; y < scene.View.Max.Y; y++ {
		for x := scene.View.Min.X; x < scene.View.Max.X; x++ {
			at := image.Pt(x, y)
			if cell := board.Cell(at); board.IsWall(board.Tiles[cell]) && !changes[at] {
				h.Walls = append(h.Walls, int32(cell))
			}
		}
	}
}
