// Keys finds the way through locked doors. A state is a tile and the keys held, so the
// search crosses the same tiles again with each new key. It prints a trace.
package main

import (
	"context"
	"image"
	"log"
	"os"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
	"example.com/hoofprint.git/solver/trace"
)

const castle = `
#####################
#a....#.......#....b#
#####.#.#####.#.#####
#.....#.#...#...#...#
#.#####.#.#.#####.#.#
#.....A...#.......#.#
#.#################.#
#.......S...B.....#.#
#.#.#######.#####.#.#
#.#.....#...#.....#.#
#.#####.#C###.#######
#.....#.#...#......c#
#####.#.###.#########
#.....#...#........E#
#####################
`

type state struct {
	at   image.Point
	keys uint8 // a bit for each
}

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	g, err := grid.Read(strings.NewReader(castle), "#.SEabcABC")
	if err != nil {
		return err
	}
	g.Walls, g.Glyphs = "#", "abcABC"
	solution, err := solver.Puzzle[state]{
		Board: g.Board,
		Caption: solver.Caption{
			Title: "Keys and Doors", Rules: "key a opens door A, and so on", Terms: solver.Terms{Cost: "steps"},
			Figures: []solver.Figure{{Key: "score", Label: "steps", Measure: solver.Score}},
		},
		Starts: []state{{at: g.Find('S')[0]}},
		At:     func(s state) image.Point { return s.at },
		Goal:   func(s state) bool { return g.Tiles[g.Cell(s.at)] == 'E' },
		Moves: func(s state, move func(state, solver.Cost)) {
			for way := solver.North; way <= solver.West; way++ {
				next := state{s.at.Add(way.Step()), s.keys}
				tile := g.Tiles[g.Cell(next.at)]
				if key := strings.IndexByte("abc", tile); key >= 0 {
					next.keys |= 1 << key
				}
				if door := strings.IndexByte("ABC", tile); tile != '#' && (door < 0 || s.keys>>door&1 == 1) {
					move(next, 1)
				}
			}
		},
	}.Solve(ctx, solver.Options{})
	if err != nil {
		return err
	}
	return trace.Write(ctx, os.Stdout, solution)
}
