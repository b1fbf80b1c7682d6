package caption_test

import (
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/caption"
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

func TestAMazeOfRoomsIsCountedInRooms(t *testing.T) {
	c := caption.New(testscene.New("+--+--+--+\n|S |    E|\n+  +  +--+\n|        |\n+--+--+--+", puzzles.Rules{}))
	if got, want := c.Facts[0]+"; "+answers(c), "3 × 2 rooms; 4 lowest cost; 5 best rooms; 1 best path"; got != want {
		t.Errorf("got %q, want %q", got, want)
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
