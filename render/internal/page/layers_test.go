package page_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
	"example.com/hoofprint.git/solver/puzzles"
)

// A showcase is a picture that needs some layers. Its tiles are 24 px unless it says otherwise.
type showcase struct {
	layers     []string
	input      string
	rules      puzzles.Rules
	show       []string
	cell       float64
	stepwise   bool
	crop       image.Rectangle
	notes      []layer.Note
	difference *diff.Difference
	against    *puzzles.Rules // of a second search, which is compared but not drawn
}

const throughAWall = `{"hoofprint":2,"note":"my note","grid":["S#E"]}
{"event":"reach","at":[1,0],"from":[0,0]}
{"event":"reach","at":[2,0],"from":[1,0]}
{"event":"goal","at":[2,0]}`

const twoRegions = `{"hoofprint":2,"grid":["aab"]}
{"event":"reach","at":[1,0],"from":[0,0]}
{"event":"search"}
{"event":"reach","at":[2,0]}`

const kindsOfTile = `{"hoofprint":3,"glyphs":"a","kinds":[{"chars":"~","cost":5},{"chars":"/","label":"mirror"}],"grid":["S........~~/////........aE"]}
{"event":"reach","at":[9,0],"from":[0,0]}`

var junk = fmt.Sprintf(`{"hoofprint":3,"glyphs":"|-","grid":[%q]}`, strings.Repeat("|-", 60))

var showcases = []showcase{
	{input: "tie", layers: []string{"ground", "floor dots", "walls", "search time", "explored", "fade inks", "fade", "paths"}},
	{input: "tie", layers: []string{"walk back", "arrows", "turns", "queued", "current", "badges", "arrival", "runner"}},
	{input: "reindeer", cell: 6, layers: []string{"bright edge", "afterglow", "tie pulses"}},
	{input: "reindeer", cell: 6, stepwise: true, layers: []string{"latest step"}},
	{input: "reindeer", cell: 2, layers: []string{"walls", "explored"}},
	{input: "map", cell: 1, layers: []string{"ground"}},
	{input: "reindeer", show: []string{layer.DAG, layer.Grid}, layers: []string{"dag", "ties", "grid"}},
	{input: "tie", show: []string{layer.Costs}, cell: 70, layers: []string{"costs", "links", "current card", "card key"}},
	{input: "wall", rules: puzzles.Rules{Algorithm: new(solver.Greedy)}, show: []string{layer.Costs}, cell: 40, notes: []layer.Note{{At: image.Pt(3, 4), Text: "A note"}}, layers: []string{"card tiles"}},
	{input: "wall", show: []string{layer.Order, layer.Queue}, layers: []string{"order", "changed"}},
	{input: "wall", rules: puzzles.Rules{Algorithm: new(solver.AStar)}, show: []string{layer.Estimates}, cell: 50, layers: []string{"estimates"}},
	{input: testscene.Room(14, 14), show: []string{layer.Queue}, cell: 12, layers: []string{"queue", "listed"}},
	{input: "reindeer", rules: puzzles.Rules{Rival: new(solver.RivalQuery)}, layers: []string{"rival", "verdict", "turn counts"}},
	{input: "tie", notes: []layer.Note{{At: image.Pt(1, 1), Text: "A note"}}, layers: []string{"notes", "callouts"}},
	{input: "tie", difference: &diff.Difference{Missing: []image.Point{{1, 1}}, Extra: []image.Point{{2, 1}}}, layers: []string{"difference"}},
	{input: "tie", difference: &diff.Difference{At: &image.Point{2, 1}, Cause: diff.Missed, Move: []image.Point{{1, 1}, {2, 1}}}, layers: []string{"difference"}},
	{input: "191\n111\n", rules: puzzles.Rules{Puzzle: "weights"}, layers: []string{"tints", "levels", "path levels"}},
	{input: "wall", layers: []string{"tile lines", "blocks", "unexplored", "settled tiles", "band"}},
	{input: "wall", cell: 5, layers: []string{"blocks", "open flow", "band", "middle route"}},
	{input: "swamp", cell: 3, layers: []string{"kinds of ground", "patterns", "blocks"}},
	{input: "wall", cell: 2, layers: []string{"band", "board's edge"}},
	{input: "wall", against: &puzzles.Rules{Algorithm: new(solver.AStar)}, layers: []string{"alone"}},
	{input: "S1G\n9#9\n999", rules: puzzles.Rules{Puzzle: "weights"}, layers: []string{"blocks", "search edge"}},
	{input: "S1G\n9#9\n999", rules: puzzles.Rules{Puzzle: "weights"}, cell: 2, layers: []string{"blocks"}},
	{input: "crucible", cell: 2, layers: []string{"search edge"}},
	{input: "weights", cell: 2, against: &puzzles.Rules{Algorithm: new(solver.Greedy)}, layers: []string{"alone"}},
	{input: "trails", layers: []string{"crosses"}},
	{input: "map", cell: 5, layers: []string{"water", "water key"}},
	{input: "trails", layers: []string{"counts", "corner key", "survey ends"}},
	{input: "trails-55", cell: 5, layers: []string{"survey inks", "trails", "climbs", "crowd", "featured"}},
	{input: "trails-55", cell: 2, layers: []string{"trails", "climbs"}},
	{input: testscene.Portal, layers: []string{"jumps", "glyphs", "marks"}},
	{input: throughAWall, layers: []string{"blocked", "solver's note"}},
	{input: kindsOfTile, layers: []string{"kinds of ground", "patterns", "kinds", "glyphs"}},
	{input: kindsOfTile, cell: 2, layers: []string{"patterns", "kinds", "glyph pins"}},
	{input: junk, cell: 4, layers: []string{"crowded kinds"}},
	{input: testscene.Keys, layers: []string{"journey", "journey's jumps", "visits", "end words"}},
	{input: testscene.Keys, cell: 2, layers: []string{"journey"}},
	{input: testscene.Beams, cell: 8, layers: []string{"threads", "board's edge"}},
	{input: testscene.Robot, layers: []string{"tick time", "wake"}},
	{input: testscene.Traffic, cell: 12, layers: []string{"present", "wake"}},
	{input: twoRegions, layers: []string{"regions"}},
}

func (c showcase) page() *page.Page {
	scene := replay.NewScene(testscene.Solve(c.input, c.rules), c.crop)
	if c.against != nil {
		replay.FindAlone([]*replay.Scene{scene, testscene.New(c.input, *c.against)})
	}
	spec := &layer.Spec{
		Scene: scene, Captions: caption.New(scene), Shown: append([]string{layer.Explored}, c.show...),
		Notes: c.notes, Difference: c.difference, Alone: true, Stepwise: c.stepwise,
	}
	subject := page.Subject{
		Title: "Test", Labels: []string{""}, Specs: []*layer.Spec{spec}, Type: setter, Palette: (*theme.Palette)(testscene.Must(palettes.Named(""))), Density: 1,
	}
	p := testscene.Must(subject.Panels(page.Request{Cell: cmp.Or(c.cell, 24)}, replay.Puzzle, replay.Search, replay.Reveal, replay.Answer))
	p.Paced = true
	return p
}

// outcome sums up a page's animation, frame by frame. With onlyBoard it leaves out the words and the pacing.
func outcome(t *testing.T, p *page.Page, plan replay.Plan, onlyBoard bool) (sum string) {
	t.Helper()
	film, board := page.NewFilm(t.Context(), p), p.Layout.Panels[0].Board
	for _, frame := range plan.Frames {
		m, hash := film.Frame(frame.Moments, true), crc32.NewIEEE()
		if onlyBoard {
			m = m.SubImage(board).(*image.Paletted)
		}
		for y := range m.Rect.Dy() {
			hash.Write(m.Pix[y*m.Stride:][:m.Rect.Dx()])
		}
		sum += fmt.Sprint(hash.Sum32(), " ")
	}
	if onlyBoard {
		return sum
	}
	return sum + fmt.Sprint(p.Pacings(), p.Inks().Table)
}

func TestEveryLayerIsChosenAndChangesThePicture(t *testing.T) {
	for _, c := range showcases {
		whole := c.page()
		stack := whole.Stacks[0]
		plan := replay.Animate(whole.Pacings(), replay.Timing{FPS: 4})
		for _, name := range c.layers {
			i := slices.IndexFunc(stack.Layers, func(l layer.Layer) bool { return l.Name == name })
			if i < 0 {
				t.Errorf("%.20q does not get the layer %q", c.input, name)
				continue
			}
			// A layer that draws must show on the board itself, and not only in the legend.
			l, less := stack.Layers[i], c.page()
			draws := l.Tiles != nil || l.Overlay != nil
			less.Stacks[0].Layers[i] = layer.Layer{}
			if draws { // other layers may rely on what it tracks
				less.Stacks[0].Layers[i] = layer.Layer{Track: l.Track, Ramps: l.Ramps, Colors: l.Colors}
			}
			if outcome(t, less, plan, draws) == outcome(t, whole, plan, draws) {
				t.Errorf("%.20q is the same without the layer %q", c.input, name)
			}
		}
	}
}

func TestArrowsBetweenCardsLeaveNoHistory(t *testing.T) {
	for _, c := range []showcase{
		{input: "tie", show: []string{layer.Costs, layer.DAG}, cell: 70},
		{input: "swamp", rules: puzzles.Rules{Moves: 8, Algorithm: new(solver.AStar)}, show: []string{layer.Costs}, cell: 50},
	} {
		p := c.page()
		film := page.NewFilm(t.Context(), p)
		for _, frame := range replay.Animate(p.Pacings(), replay.Timing{FPS: 3}).Frames {
			played, fresh := film.Frame(frame.Moments, true), page.NewFilm(t.Context(), p).Frame(frame.Moments, true)
			if !slices.Equal(played.Pix, fresh.Pix) {
				t.Fatalf("%s differs at %+v from a picture of that moment alone", c.input, frame.Moments[0])
			}
		}
	}
}

func TestEveryLayerHasAShowcase(t *testing.T) {
	for _, name := range showcases[0].page().Stacks[0].Offered {
		if !slices.ContainsFunc(showcases, func(c showcase) bool { return slices.Contains(c.layers, name) }) {
			t.Errorf("add the layer %q to showcases", name)
		}
	}
}
