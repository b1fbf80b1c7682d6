package stepper_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"image"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

// A story is what the script would read from a page.
type story struct {
	Frames []struct {
		Address, Label string
		Panels         []struct {
			Figures []struct{ Value, Label string }
			Cards   []struct{ Heading, Detail string }
			Next    *struct{ Reason string }
		}
	}
	Opening int
	Film    struct {
		BlockEnds []int
		Reels     []struct {
			Columns, Rows, Slots, Blocks, Ends []int
			Board                              struct{ X, Y, Width, Height int }
		}
	}
	html   string
	json   string
	pixels []byte
}

func write(t *testing.T, picture *render.Picture) *story {
	t.Helper()
	var page bytes.Buffer
	if _, err := picture.HTML(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	unpack := func(id string) []byte {
		var packed []byte
		text := regexp.MustCompile(`id="` + id + `" type="application/json">([^<]*)`).FindSubmatch(page.Bytes())[1]
		if err := json.Unmarshal(text, &packed); err != nil {
			t.Fatal(err)
		}
		return testscene.Must(io.ReadAll(testscene.Must(gzip.NewReader(bytes.NewReader(packed)))))
	}
	s := &story{html: page.String(), json: string(unpack("story")), pixels: unpack("blocks")}
	if err := json.Unmarshal([]byte(s.json), s); err != nil {
		t.Fatal(err)
	}
	return s
}

func sums(deltas []int) []int {
	values := slices.Clone(deltas)
	for i := 1; i < len(values); i++ {
		values[i] += values[i-1]
	}
	return values
}

// board returns the rows of a panel's board in one frame.
func (s *story) board(panel, frame int) (rows [][]byte) {
	r := s.Film.Reels[panel]
	starts, across := append([]int{0}, sums(s.Film.BlockEnds)...), len(r.Columns)-1
	m := image.NewPaletted(image.Rect(r.Columns[0], r.Rows[0], r.Columns[across], r.Rows[len(r.Rows)-1]), nil)
	for i, slot := range sums(r.Slots)[:sums(r.Ends)[frame]] {
		block := s.pixels[starts[r.Blocks[i]]:]
		left, right := r.Columns[slot%across], r.Columns[slot%across+1]
		for y := r.Rows[slot/across]; y < r.Rows[slot/across+1]; y++ {
			block = block[copy(m.Pix[m.PixOffset(left, y):][:right-left], block):]
		}
	}
	for y := range r.Board.Height {
		rows = append(rows, m.Pix[m.PixOffset(r.Board.X, r.Board.Y+y):][:r.Board.Width])
	}
	return rows
}

// holds reports whether some rows of pixels stand anywhere in an image.
func holds(m *image.Paletted, rows [][]byte) bool {
	middle := len(rows) / 2
	for from := middle * m.Stride; ; from++ {
		skipped := bytes.Index(m.Pix[from:], rows[middle])
		if skipped < 0 {
			return false
		}
		from += skipped
		corner, matches := from-middle*m.Stride, 0
		for matches < len(rows) && bytes.HasPrefix(m.Pix[min(corner+matches*m.Stride, len(m.Pix)):], rows[matches]) {
			matches++
		}
		if matches == len(rows) {
			return true
		}
	}
}

func solve(input string, rules puzzles.Rules) render.Panel {
	return render.Panel{Solution: testscene.Solve(input, rules)}
}

func picture(opts render.Options, panels ...render.Panel) *render.Picture {
	if len(panels) > 1 {
		return testscene.Must(render.Compare(panels, opts))
	}
	return testscene.Must(render.New(panels[0].Solution, opts))
}

// pushes is a trace with ticks and no search.
const pushes = `{"hoofprint":3,"grid":["@O..."],"kinds":[{"chars":"O","label":"box"},{"chars":"@","label":"robot"}]}
{"event":"tile","at":[2,0],"char":"O"}
{"event":"tile","at":[1,0],"char":"."}
{"event":"tick"}
{"event":"tile","at":[3,0],"char":"O"}
{"event":"tile","at":[2,0],"char":"."}
{"event":"tick"}`

func TestEachBoardIsTheStillOfItsStep(t *testing.T) {
	astar := puzzles.Rules{Algorithm: new(solver.AStar), Paths: puzzles.OnePath}
	room := "S.E" + strings.Repeat(".", 21) + strings.Repeat("\n"+strings.Repeat(".", 24), 23) // whose steps have larger tiles than its answer
	for name, c := range map[string]struct {
		opts   render.Options
		panels []render.Panel
	}{
		"large tiles":     {render.Options{Cell: 26}, []render.Panel{solve("reindeer", puzzles.Rules{})}},
		"figures":         {render.Options{Cell: 50, Show: []render.Layer{render.Costs, render.Queue}}, []render.Panel{solve("wall", astar)}},
		"a bright edge":   {render.Options{Cell: 4}, []render.Panel{solve("reindeer-141", puzzles.Rules{})}},
		"flat tiles":      {render.Options{Cell: 2}, []render.Panel{solve("crucible", puzzles.Rules{})}},
		"a survey":        {render.Options{Cell: 5}, []render.Panel{solve("trails-55", puzzles.Rules{})}},
		"a crop":          {render.Options{Cell: 12, Crop: image.Rect(0, 5, 9, 15)}, []render.Panel{solve("reindeer", puzzles.Rules{})}},
		"ground retrod":   {render.Options{Cell: 8}, []render.Panel{solve(testscene.Laps(40, 12), puzzles.Rules{})}},
		"a comparison":    {render.Options{Cell: 20}, []render.Panel{solve("swamp", puzzles.Rules{}), solve("swamp", astar)}},
		"moving tiles":    {render.Options{Cell: 12}, []render.Panel{solve(pushes, puzzles.Rules{})}},
		"a single move":   {render.Options{Cell: 20}, []render.Panel{solve("SE", puzzles.Rules{})}},
		"no size given":   {render.Options{Show: []render.Layer{render.Order}}, []render.Panel{solve(room, puzzles.Rules{})}},
		"a failed search": {render.Options{Cell: 20}, []render.Panel{solve("no-path", puzzles.Rules{})}},
	} {
		s := write(t, picture(c.opts, c.panels...))
		last := len(s.Frames) - 1
		for _, frame := range []int{0, 1, last / 5, last / 2, last * 2 / 3, last} {
			step, err := strconv.Atoi(s.Frames[frame].Address)
			if err != nil && frame < last {
				continue // the walk back has no stills
			}
			if frame == last && c.opts.Cell == 0 {
				continue // the answer's own still makes room for other words, and the page keeps one size of tile
			}
			c.opts.Scale = 2
			c.opts.At = &render.Instant{Step: step, End: frame == last}
			still := picture(c.opts, c.panels...).Image()
			for panel := range c.panels {
				if !holds(still, s.board(panel, frame)) {
					t.Errorf("%s: panel %d differs from the still at %q", name, panel, s.Frames[frame].Address)
				}
			}
		}
	}
}

func (s *story) addresses() (addresses []string) {
	for _, f := range s.Frames {
		addresses = append(addresses, f.Address)
	}
	return addresses
}

func TestStops(t *testing.T) {
	corridor := func(steps int) render.Panel { return solve("S"+strings.Repeat(".", steps-2)+"E", puzzles.Rules{}) }
	span := func(from, to int) *render.Span {
		return &render.Span{From: render.Instant{Step: from}, To: render.Instant{Step: to}}
	}
	crop := image.Rect(0, 0, 30, 1)
	for _, c := range []struct {
		steps      int
		span       *render.Span
		begins     string
		frames     int
		saysSample bool
	}{
		{4, nil, "0 1 2 3 4 back-1 back-2 back-3 end", 9, false},
		{2000, nil, "0 1 2", 2002, false}, // a long corridor's search has played its path already
		{2001, nil, "0 2 4", 1003, true},
		{5000, span(2999, 4999), "2999 3000 3001", 2001, false},
		{5000, span(7, 4999), "7 10 15", 1000, true},
	} {
		opts := render.Options{Span: c.span, Crop: crop.Intersect(image.Rect(0, 0, c.steps, 1))}
		s := write(t, picture(opts, corridor(c.steps)))
		addresses := strings.Join(s.addresses(), " ")
		if !strings.HasPrefix(addresses, c.begins) || len(s.Frames) != c.frames || strings.Contains(s.html, "one step in every") != c.saysSample {
			t.Errorf("%d steps, %+v: %d frames, from %.40s", c.steps, c.span, len(s.Frames), addresses)
		}
	}
}

func TestAtOpensThePageAtItsStep(t *testing.T) {
	tie := solve("tie", puzzles.Rules{})
	s := write(t, picture(render.Options{At: &render.Instant{Step: 3}}, tie))
	if s.Frames[s.Opening].Address != "3" || s.Frames[len(s.Frames)-1].Address != "end" {
		t.Errorf("it opens at frame %d of %v", s.Opening, s.addresses())
	}
	_, err := picture(render.Options{Strip: []render.Instant{{Step: 1}, {Step: 2}}}, tie).HTML(t.Context(), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "takes no list") {
		t.Errorf("a strip gave %v", err)
	}
}

func TestReasonsFollowTheQueuesRule(t *testing.T) {
	const room = "S..\n...\n..E"
	for want, rules := range map[string]puzzles.Rules{
		"tied for the lowest cost, 1, and the one that was queued first goes first.":    {},
		"tied for the lowest cost, 1, and the one that was queued last goes first.":     {Ties: solver.Newest},
		"tied for the lowest f, 4, and the lowest estimate goes first, and then the ol": {Algorithm: new(solver.AStar), Paths: puzzles.OnePath},
		"was next: the state that has waited longest goes first.":                       {Algorithm: new(solver.BFS)},
		"was next: the state that was added last goes first.":                           {Algorithm: new(solver.DFS)},
	} {
		rules.Puzzle = "maze"
		s := write(t, picture(render.Options{Cell: 8}, solve(room, rules)))
		if got := s.Frames[1].Panels[0].Next.Reason; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFaultySolverIsNotSaidToTakeTheLowest(t *testing.T) {
	const faulty = `{"hoofprint":2,"algorithm":"Dijkstra","grid":[".S."]}
{"event":"reach","at":[1,0],"cost":0}
{"event":"settle","at":[1,0]}
{"event":"reach","at":[0,0],"from":[1,0],"cost":1}
{"event":"reach","at":[2,0],"from":[1,0],"cost":5}
{"event":"settle","at":[2,0]}
{"event":"settle","at":[0,0]}`
	s := write(t, picture(render.Options{Cell: 8}, solve(faulty, puzzles.Rules{})))
	if next := s.Frames[1].Panels[0].Next; next != nil {
		t.Errorf("a step against the rule is to be guessed, as %q", next.Reason)
	}
	for step, want := range map[int]string{2: "Step 2: settle the next", 3: "Step 3: settle the cheapest"} {
		if got := s.Frames[step].Panels[0].Cards[0].Heading; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCostSoFarIsThatOfTheStep(t *testing.T) {
	s := write(t, picture(render.Options{Cell: 8}, solve("swamp", puzzles.Rules{Algorithm: new(solver.AStar), Paths: puzzles.OnePath})))
	for _, f := range s.Frames[1:20] {
		cost, card := f.Panels[0].Figures[0], f.Panels[0].Cards[0]
		if cost.Label != "cost so far" || !strings.HasPrefix(card.Detail, "f = "+cost.Value+" + ") {
			t.Errorf("%s has %v beside %q", f.Label, cost, card.Detail)
		}
	}
}

func TestAnExerciseDoesNotHoldItsAnswer(t *testing.T) {
	const goalAlone = `{"hoofprint":2,"algorithm":"Dijkstra","grid":[".S.E."]}
{"event":"reach","at":[1,0],"cost":0}
{"event":"settle","at":[1,0]}
{"event":"reach","at":[2,0],"from":[1,0],"cost":1}
{"event":"reach","at":[0,0],"from":[1,0],"cost":99999}
{"event":"settle","at":[2,0]}
{"event":"reach","at":[3,0],"from":[2,0],"cost":98765}
{"event":"settle","at":[3,0]}
{"event":"reach","at":[4,0],"from":[3,0],"cost":99990}
{"event":"goal","at":[3,0]}`
	answer := regexp.MustCompile(`98,?765`)
	exercise := render.Options{Cell: 8, Hide: []render.Layer{render.Path}}
	if s := write(t, picture(render.Options{Cell: 8}, solve(goalAlone, puzzles.Rules{}))); !answer.MatchString(s.json) {
		t.Error("the check does not find an answer that is shown")
	}
	if s := write(t, picture(exercise, solve(goalAlone, puzzles.Rules{}))); answer.MatchString(s.json + s.html) {
		t.Error("the page holds the goal's cost")
	}
	// The goal ties with the tile that goes before it, whose cost is on show.
	if s := write(t, picture(exercise, solve(".SE", puzzles.Rules{}))); strings.Contains(s.json, "tied for") {
		t.Error("a reason says what the goal ties with")
	}
}

func TestPagesAreSmall(t *testing.T) {
	for example, limit := range map[string]int{"reindeer": 300_000, "reindeer-141": 1_500_000} {
		out, err := picture(render.Options{}, solve(example, puzzles.Rules{})).HTML(t.Context(), io.Discard)
		if err != nil || out.Bytes > limit {
			t.Errorf("%s: %d bytes, %v", example, out.Bytes, err)
		}
	}
}

func TestACancelledPageIsNotWritten(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var page bytes.Buffer
	_, err := picture(render.Options{}, solve("reindeer", puzzles.Rules{})).HTML(ctx, &page)
	if !errors.Is(err, context.Canceled) || page.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", page.Len(), err)
	}
}
