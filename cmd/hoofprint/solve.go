package main

import (
	"bytes"
	"context"
	"image"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

var solveCommand = command{
	name: "solve", arguments: "INPUT [--map | --route]",
	summary:  "print a board's answers",
	details:  "Solves INPUT, which is a board or a trace, and prints its answers.",
	examples: []string{"--example reindeer --route", "--example trails --json"},
	setUp: func(g *flagGroups) func([]string) error {
		c := new(solving)
		flags := g.group("Flags")
		c.addFlags(g, flags)
		flags.BoolVar(&c.showMap, "map", false, "also print the grid, with each tile on a best path as O")
		flags.BoolVar(&c.showRoute, "route", false, "also print the grid, with one best path as ^>v<")
		flags.BoolVar(&c.json, "json", false, "print JSON")
		c.rules.AddFlags(g.group("Rules"))
		return c.run
	},
}

type solving struct {
	sourceFlags
	rules                    puzzles.Rules
	showMap, showRoute, json bool
}

func (c *solving) run(args []string) error {
	if c.showMap && c.showRoute {
		return usageErrorf("--map and --route each print the grid; give only one")
	}
	src, err := c.one(args)
	if err != nil {
		return err
	}
	j, err := src.read(context.Background(), c.rules)
	if err != nil {
		return err
	}
	solution := j.traced
	if solution == nil {
		if solution, err = j.puzzle.Answer(context.Background()); err != nil {
			return inFile(j.name, err)
		}
	}
	r := newReport(j, solution)
	if c.showMap {
		r.Map = bestTileRows(solution)
	}
	if c.showRoute {
		r.Route = routeRows(solution)
	}
	switch {
	case c.json:
		err = r.printJSON()
	case c.showMap || c.showRoute:
		err = printOut(strings.Join(append(r.Map, r.Route...), "\n") + "\n\n" + r.text())
	default:
		err = printOut(r.text())
	}
	if err != nil {
		return err
	}
	return outcome(r)
}

func bestTileRows(s *solver.Solution) []string {
	// A map's own O is an obstacle, as @ is.
	tiles := bytes.Runes(bytes.ReplaceAll(s.Board.Tiles, []byte("O"), []byte("@")))
	for cell, best := range s.BestTiles() {
		if best {
			tiles[cell] = 'O'
		}
	}
	return rows(tiles, s.Board.Width)
}

var arrows = map[image.Point]rune{
	{0, -1}: '^', {1, 0}: '>', {0, 1}: 'v', {-1, 0}: '<',
	{1, -1}: '↗', {1, 1}: '↘', {-1, 1}: '↙', {-1, -1}: '↖',
}

// routeRows marks each tile of one best path with the way out of it, but keeps its S.
func routeRows(s *solver.Solution) []string {
	tiles := bytes.Runes(s.Board.Tiles)
	for path := range s.BestPaths() {
		for i, at := range path[:len(path)-1] {
			arrow, adjacent := arrows[path[i+1].Sub(at)]
			if !adjacent {
				arrow = '*'
			}
			if cell := s.Board.Cell(at); i > 0 || tiles[cell] != 'S' {
				tiles[cell] = arrow
			}
		}
		break
	}
	return rows(tiles, s.Board.Width)
}

func rows(tiles []rune, width int) (lines []string) {
	for ; len(tiles) > 0; tiles = tiles[width:] {
		lines = append(lines, printable(string(tiles[:width])))
	}
	return lines
}
