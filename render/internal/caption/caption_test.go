package caption_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

func answers(c *caption.Captions) string {
	var said []string
	for _, f := range c.AnswerFigures() {
		said = append(said, f.Value+" "+f.Label)
	}
	return strings.Join(said, "; ")
}

func TestAnswersInWords(t *testing.T) {
	const oneTile = `{"hoofprint":1,"grid":[".."]}` + "\n" + `{"event":"reach","at":[0,0],"cost":0}`
	for _, c := range []struct {
		input, want string
		rules       puzzles.Rules
	}{
		{input: "reindeer", want: "7,036 lowest score; 45 best tiles; 3 best paths"},
		{input: "forks", want: "1.1 × 10¹² best paths"},
		{input: "SE", want: "1 best path"},
		{input: "trails", want: "4 score; 13 rating; 1 trailhead"},
		{input: "no-path", want: "No path from S to E"},
		{input: oneTile, want: "1 tile reached"},
		{input: testscene.Portal, want: "1 portals taken"},
		{input: "reindeer", want: "score found", rules: puzzles.Rules{Algorithm: new(solver.DFS)}},
	} {
		got := answers(caption.New(testscene.New(c.input, c.rules)))
		if !strings.Contains(got+";", c.want+";") && !strings.Contains(got, c.want+" ") || c.rules.Algorithm != nil && strings.Contains(got, "best") {
			t.Errorf("%.20q: %q lacks %q", c.input, got, c.want)
		}
	}
}

func TestARivalGetsATrueStatement(t *testing.T) {
	for want, through := range map[string]*image.Point{
		"8 fewer steps, but 3 more turns: it costs 2,992 more.": nil,
		"0,0 is a wall, so no route goes through it.":           new(image.Pt(0, 0)),
		"A tie: 5,7 is on a best path.":                         new(image.Pt(5, 7)),
	} {
		c := caption.New(testscene.New("reindeer", puzzles.Rules{Rival: &solver.RivalQuery{Through: through}}))
		if got := c.RivalSection(nil); got.Text != want || through == nil && got.Cards[0].Value+" "+got.Cards[1].Value != "7,036 10,028" {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	sealed := caption.New(testscene.New("SE#.", puzzles.Rules{Rival: &solver.RivalQuery{Through: &image.Point{3, 0}}}))
	if got := sealed.RivalSection(nil).Text; got != "No route from S to E can go through 3,0." {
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
			next, section := s.Order[step], c.QueueSection(p)
			estimate, _ := s.Solution.Estimate(next)
			key := map[solver.Algorithm]float64{solver.AStar: s.Cost(next) + float64(estimate), solver.Greedy: float64(estimate)}
			want, keyed := key[algorithm]
			if !keyed {
				want = s.Cost(next)
			}
			at := s.DAG.Point(next)
			if first := section.Rows[0]; first.Value != caption.Amount(want) || !strings.HasPrefix(first.Place, fmt.Sprintf("%d,%d ", at.X, at.Y)) {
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
		said = append(said, c.QueueSection(p).Text)
	}
	if all := strings.Join(said, "\n"); said[0] != "It adds 1,12 north and 2,13 east." || !strings.Contains(all, "ties 6,7 east") || !strings.Contains(all, "It has reached the end.") {
		t.Errorf("got %s", all)
	}
}

func TestTheNoteShowsWhateverTheOutcome(t *testing.T) {
	for _, grid := range []string{"S.", "S#E"} {
		trace := fmt.Sprintf(`{"hoofprint":1,"note":"my note","grid":[%q]}`+"\n"+`{"event":"reach","at":[0,0],"cost":0}`, grid)
		if got := caption.New(testscene.New(trace, puzzles.Rules{})).NoteLegend(replay.Answer); len(got) != 1 || got[0].After != "my note" {
			t.Errorf("%s: got %+v", grid, got)
		}
	}
}

func TestEachStartHasItsOwnFacing(t *testing.T) {
	starts := testscene.New(`{"hoofprint":1,"grid":["S.E.S"]}
{"event":"reach","at":[0,0,"E"],"cost":0}
{"event":"reach","at":[4,0,"W"],"cost":0}`, puzzles.Rules{}).Starts()
	if len(starts) != 2 || starts[0].Facing != solver.East || starts[1].Facing != solver.West {
		t.Errorf("got %+v", starts)
	}
}

func TestNumber(t *testing.T) {
	for decimal, want := range map[string]string{
		"0": "0", "-123": "-123", "-1234.5": "-1,234.5", "-5000000000000": "-5.0 × 10^12", "999": "999", "7036": "7,036", "999999999999": "999,999,999,999", "1234.50004": "1,234.5", "9.9999": "10",
		"0.00012345": "0.000123", "18446744073709551616": "1.8 × 10^19", "9960000000000": "1.0 × 10^13", "2" + strings.Repeat("0", 600): "2.0 × 10^600",
	} {
		if got := caption.Number(decimal); got != want {
			t.Errorf("%.20s: got %s, want %s", decimal, got, want)
		}
	}
}

func TestSmallCostsKeepTheirFigures(t *testing.T) {
	c := caption.New(testscene.New(`{"hoofprint":1,"grid":["SE"]}
{"event":"reach","at":[1,0],"from":[0,0],"cost":0.04}`, puzzles.Rules{}))
	if small, large := c.Brief(0.04), caption.New(testscene.New("map", puzzles.Rules{})).Brief(1.41421); small != "0.04" || large != "1.4" {
		t.Errorf("got %s and %s", small, large)
	}
}
