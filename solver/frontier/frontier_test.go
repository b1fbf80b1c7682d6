package frontier_test

import (
	"bytes"
	"cmp"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/frontier"
	"example.com/hoofprint.git/solver/internal/testboard"
	"example.com/hoofprint.git/solver/trace"
)

type item struct {
	testboard.State
	cost solver.Cost
}

// model searches with a list that it sorts at every step, and returns that list before each.
func model(p solver.Puzzle[testboard.State], algorithm solver.Algorithm, steps int) (queues [][]item) {
	key := map[solver.Algorithm]func(item) solver.Cost{
		solver.Dijkstra: func(i item) solver.Cost { return i.cost },
		solver.AStar:    func(i item) solver.Cost { return i.cost + p.Estimate(i.State) },
		solver.Greedy:   func(i item) solver.Cost { return p.Estimate(i.State) },
	}[algorithm]
	queue := []item{{State: p.Starts[0]}}
	costs := map[testboard.State]solver.Cost{p.Starts[0]: 0}
	for range steps {
		if key != nil {
			slices.SortStableFunc(queue, func(a, b item) int { return cmp.Compare(key(a), key(b)) })
		}
		queues = append(queues, slices.Clone(queue))
		from := queue[0]
		queue = queue[1:]
		if p.Goal(from.State) {
			continue
		}
		p.Moves(from.State, func(to testboard.State, cost solver.Cost) {
			next := item{to, from.cost + cost}
			if known, seen := costs[to]; seen && (next.cost >= known || algorithm > solver.AStar) {
				return
			}
			costs[to], queue = next.cost, slices.DeleteFunc(queue, func(i item) bool { return i.State == to })
			if algorithm == solver.DFS {
				queue = slices.Insert(queue, 0, next)
			} else {
				queue = append(queue, next)
			}
		})
	}
	return queues
}

// queues returns the whole frontier before each settle.
func queues(s *solver.Solution) (all [][]item) {
	f := frontier.New(s)
	for e := range s.Log.Events() {
		if e.Kind == solver.Settle {
			var queue []item
			for _, q := range f.First(f.Len() + 1) {
				state := testboard.State{At: s.DAG.Point(q.Node), Facing: s.DAG.Facing(q.Node)}
				queue = append(queue, item{state, solver.Cost(s.Scale.Float(q.Cost))})
			}
			all = append(all, queue)
		}
		f.Apply(e)
	}
	return all
}

func TestTheQueueMatchesASortedList(t *testing.T) {
	for seed := range uint64(25) {
		for _, algorithm := range solver.Algorithms() {
			p := testboard.Turning(seed, 5, 4, 2)
			s, err := p.Solve(t.Context(), solver.Options{Algorithm: algorithm})
			if err != nil {
				t.Fatal(err)
			}
			var text bytes.Buffer
			if err := trace.Write(t.Context(), &text, s); err != nil {
				t.Fatal(err)
			}
			read, err := trace.Read(t.Context(), &text)
			if err != nil {
				t.Fatal(err)
			}
			want := model(p, algorithm, s.Settled())
			if !reflect.DeepEqual(queues(s), want) || !reflect.DeepEqual(queues(read), want) || read.Order() != algorithm {
				t.Fatalf("seed %d, %v:\nsearch %v\ntrace  %v\nwant   %v", seed, algorithm, queues(s), queues(read), want)
			}
		}
	}
}

func TestAnotherSolversQueueIsInTheOrderThatItLeft(t *testing.T) {
	for _, c := range []struct {
		name    string
		settles []int // tile x costs x/2 + 1
		order   solver.Algorithm
		want    []int
	}{
		{"", []int{1, 3, 2}, solver.Dijkstra, []int{1, 3, 2, 4, 5}},
		{"", []int{5, 1}, solver.Observed, []int{5, 1, 2, 3, 4}},
		{"my Dijkstra", []int{5, 1}, solver.Dijkstra, []int{1, 2, 3, 5, 4}},
		{"A*", []int{3, 1}, solver.Observed, []int{3, 1, 2, 4, 5}},
		{"depth first", []int{5}, solver.DFS, []int{5, 4, 3, 2, 1}},
	} {
		tracer := trace.Tracer[int]{
			Grid: []string{"......"}, At: func(x int) image.Point { return image.Pt(x, 0) }, Caption: solver.Caption{Algorithm: c.name},
		}
		tracer.Start(0)
		tracer.Settle(0)
		for x := 1; x <= 5; x++ {
			tracer.Reach(x, 0, float64(x/2+1))
		}
		for _, x := range c.settles {
			tracer.Settle(x)
		}
		s, err := tracer.Solution(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		var got []int
		for _, waiting := range queues(s)[1] {
			got = append(got, waiting.At.X)
		}
		if s.Order() != c.order || !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, %v", c, s.Order(), got)
		}
	}
}

func TestARuleForTiesDoesNotReorderBFS(t *testing.T) {
	s, err := trace.Read(t.Context(), strings.NewReader(`{"hoofprint":3,"grid":["..."],"algorithm":"BFS","ties":"newest"}
{"event":"reach","at":[0,0]}
{"event":"reach","at":[2,0]}
{"event":"settle","at":[0,0]}
{"event":"settle","at":[2,0]}`))
	if err != nil {
		t.Fatal(err)
	}
	if !frontier.New(s).KeepsRule() {
		t.Error("taking the oldest state breaks the rule")
	}
}
