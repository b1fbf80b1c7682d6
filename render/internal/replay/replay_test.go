package replay_test

import (
	"context"
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

var (
	answer = replay.Moment{Stage: replay.Answer}
	shapes = replay.Options{Track: replay.TrackShapes}
)

func searching(clock int) replay.Moment {
	return replay.Moment{Stage: replay.Search, Clock: clock}
}

func played(t *testing.T, s *replay.Scene, opts replay.Options, moments ...replay.Moment) *replay.Player {
	t.Helper()
	p := replay.NewPlayer(t.Context(), s, opts)
	for _, m := range moments {
		p.Advance(m)
		p.Field.TakeChanged(nil)
	}
	return p
}

func count(p *replay.Player, test func(replay.Tile) bool) int {
	return len(slices.DeleteFunc(slices.Clone(p.Field.Tiles), func(t replay.Tile) bool { return !test(t) }))
}

func TestEveryChangeIsReportedAndTheEndIsTheSameByAnyRoad(t *testing.T) {
	for _, input := range []string{"reindeer", "trails", "trails-55", "map", "crucible", "no-path", testscene.Portal} {
		s := testscene.New(input, puzzles.Rules{})
		opts := replay.Options{Track: replay.TrackShapes, Paced: true}
		var moments []replay.Moment
		for i := 1; i <= 12; i++ {
			moments = append(moments, searching(i*replay.Beats(s, opts)/12))
		}
		moments = append(moments, replay.Moment{Stage: replay.Reveal, Progress: 0.3}, replay.Moment{Stage: replay.Reveal, Progress: 0.6}, answer)
		p := played(t, s, opts, replay.Moment{})
		for _, m := range moments {
			seen := slices.Clone(p.Field.Tiles)
			p.Advance(m)
			changed, all := p.Field.TakeChanged(nil)
			for _, spot := range changed {
				seen[spot.Index] = p.Field.Tiles[spot.Index]
			}
			if !all && !slices.Equal(seen, p.Field.Tiles) {
				t.Errorf("%.20q: at %+v a tile changed unreported", input, m)
			}
		}
		direct := played(t, s, opts, answer)
		for i := range p.Field.Tiles {
			if p.Field.Tiles[i].Age == replay.Unseen { // and so has no shade to show
				p.Field.Tiles[i].Shade, direct.Field.Tiles[i].Shade = 0, 0
			}
		}
		if !slices.Equal(p.Field.Tiles, direct.Field.Tiles) || !reflect.DeepEqual(p.Totals, direct.Totals) {
			t.Errorf("%.20q: frame by frame it ends on %+v, and at once on %+v", input, p.Totals, direct.Totals)
		}
	}
}

func TestTotalsEndOnTheAnswers(t *testing.T) {
	maze := played(t, testscene.New("reindeer", puzzles.Rules{}), shapes, answer)
	if lit := count(maze, func(t replay.Tile) bool { return t.Is(replay.OnPath) }); maze.Totals.Cost != 7036 || maze.Totals.Tiles != 45 || lit != 45 {
		t.Errorf("the maze has %d tiles lit, and %+v", lit, maze.Totals)
	}
	hills := played(t, testscene.New("trails-55", puzzles.Rules{}), replay.Options{Paced: true}, searching(120), answer).Totals
	if hills.Goals != 993 || hills.Paths.Int64() != 2706 || hills.Searches != 348 {
		t.Errorf("the height map has %+v", hills)
	}
}

func TestACrowdClimbsAllOverTheBoard(t *testing.T) {
	p := played(t, testscene.New("trails-55", puzzles.Rules{}), replay.Options{Track: replay.TrackShapes, Paced: true}, searching(40))
	for _, band := range [][]replay.Tile{p.Field.Tiles[:len(p.Field.Tiles)/4], p.Field.Tiles[len(p.Field.Tiles)*3/4:]} {
		if !slices.ContainsFunc(band, func(t replay.Tile) bool { return t.Age != replay.Unseen }) {
			t.Error("a quarter of the board is dark, as in a wipe")
		}
	}
}

func TestATallyAddsUpTheTrailsOfEveryTrailhead(t *testing.T) {
	solution := testscene.Solve("..0.......\n0123456789\n", puzzles.Rules{})
	shared := testscene.Solve(".0........\n0123456789\n", puzzles.Rules{})
	for want, s := range map[float64]*solver.Solution{1: solution, 2: shared} {
		s.Story = solver.Tally
		if p := played(t, replay.NewScene(s, image.Rectangle{}), shapes, answer); p.Field.Counts[p.Field.Index(image.Pt(5, 1))] != want {
			t.Errorf("got the counts %v, want %v on the way", p.Field.Counts, want)
		}
	}
}

func TestASearchOverOldGroundIsSeenToMove(t *testing.T) {
	p := played(t, testscene.New(testscene.Laps(10, 4), puzzles.Rules{}), shapes, searching(10))
	for step := 11; step <= 40; step++ {
		p.Advance(searching(step))
		n, _ := p.Current()
		if at := image.Pt(int(n)%10, 0); int(n)/10%2 == 0 && p.Field.Tiles[p.Field.Index(at)].Age != replay.Fresh {
			t.Fatalf("at step %d, %v is not lit", step, at)
		}
	}
}

func TestCuesPlayBetweenTheirSteps(t *testing.T) {
	p := played(t, testscene.New(testscene.Portal, puzzles.Rules{}), shapes, searching(2))
	door := &p.Field.Tiles[p.Field.Index(image.Pt(1, 1))]
	if door.Char != '.' || len(p.Marks.Indices()) != 1 {
		t.Errorf("after two steps the tile is %q, with the marks %v", door.Char, p.Marks.Indices())
	}
	p.Advance(answer)
	if door.Char != '#' || len(p.Marks.Indices()) != 0 || len(p.Field.Jumps) != 1 || p.Field.Tiles[p.Field.Index(image.Pt(3, 0))].Is(replay.OnPath) {
		t.Errorf("at the end the tile is %q, with the marks %v and the jumps %v", door.Char, p.Marks.Indices(), p.Field.Jumps)
	}
}

func TestOnlyTheTurnsThatWerePaidForAreMarked(t *testing.T) {
	const oneTurn = `{"hoofprint":1,"terms":{"turn":"turn"},"grid":["E.S"]}
{"event":"reach","at":[2,0,"E"],"cost":0}
{"event":"reach","at":[1,0,"W"],"from":[2,0,"E"],"cost":1001}
{"event":"reach","at":[0,0,"W"],"from":[1,0,"W"],"cost":1002}
{"event":"reach","at":[0,0,"N"],"from":[0,0,"W"],"cost":2002}
{"event":"goal","at":[0,0,"W"]}`
	for input, want := range map[string]int{"E.S": 2, oneTurn: 1} {
		if p := played(t, testscene.New(input, puzzles.Rules{}), shapes, answer); p.Field.Paths[p.Field.Index(image.Pt(2, 0))].Turns.Len() != want {
			t.Errorf("%.10q: the U-turn has the marks %08b, want %d", input, p.Field.Paths[p.Field.Index(image.Pt(2, 0))].Turns, want)
		}
	}
}

func TestTheRunnerMovesSmoothlyAndPaysTheScore(t *testing.T) {
	s := testscene.New("reindeer", puzzles.Rules{})
	last := replay.RunnerAt(s, 0)
	for i := range 501 {
		r := replay.RunnerAt(s, float64(i)/500)
		if moved := math.Hypot(r.X-last.X, r.Y-last.Y); moved > 0.12 || r.Paid < last.Paid || r.Turning && last.Turning && moved > 0 {
			t.Fatalf("it goes from %+v to %+v", last, r)
		}
		last = r
	}
	if last.X != 13 || last.Y != 1 || last.Paid != 7036 {
		t.Errorf("it ends as %+v", last)
	}
}

func TestALowResolutionMergesTilesAndKeepsThePathWhole(t *testing.T) {
	p := played(t, testscene.New("reindeer-141", puzzles.Rules{}), replay.Options{Resolution: image.Pt(40, 30)}, answer)
	places := slices.Collect(p.Field.PathPlaces())
	if p.Field.Size() != image.Pt(40, 30) || p.Totals.Tiles != 393 || !slices.Contains(places, image.Pt(0, 29)) || !slices.Contains(places, image.Pt(39, 0)) {
		t.Fatalf("a field of %v has %d best tiles, at %v", p.Field.Size(), p.Totals.Tiles, places)
	}
	for i, place := range places[1:] {
		if !slices.ContainsFunc(places[:i+1], func(q image.Point) bool { return q.Sub(place).In(image.Rect(-1, -1, 2, 2)) }) {
			t.Errorf("%v touches no earlier part of the path", place)
		}
	}
}

func TestCancellingStopsAReplay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := testscene.New(testscene.Room(300, 300), puzzles.Rules{})
	p := replay.NewPlayer(ctx, s, replay.Options{})
	p.Advance(answer)
	if p.Totals.Steps > len(s.Order)/4 {
		t.Errorf("it played %d steps of %d", p.Totals.Steps, len(s.Order))
	}
}

func TestManySearchesInASeriesDoNotFlash(t *testing.T) {
	const search = `
{"event":"search"}
{"event":"reach","at":[0,0],"cost":0}
{"event":"reach","at":[1,0],"from":[0,0]}
{"event":"reach","at":[2,0],"from":[1,0]}
{"event":"goal","at":[2,0]}`
	s := testscene.New(`{"hoofprint":2,"story":"series","grid":["S.E"]}`+strings.Repeat(search, 20), puzzles.Rules{})
	opts := replay.Options{Paced: true}
	p := played(t, s, opts)
	for clock := 1; clock <= replay.Beats(s, opts); clock++ {
		p.Advance(searching(clock))
		if count(p, func(t replay.Tile) bool { return t.Age == replay.Old }) != 3 {
			t.Fatalf("at %d the tiles are %v", clock, p.Field.Tiles)
		}
	}
	if p.Totals.Searches != 20 {
		t.Errorf("the clock ran out after %d searches", p.Totals.Searches)
	}
}

func TestOverlappingRunsAddUpToTheirShares(t *testing.T) {
	s := testscene.New(strings.Repeat("111111\n", 6), puzzles.Rules{Puzzle: "crucible", MaxRun: new(5)})
	p, want := played(t, s, shapes, answer), map[[2]image.Point]float32{}
	for _, link := range s.Links() {
		if link.From == solver.None {
			continue
		}
		from := s.DAG.Point(link.From)
		for to := range s.DAG.Covered(link.From, link.To) {
			want[[2]image.Point{from, to}] += link.Share
			from = to
		}
	}
	for step, share := range want {
		if got := p.Field.Paths[p.Field.Index(step[0])].Load[compass.DirectionOf(step[1].Sub(step[0]))]; math.Abs(float64(got-share)) > 1e-5 {
			t.Errorf("the step %v carries %v, want %v", step, got, share)
		}
	}
	if len(want) != 60 || p.Totals.Tiles != 36 {
		t.Errorf("%d steps cover %d tiles", len(want), p.Totals.Tiles)
	}
}

func TestASummitCountsAsSoonAsItIsReached(t *testing.T) {
	s := testscene.New("trails-55", puzzles.Rules{})
	opts := replay.Options{Track: replay.TrackShapes | replay.TrackCrowd, Paced: true}
	p := played(t, s, opts)
	for clock := 1; clock <= replay.Beats(s, opts); clock++ {
		p.Advance(searching(clock))
		lit := count(p, func(t replay.Tile) bool { return t.Char == '9' && (t.Age != replay.Unseen || t.Is(replay.Summit)) })
		if p.Totals.Goals < lit || p.Totals.Paths.Int64() < int64(p.Totals.Goals) || p.Totals.Goals > 993 {
			t.Fatalf("at tick %d, %d summits show, with a score of %d and a rating of %v", clock, lit, p.Totals.Goals, &p.Totals.Paths)
		}
	}
}

func TestEachCountIsTheSumOfThoseBeforeItInADepthFirstClimb(t *testing.T) {
	s := testscene.New("trails", puzzles.Rules{Algorithm: new(solver.DFS)})
	p := played(t, s, shapes)
	ways := func(n solver.Node) float64 { return p.Field.Ways[p.Field.Index(s.DAG.Point(n))] }
	for step := 1; step <= len(s.Order); step++ {
		p.Advance(searching(step))
		for _, n := range s.Order[1:step] {
			sum := 0.0
			for pred := range s.DAG.Preds(n) {
				sum += ways(pred)
			}
			if ways(n) != sum {
				t.Fatalf("at step %d, %v counts %v, and its predecessors %v", step, s.DAG.Point(n), ways(n), sum)
			}
		}
	}
}

func TestATileThatARunCrossesIsExploredByBothSearches(t *testing.T) {
	scenes := []*replay.Scene{testscene.New("crucible", puzzles.Rules{}), testscene.New("crucible", puzzles.Rules{Algorithm: new(solver.AStar)})}
	replay.FindAlone(scenes)
	var tiles [][]replay.Tile
	for _, scene := range scenes {
		p := replay.NewPlayer(t.Context(), scene, replay.Options{Track: replay.TrackAlone})
		p.Advance(replay.Moment{Stage: replay.Answer})
		tiles = append(tiles, p.Field.Tiles)
	}
	for i, tile := range tiles[0] {
		if want := tile.Age != replay.Unseen && tiles[1][i].Age == replay.Unseen; tile.Is(replay.Alone) != want {
			t.Fatalf("tile %d is painted in this panel alone: %v, and its dot says otherwise", i, want)
		}
	}
}
