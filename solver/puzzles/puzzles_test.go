package puzzles_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/puzzles"
)

func Example() {
	input, err := puzzles.Read(strings.NewReader("..E\nS.#\n"), puzzles.Rules{TurnCost: new(solver.Cost(10))})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := input.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range solution.Answers() {
		fmt.Println(answer.Key, answer.Value)
	}
	// Output:
	// score 23
	// tiles 5
	// paths 2
}

// board returns a file of testdata, an embedded example, or else name itself as the text.
func board(name string) []byte {
	if text, err := os.ReadFile("testdata/" + name); err == nil {
		return text
	}
	if text, err := examples.Read(name); err == nil {
		return text
	}
	return []byte(name)
}

func solve(text []byte, flags string) (*solver.Solution, error) {
	var rules puzzles.Rules
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	rules.AddFlags(set)
	if err := set.Parse(strings.Fields(flags)); err != nil {
		return nil, err
	}
	input, err := puzzles.Read(bytes.NewReader(text), rules)
	if err != nil {
		return nil, err
	}
	return input.Solve(context.Background())
}

func values(s *solver.Solution) string {
	var list []string
	if s.Outcome == solver.NoPath {
		list = append(list, "no path")
	}
	for _, answer := range s.Answers() {
		list = append(list, answer.Value)
	}
	return strings.Join(list, " ")
}

const mapHeader = "type octile\nheight 3\nwidth 3\nmap\n"

func TestKnownAnswers(t *testing.T) {
	for _, c := range []struct{ board, flags, want string }{
		{"reindeer", "", "7036 45 3"},
		{"reindeer-2", "", "11048 64 2"},
		{"reindeer-141", "", "78364 393 16"},
		{"trails", "", "4 13 1"},
		{"trails", "--focus 3,0", "4 13 1"},
		{"trails", "--focus best", "4 13 1"},
		{"trails-55", "", "993 2706 348"},
		{"diamond", "", "36 2044 1"},
		{"forks", "", "168266 387 1099511627776"},
		{"more-turns", "", "21 10 1"},
		{"more-turns", "--turn-cost 1000", "2031 32 1"},
		{"reindeer-tie-at-e.txt", "", "3005 9 2"},
		{"reindeer-more-turns-cheaper.txt", "", "3006 7 1"},
		{"reindeer-start-facing-wall.txt", "", "1002 3 1"},
		{"reindeer-u-turn.txt", "", "2003 4 1"},
		{"reindeer-u-turn.txt", "--facing W", "3 4 1"},
		{"reindeer-u-turn.txt", "--step-cost 5000000000 --turn-cost 0", "15000000000 4 1"},
		{"reindeer-open-room.txt", "", "1010 11 1"},
		{"reindeer-no-border.txt", "", "3008 9 1"},
		{"reindeer-adjacent.txt", "", "1 2 1"},
		{"reindeer-adjacent.txt", "--goal 0,0", "0 1 1"},
		{"reindeer-adjacent.txt", "--start 1,0 --focus 0,0", "2001 2 1"},
		{"reindeer-unreachable.txt", "", "no path 2"},
		{"reindeer-paths-2pow64.txt", "", "256384 577 18446744073709551616"},
		{"reindeer-bom-crlf-blank-end.txt", "", "3005 9 2"},
		{"S" + strings.Repeat(".", 69998) + "E", "", "69999 70000 1"},
		{"...\n...", "--start 0,0 --goal 2,1 --puzzle maze", "3 6 3"},
		{"trails-no-trailhead.txt", "--puzzle trails", "0 0 0"},
		{"trails-dots.txt", "", "1 1 2"},
		{"trails-single-row.txt", "", "2 2 1"},
		{"trails-crlf.txt", "", "1 1 1"},
		{"saved-utf16.txt", "", "1012 13 1"},
		{"saved-no-final-newline.txt", "", "1012 13 1"},
		{"saved-indented.txt", "", "1012 13 1"},
		{"saved-fenced.txt", "", "1012 13 1"},
		{"saved-titled.txt", "", "1012 13 1"},
		{"saved-lower-case.txt", "", "1012 13 1"},
		{"saved-double-spaced.txt", "", "1012 13 1"},
		{"saved-space-floor.txt", "", "1012 13 1"},
		{"saved-commas.csv", "", "14 30 6"},
		{"saved-spaced.txt", "", "14 30 6"},
		{"S,#,E\n,#,\n.,.,.", "--puzzle maze", "6 7 1"},
		{"#####\n#S E#\n#####\n     ", "", "2 3 1"},
		{"; hoofprint --title '#16 a\\b' --turn-cost 5\nS.\n.E", "", "7 3 1"},
		{"My maze\n; Hoofprint\u00a0--turn-cost 5\nS.\n.E", "", "7 3 1"},
		{"# hoofprint --turn-cost=5\nS.\n.E", "", "7 3 1"},
		{"# hoofprint demo\nS.\n.E", "", "1002 3 1"},
		{`"; hoofprint --title ""a b"" --turn-cost 5",,` + "\nS,.\n.,E", "", "7 3 1"},
		{"191\n111", "--puzzle weights", "3 4 1"},
		{"11111", "--puzzle crucible", "no path 4"},
		{"; hoofprint --puzzle crucible --max-run 4\n11111", "", "4 5 1"},
		{"; hoofprint --puzzle crucible --max-run 4\n11111", "--max-run 2", "no path 3"},
		{"; hoofprint --puzzle crucible --max-run 2\n11111", "--puzzle weights", "4 5 1"},
		{mapHeader + "...\n.S.\n..G", "--start 0,0 --goal 2,2", "2.8284271247461903 3 1"},
		{mapHeader + "...\n.T.\n...", "--start 0,0 --goal 2,2", "4 8 2"},
		{mapHeader + ".W.\n.W.\n.W.", "--start 0,0 --goal 2,0", "no path 3"},
		{mapHeader + ".W.\n.W.\n.W.", "--start 1,0 --goal 2,0", "no path 3"},
	} {
		for _, algorithm := range []string{"dijkstra", "astar"} {
			solution, err := solve(board(c.board), c.flags+" --algorithm "+algorithm)
			if err != nil {
				t.Errorf("%.40q %s: %v", c.board, c.flags, err)
			} else if got := values(solution); got != c.want {
				t.Errorf("%.40q %s by %s: got %s, want %s", c.board, c.flags, algorithm, got, c.want)
			}
		}
	}
}

func TestOpenRoomCountsABinomial(t *testing.T) {
	const side = 201
	room := []byte(strings.Repeat(strings.Repeat(".", side)+"\n", side))
	solution, err := solve(room, "--puzzle maze --start 0,0 --goal 200,200")
	if err != nil {
		t.Fatal(err)
	}
	if want := new(big.Int).Binomial(2*(side-1), side-1); solution.Paths().Cmp(want) != 0 {
		t.Errorf("got %v paths, want %v", solution.Paths(), want)
	}
}

func TestFaultsInTheTextArePlaced(t *testing.T) {
	for _, c := range []struct{ board, flags, want string }{
		{"reindeer-missing-s.txt", "", "the maze has no S"},
		{"reindeer-ragged.txt", "", "2:7: line 2 is 6 wide"},
		{"reindeer-empty.txt", "", "the input is empty"},
		{"S.E\n..E", "", "2:3: a second E"},
		{"trails-bad-char.txt", "", `2:4: "O" is not a tile`},
		{"trails-no-trailhead.txt", "", "these digits hold no trail"},
		{"0,1,0\n0,1,0\n0,0,0", "", "this looks like a maze of 0s and 1s"},
		{"213\n010\n000", "", "this looks like a maze of 0s and 1s"},
		{"saved-two-maps.txt", "", "9:1: a blank line"},
		{"saved-login-page.txt", "", `1:1: no grid found: "Please log in`},
		{"12\n10", "--puzzle weights", "2:2: a weight of 0"},
		{"; hoofprint -o x.gif\nSE", "", "1:1: in the rules line, which takes only rule flags"},
		{"; hoofprint --min-run 2\nSE", "", "1:1: in the rules line, the option \"min-run\" does not apply"},
		{"\n; hoofprint --goal 5,5\nSE", "", "2:1: in the rules line, the option \"goal\" 5,5 is off"},
		{"; hoofprint --title Day #16\nSE", "", `1:1: in the rules line, "#16" is not a flag`},
		{"; hoofprint --title 'Day\nSE", "", "1:1: in the rules line, a quote is not closed"},
		{"; hoofprint --facing N\n; hoofprint --turn-cost 5\nSE", "", "2:1: a second rules line"},
		{"S#E\n   \n###", "", "2:1: this blank line could be a row"},
		{"S,#,E\n,#,\n,,\n", "", "3:1: this blank line could be a row"},
		{"; hoofprint\n", "", "2:1: no grid found"},
		{mapHeader + "...\n...", "", "2:1: the header says 3 × 3, but the rows make 3 × 2"},
		{"type hex\nheight 1\nwidth 1\nmap\n.", "", `1:1: "hex" is not a known type`},
		{"type octile\nheight x\nwidth 1\nmap\n.", "", "2:1: expected the map's height"},
	} {
		_, err := solve(board(c.board), c.flags)
		if _, placed := errors.AsType[*grid.Error](err); !placed || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.board, err, c.want)
		}
	}
}

func TestWrongRulesAreNamed(t *testing.T) {
	for _, c := range []struct{ board, flags, rule string }{
		{"SE", "--step-cost 0", "step-cost"},
		{"SE", "--turn-cost -1", "turn-cost"},
		{"SE", "--turn-cost 9000000000000000000", "turn-cost"},
		{"SE", "--puzzle maze --facing N", "facing"},
		{"SE", "--puzzle chess", "puzzle"},
		{"S#E", "--start 1,0", "start"},
		{"SE", "--goal 2,0", "goal"},
		{"SE", "--goal 1,0 --focus 1,0", "focus"},
		{"trails", "--focus 3,1", "focus"},
		{"trails", "--start 3,0", "start"},
		{"trails", "--rival shortest", "rival"},
		{"trails", "--puzzle trails --wall 1", "wall"},
		{"11", "--puzzle trails --focus best", "focus"},
		{"SE", "--focus best", "focus"},
		{"SE", "--rival 2,0", "rival"},
		{"SE", "--wall #S --start S", "start"},
		{"11", "--puzzle weights --start 2", "start"},
		{"11", "--puzzle weights --goal 2", "goal"},
		{"10,20\n1.5,30", "--puzzle weights --goal 9,9", "goal"},
		{"10,20\n1.5,30", "--puzzle weights --focus 9,9", "focus"},
		{"spelt-blocks.txt", "--turn-cost 1", "turn-cost"},
		{"spelt-bitmap.png", "--wall #", "wall"},
		{"spelt-bitmap.png", "--puzzle weights", "puzzle"},
		{"spelt-plus-and-bars.txt", "--start 2,1", "start"},
		{"map-out-of-water.map", "--puzzle maze --wall W --start 2,0 --goal 3,0", "wall"},
		{"11", "--puzzle crucible --min-run 4", "min-run"},
		{"; hoofprint --puzzle crucible --min-run 4 --max-run 9\n11", "--max-run 3", "min-run"},
		{"11", "--puzzle crucible --max-run 101", "max-run"},
		{mapHeader + "...\n...\n...", "--goal 1,1", "start"},
	} {
		_, err := solve(board(c.board), c.flags)
		if wrong, ok := errors.AsType[*puzzles.RuleError](err); !ok || wrong.Rule != c.rule {
			t.Errorf("%q %s: got %v, want a fault in --%s", c.board, c.flags, err, c.rule)
		}
	}
}

func TestAnswerKeepsNoLog(t *testing.T) {
	input, err := puzzles.Read(bytes.NewReader(board("reindeer")), puzzles.Rules{MinRun: new(2), SkipUnfit: true})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := input.Answer(t.Context())
	if err != nil || solution.Log != nil || values(solution) != "7036 45 3" {
		t.Errorf("got %+v, %v", solution, err)
	}
}

// FuzzRead covers every reader, and the positions in their errors.
func FuzzRead(f *testing.F) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		if text := board(file.Name()); len(text) < 400 {
			f.Add(text)
			f.Add(append([]byte("; hoofprint --wall 1#⬛ --start 1,1 --goal 1,0\n"), text...))
		}
	}
	f.Add([]byte(`{"maze": ["\\u2588S", " E"], "moves": [[0, 1], [1, 0]]} // end`))
	f.Add([]byte("; hoofprint --start 0,0 --goal 2,2\n" + mapHeader + ".W.\n.T.\n..G"))
	f.Add([]byte("; hoofprint --puzzle crucible --min-run 2 --algorithm astar\n\"1\";\"2\";3\n4;5;6\n7;8;9"))
	f.Fuzz(func(t *testing.T, text []byte) {
		solution, err := solve(text, "")
		if at, placed := errors.AsType[*grid.Error](err); placed && (at.Line == 0) == (at.Column == 0) {
			return
		}
		if _, named := errors.AsType[*puzzles.RuleError](err); named {
			return
		}
		if err != nil {
			t.Fatalf("an error with no place: %v", err)
		}
		for path := range solution.BestPaths() {
			if !path[len(path)-1].In(image.Rect(0, 0, solution.Board.Width, solution.Board.Height)) {
				t.Fatalf("the path %v leaves the board", path)
			}
			break
		}
	})
}

func TestCrucibleLimit(t *testing.T) {
	for _, c := range []struct {
		side, minRun, maxRun int
		want                 string
	}{
		{194, 1, 100, ""},
		{195, 1, 100, "at most 99 on a 195 × 195 board"},
		{512, 1, 100, "at most 31 on a 512 × 512 board"},
		{1600, 4, 10, ""},
		{1600, 100, 100, "100 is too long"},
	} {
		ones := strings.Repeat(strings.Repeat("1", c.side)+"\n", c.side)
		_, err := puzzles.Read(strings.NewReader(ones), puzzles.Rules{Puzzle: "crucible", MinRun: &c.minRun, MaxRun: &c.maxRun})
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
