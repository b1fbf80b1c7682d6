package puzzles_test

import (
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/solver"
)

func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "2024"), flag.Set("rapid.checks", "200") // the command line still wins
	os.Exit(m.Run())
}

type route = []image.Point

// A model is a puzzle's rules, written apart from the solver: the price of a whole route.
type model struct {
	rows  []string
	moves []image.Point
	// price returns false for a route that breaks the rules, or that cannot end where it does.
	price func(r route, finished bool) (float64, bool)
}

var (
	sides   = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	compass = append(slices.Clone(sides), image.Pt(1, 1), image.Pt(1, -1), image.Pt(-1, 1), image.Pt(-1, -1))
)

func (m model) tile(p image.Point) byte {
	if !p.In(image.Rect(0, 0, len(m.rows[0]), len(m.rows))) {
		return '#'
	}
	return m.rows[p.Y][p.X]
}

// best tries every route that costs no more than the best so far, and takes no step twice.
func (m model) best(start image.Point, isGoal func(image.Point) bool) (score float64, routes []route) {
	score = math.Inf(1)
	var extend func(r route)
	extend = func(r route) {
		here := r[len(r)-1]
		cost, legal := m.price(r, false)
		if !legal || cost > score+1e-9 {
			return
		}
		if _, mayEnd := m.price(r, true); mayEnd && isGoal(here) {
			if cost < score-1e-9 {
				score, routes = cost, nil
			}
			routes = append(routes, slices.Clone(r))
			return
		}
		for _, move := range m.moves {
			if next := here.Add(move); m.tile(next) != '#' && m.mayRevisit(r, next) {
				extend(append(r, next))
			}
		}
	}
	extend(route{start})
	return score, routes
}

// mayRevisit lets a route over digits come to a tile twice, as a crucible may need to.
func (m model) mayRevisit(r route, next image.Point) bool {
	first := slices.Index(r, next)
	return first < 0 || m.tile(next) >= '1' && m.tile(next) <= '9' && !slices.Contains(r[first+1:], next)
}

func drawRows(t *rapid.T, tiles string, widest, tallest int) []string {
	width := rapid.IntRange(1, widest).Draw(t, "width")
	height := rapid.IntRange(1, tallest).Draw(t, "height")
	return rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune(tiles)), width, width, -1), height, height).Draw(t, "rows")
}

// drawEnds picks a start and a goal, and makes them open ground.
func drawEnds(t *rapid.T, rows []string, open byte) (start, goal image.Point, flags string) {
	pick := func(name string) image.Point {
		p := image.Pt(rapid.IntRange(0, len(rows[0])-1).Draw(t, name+" x"), rapid.IntRange(0, len(rows)-1).Draw(t, name+" y"))
		if rows[p.Y][p.X] == '#' || rows[p.Y][p.X] == 'T' {
			rows[p.Y] = rows[p.Y][:p.X] + string(open) + rows[p.Y][p.X+1:]
		}
		return p
	}
	start, goal = pick("start"), pick("goal")
	return start, goal, fmt.Sprintf(" --start %d,%d --goal %d,%d", start.X, start.Y, goal.X, goal.Y)
}

func names(routes []route) (list []string) {
	for _, r := range routes {
		list = append(list, fmt.Sprint(r))
	}
	slices.Sort(list)
	return list
}

// agree checks each algorithm against the model (score, routes, their count and their tiles), and a rival.
func (m model) agree(t *rapid.T, header, flags string, start, goal image.Point) {
	score, routes := m.best(start, func(p image.Point) bool { return p == goal })
	settled := math.MaxInt
	for _, algorithm := range []string{"dijkstra", "astar"} {
		s, err := solve([]byte(header+strings.Join(m.rows, "\n")), flags+" --algorithm "+algorithm)
		if err != nil {
			t.Fatal(err)
		}
		if got, found := s.Score(); found != (routes != nil) || found && math.Abs(s.Scale.Float(got)-score) > 1e-9 {
			t.Fatalf("%s: got %s, want a score of %v", algorithm, values(s), score)
		}
		if got := names(slices.Collect(s.BestPaths())); !slices.Equal(got, names(routes)) || s.Paths().Int64() != int64(len(routes)) {
			t.Fatalf("%s: got %v routes %v, want %v", algorithm, s.Paths(), got, routes)
		}
		for cell, on := range s.BestTiles() {
			if on != slices.Contains(slices.Concat(routes...), s.Board.Point(cell)) {
				t.Fatalf("%s: tile %v is wrongly %v", algorithm, s.Board.Point(cell), on)
			}
		}
		if s.Settled() > settled {
			t.Fatalf("A* settled %d states, and Dijkstra %d", s.Settled(), settled)
		}
		settled = s.Settled()
	}
	for _, algorithm := range []string{"bfs", "dfs", "greedy"} {
		s, err := solve([]byte(header+strings.Join(m.rows, "\n")), flags+" --algorithm "+algorithm)
		if err != nil {
			t.Fatal(err)
		}
		m.checkFound(t, s, score)
	}
	rivalModel{m, start, goal}.checkRival(t, header, flags, score)
}

// checkFound checks that a path is legal and priced right, and is called best only if it is.
func (m model) checkFound(t *rapid.T, s *solver.Solution, best float64) {
	walk, found := s.BestWalk()
	if found == math.IsInf(best, 1) {
		t.Fatalf("%s: found is %v, and the best score %v", s.Caption.Algorithm, found, best)
	}
	if !found {
		return
	}
	got := s.Scale.Float(walk.Cost())
	if want, legal := m.price(routeOf(walk), true); !legal || math.Abs(got-want) > 1e-9 || !s.Unproven && got > best+1e-9 {
		t.Fatalf("%s: %v costs %v, want %v (legal: %v); the best is %v", s.Caption.Algorithm, routeOf(walk), got, want, legal, best)
	}
	if words := fmt.Sprint(s.Answers(), s.Caption.Rules, s.Caption.Note); s.Unproven && (strings.Contains(words, "best") || strings.Contains(words, "lowest")) {
		t.Fatalf("an unproven path is described as %s", words)
	}
}

func routeOf(walk solver.Walk) route {
	r := route{walk.Stops[0].At}
	for _, stop := range walk.Stops[1:] {
		r = slices.AppendSeq(r, solver.Covered(r[len(r)-1], stop.At))
	}
	return r
}

func TestMazesAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := model{rows: drawRows(t, "...#", 5, 5), moves: sides}
		start, goal, flags := drawEnds(t, m.rows, '.')
		step := rapid.IntRange(1, 3).Draw(t, "step")
		turn := rapid.SampledFrom([]int{0, 1, 2, 1000}).Draw(t, "turn")
		facing := solver.North.Turn(rapid.IntRange(0, 3).Draw(t, "facing"))
		m.price = func(r route, _ bool) (float64, bool) {
			cost, ahead := 0, facing.Step()
			for i := 1; i < len(r); i++ {
				move := r[i].Sub(r[i-1])
				cost += step + turn*(1-move.X*ahead.X-move.Y*ahead.Y)
				ahead = move
			}
			return float64(cost), true
		}
		flags += fmt.Sprintf(" --step-cost %d", step)
		m.agree(t, "", flags+fmt.Sprintf(" --puzzle reindeer --turn-cost %d --facing %v", turn, facing), start, goal)
		if turn == 0 {
			m.agree(t, "", flags+" --puzzle maze", start, goal)
		}
	})
}

func (m model) weigh(r route) (cost float64) {
	for _, p := range r[1:] {
		cost += float64(m.tile(p) - '0')
	}
	return cost
}

func TestWeightsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := model{rows: drawRows(t, "11129", 4, 3), moves: sides}
		start, goal, flags := drawEnds(t, m.rows, '1')
		m.price = func(r route, _ bool) (float64, bool) { return m.weigh(r), true }
		m.agree(t, "", flags+" --puzzle weights", start, goal)
	})
}

func TestCrucibleAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := model{rows: drawRows(t, "11129", 4, 3), moves: sides}
		start, goal, flags := drawEnds(t, m.rows, '1')
		shortest := rapid.IntRange(1, 2).Draw(t, "min")
		longest := rapid.IntRange(shortest, 3).Draw(t, "max")
		m.price = func(r route, finished bool) (float64, bool) {
			run, ahead := 0, image.Point{}
			for i := 1; i < len(r); i++ {
				move := r[i].Sub(r[i-1])
				if move != ahead && i > 1 && (run < shortest || move == ahead.Mul(-1)) {
					return 0, false
				}
				if move != ahead {
					run, ahead = 0, move
				}
				run++
				if run > longest {
					return 0, false
				}
			}
			return m.weigh(r), !finished || run >= shortest || len(r) == 1
		}
		m.agree(t, "", flags+fmt.Sprintf(" --puzzle crucible --min-run %d --max-run %d", shortest, longest), start, goal)
	})
}

func TestMapAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := model{rows: drawRows(t, "..GSETW", 4, 3), moves: compass}
		start, goal, flags := drawEnds(t, m.rows, '.')
		m.price = func(r route, _ bool) (cost float64, _ bool) {
			for i := 1; i < len(r); i++ {
				from, to := r[i-1], r[i]
				for _, p := range []image.Point{to, {from.X, to.Y}, {to.X, from.Y}} {
					if m.tile(p) == 'T' || (m.tile(p) == 'W') != (m.tile(from) == 'W') {
						return 0, false
					}
				}
				cost += math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))
			}
			return cost, true
		}
		m.agree(t, fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", len(m.rows), len(m.rows[0])), flags, start, goal)
	})
}

func TestTrailsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// A slope with flaws, since random digits would hold no trail.
		m := model{rows: make([]string, 6), moves: sides}
		for y := range m.rows {
			for x := range 9 {
				m.rows[y] += rapid.SampledFrom(append(slices.Repeat([]string{fmt.Sprint((x + y + 9) % 10)}, 12), ".", "0", "9")).Draw(t, "height")
			}
		}
		m.price = func(r route, _ bool) (float64, bool) { return 0, m.tile(r[len(r)-1]) == byte('0'+len(r)-1) }
		score, rating, trailheads, most, best := 0, 0, 0, 0, ""
		for cell, tile := range strings.Join(m.rows, "") {
			if tile != '0' {
				continue
			}
			_, routes := m.best(image.Pt(cell%9, cell/9), func(p image.Point) bool { return m.tile(p) == '9' })
			summits := map[image.Point]bool{}
			for _, r := range routes {
				summits[r[9]] = true
			}
			if len(routes) > most {
				most, best = len(routes), fmt.Sprint(len(summits), len(routes), 1)
			}
			score += len(summits)
			rating += len(routes)
			trailheads++
		}
		text := []byte(strings.Join(m.rows, "\n"))
		algorithm := rapid.SampledFrom(solver.Algorithms()).Draw(t, "algorithm")
		s, err := solve(text, "--puzzle trails --algorithm "+algorithm.Name())
		if err != nil {
			t.Fatal(err)
		}
		if want := fmt.Sprint(score, rating, trailheads); values(s) != want || s.Caption.Algorithm != "" {
			t.Fatalf("got %s by %q, want %s", values(s), s.Caption.Algorithm, want)
		}
		// Digits are a height map unasked only if they hold a trail.
		s, err = solve(text, "--focus best")
		if (err == nil) != (rating > 0) || err == nil && values(s) != best {
			t.Fatalf("the best trailhead gives %v, %v; want %s", s, err, best)
		}
	})
}

func TestAStarSettlesFewer(t *testing.T) {
	for _, name := range []string{"reindeer-141", "maze", "swamp", "crucible", "map"} {
		dijkstra, _ := solve(board(name), "")
		astar, _ := solve(board(name), "--algorithm astar")
		if values(astar) != values(dijkstra) || astar.Settled() >= dijkstra.Settled() {
			t.Errorf("%s: A* gives %s in %d, and Dijkstra %s in %d", name, values(astar), astar.Settled(), values(dijkstra), dijkstra.Settled())
		}
	}
}
