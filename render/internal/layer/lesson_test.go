package layer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

func specOf(board string, rules puzzles.Rules, shown ...string) *Spec {
	scene := testscene.New(board, rules)
	return &Spec{Scene: scene, Captions: caption.New(scene), Shown: shown, Alone: true}
}

func playerAt(t *testing.T, k *Stack, step int) *replay.Player {
	t.Helper()
	p := replay.NewPlayer(t.Context(), k.Spec.Scene, replay.Options{Track: k.Track()})
	p.Advance(replay.Moment{Stage: replay.Search, Clock: step})
	return p
}

func TestACardHasItsStatesFigures(t *testing.T) {
	for algorithm, want := range map[solver.Algorithm]string{
		solver.AStar: "#3|11|2 + 9", solver.Greedy: "#3|9|g 2", solver.Dijkstra: "#9|2",
	} {
		spec := specOf("swamp", puzzles.Rules{Algorithm: &algorithm, Paths: puzzles.OnePath}, Explored, Estimates, Order)
		p := playerAt(t, Choose(spec, Large), 12)
		var got []string
		for _, figure := range chooseFigures(spec).all {
			got = append(got, figure.text(p.States.Slots[p.Field.Index(image.Pt(3, 3))][solver.NoFacing]))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%v: got %q, want %s", algorithm, got, want)
		}
	}
}

func TestEachOfACruciblesStatesHasACard(t *testing.T) {
	k := Choose(specOf("24134\n32154\n32552\n34465\n", puzzles.Rules{Puzzle: "crucible"}, Explored, Costs, Queue), Large)
	scene, p := k.Spec.Scene, playerAt(t, k, 1)
	for step := range scene.Order {
		p.Advance(replay.Moment{Stage: replay.Search, Clock: step + 1})
		for _, state := range p.States.Queue.First(p.States.Queue.Len()) {
			slot := p.States.Slots[p.Field.Index(scene.DAG.Point(state.Node))][scene.SlotOf(state.Node)]
			if slot.Node != state.Node || slot.Cost != state.Cost {
				t.Fatalf("step %d: %s waits at %d, and its card is %+v", step+1, scene.Names().Of(state.Node), state.Cost, slot)
			}
		}
	}
}

func TestAnExerciseHidesTheGoalsCost(t *testing.T) {
	spec := specOf("reindeer", puzzles.Rules{}, Explored, Costs, Queue)
	spec.Scene.HideResult()
	k := Choose(spec, Large)
	for _, step := range []int{len(spec.Scene.Order) - 1, len(spec.Scene.Order)} {
		p := playerAt(t, k, step)
		section := k.Sections(p, MostRows)[0]
		card := chooseFigures(spec).all[0].text(p.States.Slots[p.Field.Index(image.Pt(13, 1))][solver.North])
		if said := fmt.Sprint(section.Plaques, section.Table.Rows); card != "?" || strings.Contains(said, "7,036") {
			t.Errorf("step %d: the goal's card has %s, and the queue says %s", step, card, said)
		}
	}
}

func TestTheTableKeepsTheNextStateAndTheChangedOnes(t *testing.T) {
	for _, board := range []string{"reindeer", "crucible", "swamp"} {
		k := Choose(specOf(board, puzzles.Rules{}, Explored, Queue), Large)
		scene, rows := k.Spec.Scene, k.Sections(nil, 0)[0].Table.Room(1)
		p := playerAt(t, k, 1)
		for step := 1; step < min(len(scene.Order), 300); step++ {
			p.Advance(replay.Moment{Stage: replay.Search, Clock: step})
			table := k.Sections(p, rows)[0].Table
			marked := map[string]bool{}
			for _, row := range table.Rows {
				marked[row.Cells[0]] = row.Change != ""
			}
			if len(table.Rows) > rows || len(marked) != len(table.Rows) || table.Rows[0].Cells[0] != scene.Names().Of(scene.Order[step]) {
				t.Fatalf("%s, step %d: %d rows hold %+v", board, step, rows, table.Rows)
			}
			for _, change := range p.States.Queue.Changes() {
				if name := scene.Names().Of(change.State.Node); change.Kind != solver.Tie && !marked[name] {
					t.Fatalf("%s, step %d: %s is not marked in %+v", board, step, name, table.Rows)
				}
			}
		}
	}
}

func TestDepthFirstSearchHasAStack(t *testing.T) {
	k := Choose(specOf("wall", puzzles.Rules{Algorithm: new(solver.DFS)}, Queue), Large)
	if got := k.Sections(playerAt(t, k, 1), MostRows)[0].Table.Heading; got != "Stack: 4 waiting" {
		t.Errorf("got %q", got)
	}
}

func TestTheLegendKeepsTheAnswerUntilItIsShown(t *testing.T) {
	spec := specOf("reindeer", puzzles.Rules{}, Explored)
	tells := func(stage replay.Stage) bool {
		return strings.Contains(fmt.Sprint(Legend([]*Stack{Choose(spec, Large)}, []replay.Stage{stage})), "7,036")
	}
	if tells(replay.Search) || !tells(replay.Answer) {
		t.Errorf("the score is there in the search: %t; at the answer: %t", tells(replay.Search), tells(replay.Answer))
	}
	k := Choose(spec, Large)
	if strip := fmt.Sprint(Legend([]*Stack{k, k}, []replay.Stage{replay.Search, replay.Answer})); strings.Count(strip, "cost:") != 1 {
		t.Errorf("a strip's legend is %s", strip)
	}
	spec.Scene.HideResult()
	if tells(replay.Answer) {
		t.Error("an exercise has the score")
	}
}

func TestComparedTerrainHasOneScale(t *testing.T) {
	solved := Choose(specOf("191\n111\n", puzzles.Rules{Puzzle: "weights"}, Explored), Large)
	unsolved := Choose(specOf("19#\n1#1\n", puzzles.Rules{Puzzle: "weights"}, Explored), Large)
	entries := Legend([]*Stack{solved, unsolved}, []replay.Stage{replay.Answer, replay.Answer})
	if scales := slices.DeleteFunc(entries, func(e Entry) bool { return !strings.Contains(e.Before, "weight") }); len(scales) != 1 {
		t.Errorf("got %+v", scales)
	}
}

func TestAHiddenSearchTakesNoTimeAndHasNoCards(t *testing.T) {
	k := Choose(specOf("reindeer", puzzles.Rules{}, Costs), Large)
	if lengths := k.Pacing(true).Lengths; lengths[replay.Search] != 0 || lengths[replay.Reveal] == 0 {
		t.Errorf("the stages last %v", lengths)
	}
	p := playerAt(t, k, 1)
	p.Advance(replay.Moment{Stage: replay.Answer})
	_, isShown := cardChoice{best: true}.on(&Frame{Scene: k.Spec.Scene, Player: p, Field: p.Field})
	tiles := 0
	for tile := range p.Field.All() {
		if slices.ContainsFunc(p.States.Slots[tile][:], func(slot replay.Slot) bool { return isShown(tile, slot) }) {
			tiles++
		}
	}
	if tiles != 45 {
		t.Errorf("%d tiles have cards, and 45 are on a best path", tiles)
	}
}

func TestADepthFirstClimbHasNoLooseEdges(t *testing.T) {
	k := Choose(specOf("trails", puzzles.Rules{Algorithm: new(solver.DFS)}, Explored, Queue), Large)
	p := playerAt(t, k, 1)
	for step := range k.Spec.Scene.Order {
		p.Advance(replay.Moment{Stage: replay.Search, Clock: step + 1})
		for tile, at := range p.Field.All() {
			if state := &p.Field.Tiles[tile]; state.Edges != compass.Set(0) && !isExplored(state) {
				t.Fatalf("step %d: an edge leads to %v, which is not settled", step+1, at)
			}
		}
	}
}
