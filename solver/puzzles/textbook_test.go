package puzzles_test

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
)

// A textbook is the search as docs/search.md tells it, with a list that is sorted at every step.
type textbook struct {
	rows                              []string
	costs                             map[byte]float64
	starts, goals                     []image.Point
	algorithm, heuristic, ties, order string
	moves                             int
	weight                            float64
}

type listed struct {
	at   image.Point
	g, h float64
	age  int
}

func (l listed) String() string { return fmt.Sprintf("%v %.6f+%.6f", l.at, l.g, l.h) }

func (b textbook) cost(p image.Point) (float64, bool) {
	tile := model{rows: b.rows}.tile(p)
	return cmp.Or(b.costs[tile], 1), tile != '#'
}

func (b textbook) estimate(p image.Point) float64 {
	if b.algorithm != "astar" && b.algorithm != "greedy" {
		return 0
	}
	cheapest, nearest := math.Inf(1), math.Inf(1)
	for _, tile := range []byte(strings.ReplaceAll(strings.Join(b.rows, ""), "#", "")) {
		cheapest = min(cheapest, cmp.Or(b.costs[tile], 1))
	}
	for _, goal := range b.goals {
		dx, dy := math.Abs(float64(goal.X-p.X)), math.Abs(float64(goal.Y-p.Y))
		nearest = min(nearest, map[string]float64{
			"manhattan": dx + dy, "octile": max(dx, dy) + (math.Sqrt2-1)*min(dx, dy),
			"euclidean": math.Hypot(dx, dy), "chebyshev": max(dx, dy),
		}[b.heuristic])
	}
	return b.weight * cheapest * nearest
}

func compareCosts(a, b float64) int {
	if math.Abs(a-b) < 1e-9 {
		return 0
	}
	return cmp.Compare(a, b)
}

func (b textbook) compare(x, y listed) int {
	var key int
	switch b.algorithm {
	case "bfs":
		return x.age - y.age
	case "dfs":
		return y.age - x.age
	case "greedy":
		key = compareCosts(x.h, y.h)
	default:
		key = compareCosts(x.g+x.h, y.g+y.h)
	}
	switch b.ties {
	case "newest":
		return cmp.Or(key, y.age-x.age)
	case "nearest":
		return cmp.Or(key, compareCosts(x.h, y.h), x.age-y.age)
	}
	return cmp.Or(key, x.age-y.age)
}

func (b textbook) neighbours(from listed) (next []listed) {
	for _, letter := range b.order {
		i := strings.IndexRune("NESW", letter)
		ahead, beside := from.at.Add(sides[i]), from.at.Add(sides[(i+1)%4])
		cost, open := b.cost(ahead)
		if !open {
			continue
		}
		next = append(next, listed{at: ahead, g: from.g + cost})
		corner := ahead.Add(sides[(i+1)%4])
		_, besideOpen := b.cost(beside)
		if cost, open := b.cost(corner); b.moves == 8 && open && besideOpen {
			next = append(next, listed{at: corner, g: from.g + cost*math.Sqrt2})
		}
	}
	return next
}

// run returns the queue before the first step and after each, and the cost of the goal that it finds.
func (b textbook) run() (queues []string, score float64) {
	var queue []listed
	known, age := map[image.Point]bool{}, 0
	offer := func(l listed) {
		i := slices.IndexFunc(queue, func(old listed) bool { return old.at == l.at })
		improves := b.algorithm == "dijkstra" || b.algorithm == "astar"
		if i >= 0 && improves && compareCosts(l.g, queue[i].g) < 0 {
			queue = slices.Delete(queue, i, i+1)
		} else if known[l.at] {
			return
		}
		age++
		known[l.at] = true
		queue = append(queue, listed{l.at, l.g, b.estimate(l.at), age})
	}
	for _, start := range b.starts {
		offer(listed{at: start})
	}
	for {
		slices.SortFunc(queue, b.compare)
		queues = append(queues, fmt.Sprint(queue))
		if len(queue) == 0 {
			return queues, math.Inf(1)
		}
		from := queue[0]
		queue = queue[1:]
		if slices.Contains(b.goals, from.at) {
			return append(queues, fmt.Sprint(queue)), from.g
		}
		for _, next := range b.neighbours(from) {
			offer(next)
		}
	}
}

func drawTextbook(t *rapid.T) (textbook, string) {
	pick := func(name string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, name) }
	b := textbook{
		rows:      drawRows(t, "..........##~~~rr@X", 7, 6),
		costs:     map[byte]float64{'~': rapid.SampledFrom([]float64{2, 2.125, 5}).Draw(t, "swamp"), 'r': 0.5},
		algorithm: pick("algorithm", "dijkstra", "astar", "astar", "astar", "bfs", "dfs", "greedy"),
		order:     string(rapid.Permutation([]byte("NESW")).Draw(t, "order")),
		moves:     rapid.SampledFrom([]int{4, 8}).Draw(t, "moves"),
		weight:    1,
	}
	width := len(b.rows[0])
	b.rows = slices.Concat([]string{"@" + strings.Repeat(".", width-1)}, b.rows, []string{strings.Repeat(".", width-1) + "X"})
	all := strings.Join(b.rows, "")
	for cell, tile := range all {
		switch p := image.Pt(cell%width, cell/width); tile {
		case '@':
			b.starts = append(b.starts, p)
		case 'X':
			b.goals = append(b.goals, p)
		}
	}
	flags := fmt.Sprintf("--start @ --goal X --algorithm %s --order %s --moves %d", b.algorithm, b.order, b.moves)
	for _, tile := range []byte("~r") {
		if strings.IndexByte(all, tile) >= 0 {
			flags += fmt.Sprintf(" --cost %c=%v", tile, b.costs[tile])
		}
	}
	switch b.algorithm {
	case "astar":
		b.weight = rapid.SampledFrom([]float64{0, 0.7, 1, 1, 1, 1.1, 3}).Draw(t, "weight")
		flags += fmt.Sprint(" --heuristic-weight ", b.weight)
		fallthrough
	case "greedy":
		b.heuristic = pick("heuristic", "manhattan", "octile", "euclidean", "chebyshev", "zero")
		b.ties = pick("ties", "oldest", "newest", "nearest")
		flags += " --heuristic " + b.heuristic + " --ties " + b.ties
	case "dijkstra":
		b.ties = pick("ties", "oldest", "newest")
		flags += " --ties " + b.ties
	}
	if len(b.goals) > 16 {
		t.Skip("so many goals are taken as a box")
	}
	return b, flags
}

// replayed returns the queues that package frontier gives, and checks that each step takes the first.
func replayed(t *rapid.T, s *solver.Solution) (queues []string) {
	next := solver.None
	for step, f := range frontier.Steps(s) {
		if settled, _ := f.Settled(); settled.Node != next {
			t.Fatalf("step %d settles node %d, but %d was first in the queue", step, settled.Node, next)
		}
		queue := []listed{}
		for i, q := range f.First(f.Len()) {
			queue = append(queue, listed{at: s.DAG.Point(q.Node), g: s.Scale.Float(q.Cost), h: s.Scale.Float(q.Estimate)})
			if ranked := f.Excerpt(i/2, []solver.Node{q.Node}); ranked[len(ranked)-1] != (frontier.Ranked{State: q, Rank: i}) {
				t.Fatalf("step %d: item %d of the queue is not the last of %v", step, i, ranked)
			}
			if i == 0 {
				next = q.Node
			}
		}
		queues = append(queues, fmt.Sprint(queue))
	}
	return queues
}

func TestOnePathFollowsTheTextbookStepForStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, flags := drawTextbook(t)
		s, err := solve([]byte(strings.Join(b.rows, "\n")), flags+" --paths one")
		if err != nil {
			t.Fatal(err)
		}
		want, score := b.run()
		if got := replayed(t, s); !slices.Equal(got, want) {
			t.Fatalf("%s: got the queues\n%s\nwant\n%s", flags, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		got, found := s.Score()
		if found == math.IsInf(score, 1) || found && compareCosts(s.Scale.Float(got), score) != 0 {
			t.Fatalf("%s: got %s, want a score of %v", flags, values(s), score)
		}
	})
}

func TestOnlyTheLowestCostIsProven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, flags := drawTextbook(t)
		flags += " --paths " + rapid.SampledFrom([]string{"all", "one"}).Draw(t, "paths")
		s, err := solve([]byte(strings.Join(b.rows, "\n")), flags)
		if err != nil {
			t.Fatal(err)
		}
		replayed(t, s)
		walk, found := s.BestWalk()
		if !found {
			return
		}
		paid := 0.0
		for i, stop := range walk.Stops[1:] {
			cost, _ := b.cost(stop.At)
			move := stop.At.Sub(walk.Stops[i].At)
			paid += cost * math.Hypot(float64(move.X), float64(move.Y))
		}
		if compareCosts(paid, s.Scale.Float(walk.Cost())) != 0 {
			t.Fatalf("%s: the path costs %v, but the answers are %s", flags, paid, values(s))
		}
		admissible := b.weight <= 1 && (b.heuristic != "manhattan" || b.moves == 4 || b.weight <= 0.7) || b.heuristic == "zero"
		if b.algorithm == "dijkstra" && s.Unproven || b.algorithm == "astar" && s.Unproven == admissible {
			t.Fatalf("%s: Unproven is %v", flags, s.Unproven)
		}
		b.algorithm = "dijkstra"
		if _, lowest := b.run(); !s.Unproven && compareCosts(paid, lowest) != 0 {
			t.Fatalf("%s: %v is called proven, but %v is lower", flags, paid, lowest)
		}
	})
}

func TestTerrainAndWeights(t *testing.T) {
	const swamp = ".........\n...~~~...\n.S.~~~.G.\n...~~~...\n...###...\n........."
	for _, c := range []struct{ text, flags, want string }{
		{swamp, "--cost ~=5", "10 15 9"},
		{swamp, "--cost ~=1.5", "7.5 7 1"},
		{swamp, "--cost ~=5 --paths one --algorithm astar", "10 10 16"},
		{swamp, "--cost ~=5 --paths one --algorithm astar --heuristic-weight 5", "18 6 7"},
		{swamp, "--cost ~=5 --goal 3,2", "6 3 1"},
		{"; hoofprint --cost ~=5 --cost ^=7\nS~^E", "--cost ^=2", "8 4 1"},
		{"S🌲🌲E", "--cost 🌲=2", "5 4 1"},
		{"SG.E", "--cost G=4 --cost .=2", "7 4 1"},
		{"@^^^X\n.~~~.\n.....", "--wall ~ --cost ^=3 --start @ --goal X", "8 9 1"},
		{"#2.2..#\n#.###.#\n#....4#", "--start 2 --goal 4", "4 5 1"},
		{"+--+--+--+\n|S  ~~  E|\n+--+--+--+", "--cost ~=3", "4 5 1"},
		{"type octile\nheight 1\nwidth 3\nmap\n.T.", "--cost T=4 --start 0,0 --goal 2,0", "5 3 1"},
		{"S3921\n10071\n1125G", "--puzzle weights --wall 0", "11 7 1"},
		{"first-row-negative.csv", "--puzzle weights", "6 7 1"},
		{"1,25,1\n1,12,1\n1,1,1", "--puzzle weights --goal 2,0", "6 7 1"},
		{"S 10 0.25\n# inf 1.5\n1 1 G", "--puzzle weights", "12.75 5 1"},
		{"[[1, -1, 2], [1.5, 30, 2]]", "--puzzle weights", "33.5 4 1"},
		{"1#1\n111", "--puzzle crucible --goal 2,0 --max-run 2", "4 5 1"},
		{"S11S\n999G", "--puzzle crucible", "1 2 1"},
		{"reindeer", "--paths one --algorithm astar --heuristic euclidean", "7036 36 145"},
		{"reindeer", "--algorithm astar --order WSEN --ties newest", "7036 45 3"},
		{"trails", "--paths one", "4 1"},
	} {
		s, err := solve(board(c.text), c.flags)
		if err != nil {
			t.Errorf("%q %s: %v", c.text, c.flags, err)
		} else if got := values(s); got != c.want {
			t.Errorf("%q %s: got %s, want %s", c.text, c.flags, got, c.want)
		}
	}
}

func TestTextbookRulesThatDoNotApplyAreRefused(t *testing.T) {
	for _, c := range []struct{ text, flags, want string }{
		{"S~E", "", `"cost"`},
		{"S3921\n10071\n1125G", "--wall 0", "weights"},
		{"S.E", "--cost ~=5", "not on the board"},
		{"S~E", "--cost ~=0", "above 0"},
		{"S~E", "--cost ~=1.0001", "three decimals"},
		{"S~E", "--cost ~=2 --cost ~=3", "twice"},
		{"S~E", "--cost ~=2 --wall ~", "among the walls"},
		{"S~E", "--cost ~=2 --puzzle reindeer", "does not apply"},
		{"S.E", "--heuristic octile", "no effect on Dijkstra"},
		{"S.E", "--algorithm greedy --heuristic-weight 2", "no effect on Greedy"},
		{"S.E", "--algorithm bfs --ties newest", "no effect on BFS"},
		{"S.E", "--algorithm astar --heuristic-weight -1", "0 to 1000"},
		{"S.E", "--order NNSW", "each once"},
		{"+--+--+\n|S   E|\n+--+--+", "--moves 8", "rooms"},
		{"1,0.0001\n1,1", "--puzzle weights", "1:3: a weight is at most"},
		{"1,0\n1,1", "--puzzle weights", "1:3: a weight of 0"},
	} {
		if _, err := solve(board(c.text), c.flags); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q %s: got %v, want %s", c.text, c.flags, err, c.want)
		}
	}
}
