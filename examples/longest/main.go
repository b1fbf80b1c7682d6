// Longest finds the longest walk that visits no tile twice, by trying them all. The
// cheapest path is no answer here, so it gives its own. It prints a trace.
package main

import (
	"context"
	"image"
	"log"
	"os"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/trace"
)

var park = strings.Fields(`
#######################
#S......###.......#####
#.#####.###.#####.....#
#.#####.....#####.###.#
#...###.#######...###.#
###.###.#######.#####.#
###.....###.....###...#
#...###.....###.###.###
#.#####.#######.....###
#.#####...#####.###...#
#...#####.#####.#####.#
###.#####.###...#####.#
###.......###.#######.#
#########............E#
#######################`)

// A state holds the steps taken, since walks of many lengths cross one tile.
type state struct {
	at    image.Point
	steps int
}

func main() {
	t := trace.Tracer[state]{
		Grid: park,
		At:   func(s state) image.Point { return s.at },
		Caption: solver.Caption{
			Title: "The Longest Walk", Algorithm: "Backtracking", Rules: "never cross a tile twice",
			Terms:   solver.Terms{Cost: "steps", Path: "longest walk"},
			Figures: []solver.Figure{{Key: "score", Label: "steps in the longest", Measure: solver.Score}, {Key: "walks", Measure: solver.Given}},
		},
	}
	var walks, longest int
	var extend func(walk []state)
	extend = func(walk []state) {
		s := walk[len(walk)-1]
		t.Settle(s)
		if park[s.at.Y][s.at.X] == 'E' {
			if s.steps > longest {
				longest = s.steps
				t.Path(walk, float64(longest))
			}
			walks++
			t.Answer("walks", "walks tried", float64(walks))
			return
		}
		for way := solver.North; way <= solver.West; way++ {
			next := state{s.at.Add(way.Step()), s.steps + 1}
			if park[next.at.Y][next.at.X] != '#' && !slices.ContainsFunc(walk, func(s state) bool { return s.at == next.at }) {
				t.Reach(next, s, float64(next.steps))
				extend(append(walk, next))
			}
		}
	}
	extend([]state{{at: image.Pt(1, 1)}})

	solution, err := t.Solution(context.Background())
	if err == nil {
		err = trace.Write(context.Background(), os.Stdout, solution)
	}
	if err != nil {
		log.Fatal(err)
	}
}
