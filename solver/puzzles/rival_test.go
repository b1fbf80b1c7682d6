package puzzles_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/solver"
)

func TestRivalsOnKnownBoards(t *testing.T) {
	for _, c := range []struct{ board, flags, want string }{
		{"reindeer", "--rival shortest", "10028: 28 steps + 10 turns × 1,000"},
		{"reindeer", "--rival 1,13 --algorithm astar", "7036: 36 steps + 7 turns × 1,000"},
		{"S.E\n#.#", "--rival 1,1", "4004: 4 steps + 4 turns × 1,000"},
		{"spelt-plus-and-bars.txt", "--puzzle reindeer --turn-cost 1 --rival 1,7", "19: 11 steps + 8 turns"},
	} {
		s, err := solve(board(c.board), c.flags)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%d: %s", s.Rival.Walk.Cost(), s.Rival.Walk.Breakdown); got != c.want {
			t.Errorf("%q %s: got %s, want %s", c.board, c.flags, got, c.want)
		}
	}
}

// A rivalModel lists the cheapest legal route of each length, one step longer at a time.
type rivalModel struct {
	model
	start, goal image.Point
}

// find returns the fewest steps and their lowest cost, or the lowest cost through a tile.
func (m rivalModel) find(through *image.Point) (steps int, cost float64) {
	// What a route may do next depends on no more than its last run.
	type tail struct {
		last   string
		passed bool
	}
	cost = math.Inf(1)
	seen := map[tail]float64{}
	for routes := []route{{m.start}}; len(routes) > 0; steps++ {
		var longer []route
		for _, r := range routes {
			price, legal := m.price(r, false)
			key := tail{fmt.Sprint(r[max(0, len(r)-4):]), through == nil || slices.Contains(r, *through)}
			if known, ok := seen[key]; !legal || ok && known <= price || through != nil && price > cost {
				continue
			}
			seen[key] = price
			if _, mayEnd := m.price(r, true); mayEnd && key.passed && r[len(r)-1] == m.goal {
				cost = min(cost, price)
			}
			for _, move := range m.moves {
				if next := r[len(r)-1].Add(move); m.tile(next) != '#' {
					longer = append(longer, append(slices.Clip(r), next))
				}
			}
		}
		routes = longer
		if through == nil && !math.IsInf(cost, 1) {
			break
		}
	}
	return steps, cost
}

// checkRival compares one rival, of either kind, with the model's.
func (m rivalModel) checkRival(t *rapid.T, header, flags string, best float64) {
	var through *image.Point
	query := "shortest"
	if rapid.Bool().Draw(t, "through") {
		through = &image.Point{rapid.IntRange(0, len(m.rows[0])-1).Draw(t, "x"), rapid.IntRange(0, len(m.rows)-1).Draw(t, "y")}
		query = fmt.Sprintf("%d,%d", through.X, through.Y)
	}
	s, err := solve([]byte(header+strings.Join(m.rows, "\n")), flags+" --rival "+query)
	if err != nil {
		t.Fatal(err)
	}
	steps, cost := m.find(through)
	want := solver.RivalLoses
	switch {
	case through != nil && strings.ContainsRune("#T", rune(m.tile(*through))):
		want = solver.RivalOnWall
	case math.IsInf(cost, 1):
		want = solver.RivalUnreachable
	case cost < best+1e-9:
		want = solver.RivalTies
	}
	walk := s.Rival.Walk
	if s.Rival.Verdict != want {
		t.Fatalf("rival %s: got verdict %v, want %v", query, s.Rival.Verdict, want)
	}
	if math.IsInf(cost, 1) {
		return
	}
	price, legal := m.price(routeOf(walk), true)
	if !legal || math.Abs(price-cost) > 1e-9 || math.Abs(s.Scale.Float(walk.Cost())-cost) > 1e-9 || through == nil && walk.Steps != steps {
		t.Fatalf("rival %s: got %+v, want %d steps at %v", query, walk, steps, cost)
	}
}
