package layer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

func TestARivalGetsATrueStatement(t *testing.T) {
	for want, through := range map[string]*image.Point{
		"8 fewer steps, but 3 more turns: it costs 2,992 more.": nil,
		"(0, 0) is a wall, so no route goes through it.":        new(image.Pt(0, 0)),
		"A tie: (5, 7) is on a best path.":                      new(image.Pt(5, 7)),
	} {
		c := caption.New(testscene.New("reindeer", puzzles.Rules{Rival: &solver.RivalQuery{Through: through}}))
		if got := rivalVerdict(c).Section(nil, 0); got.Text != want || through == nil && got.Plaques[0].Value+" "+got.Plaques[1].Value != "7,036 10,028" {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	sealed := caption.New(testscene.New("SE#.", puzzles.Rules{Rival: &solver.RivalQuery{Through: &image.Point{3, 0}}}))
	if got := rivalVerdict(sealed).Section(nil, 0).Text; got != "No route from S to E can go through (3, 0)." {
		t.Errorf("got %q", got)
	}
	withGoal := caption.New(testscene.New("SG#.", puzzles.Rules{Rival: &solver.RivalQuery{Through: &image.Point{3, 0}}}))
	if got := rivalVerdict(withGoal).Section(nil, 0).Text; got != "No route from S to G can go through (3, 0)." {
		t.Errorf("got %q", got)
	}
}

func TestTheQueueListsWhatWillBeSettledNext(t *testing.T) {
	for _, algorithm := range solver.Algorithms() {
		s := testscene.New("reindeer", puzzles.Rules{Algorithm: &algorithm})
		c := caption.New(s)
		p := replay.NewPlayer(t.Context(), s, replay.Options{Track: replay.TrackQueue})
		for step := 1; step < len(s.Order); step++ {
			p.Advance(replay.Moment{Stage: replay.Search, Clock: step})
			next, section := s.Order[step], queue(&Spec{Scene: s, Captions: c}).Section(p, 3)
			estimate, _ := s.Solution.Estimate(next)
			key := map[solver.Algorithm]float64{solver.AStar: s.Cost(next) + float64(estimate), solver.Greedy: float64(estimate)}
			want, keyed := key[algorithm]
			if !keyed {
				want = s.Cost(next)
			}
			at := s.DAG.Point(next)
			if first := section.Table.Rows[0].Cells; first[len(first)-1] != caption.Amount(want) || !strings.HasPrefix(first[0], caption.Position(at)) {
				t.Fatalf("%v, step %d: the first row is %+v, but %v comes next, at %v", algorithm, step, first, at, want)
			}
		}
	}
}

func TestAStepSaysWhatItAddedImprovedAndTied(t *testing.T) {
	s := testscene.New("reindeer", puzzles.Rules{})
	c := caption.New(s)
	p := replay.NewPlayer(t.Context(), s, replay.Options{Track: replay.TrackQueue})
	said := []string{}
	for step := range s.Order {
		p.Advance(replay.Moment{Stage: replay.Search, Clock: step + 1})
		said = append(said, queue(&Spec{Scene: s, Captions: c}).Section(p, 3).Text)
	}
	if all := strings.Join(said, "\n"); said[0] != "It adds (1, 12) north and (2, 13) east." || !strings.Contains(all, "ties (6, 7) east") || !strings.Contains(all, "It has reached the end.") {
		t.Errorf("got %s", all)
	}
}

func TestTheNoteShowsWhateverTheOutcome(t *testing.T) {
	for _, grid := range []string{"S.", "S#E"} {
		trace := fmt.Sprintf(`{"hoofprint":1,"note":"my note","grid":[%q]}`+"\n"+`{"event":"reach","at":[0,0],"cost":0}`, grid)
		scene := testscene.New(trace, puzzles.Rules{})
		stack := Choose(&Spec{Scene: scene, Captions: caption.New(scene)}, Large)
		if got := Legend([]*Stack{stack}, []replay.Stage{replay.Answer}); !slices.Contains(got, Entry{After: "my note"}) {
			t.Errorf("%s: got %+v", grid, got)
		}
	}
}

func TestTheLegendOmitsASearchThatTheBandHides(t *testing.T) {
	for board, want := range map[string]bool{"S...\n....\n....\n...E": false, "S....\n.....\n.....\n...E.": true} {
		scene := testscene.New(board, puzzles.Rules{Puzzle: "maze"})
		spec := &Spec{Scene: scene, Captions: caption.New(scene), Shown: []string{Explored}}
		legend := Legend([]*Stack{Choose(spec, Large)}, []replay.Stage{replay.Answer})
		if got := slices.ContainsFunc(legend, func(e Entry) bool { return e.After == "settled" }); got != want {
			t.Errorf("%q: got %+v", board, legend)
		}
	}
}

func TestTheLegendOmitsSettledCardsThatAreAllOnThePath(t *testing.T) {
	for board, want := range map[string]bool{"S..E": false, ".S..E": true} {
		scene := testscene.New(board, puzzles.Rules{Puzzle: "maze"})
		spec := &Spec{Scene: scene, Captions: caption.New(scene), Shown: []string{Explored, Costs}}
		legend := Legend([]*Stack{Choose(spec, Large)}, []replay.Stage{replay.Answer})
		if got := slices.ContainsFunc(legend, func(e Entry) bool { return e.After == "settled" }); got != want {
			t.Errorf("%q: got %+v", board, legend)
		}
	}
}
