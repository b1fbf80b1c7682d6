// Hillclimb draws a puzzle of its own with the library: from S to E over heights
// a to z, where a step may rise by at most one. It reads a hill and writes a GIF.
package main

import (
	"context"
	"image"
	"log"
	"os"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/grid"
)

const letters = "abcdefghijklmnopqrstuvwxyz"

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	hill, err := grid.Read(os.Stdin, letters+"SE")
	if err != nil {
		return err
	}
	hill.Levels, hill.Starts, hill.Goals = letters, hill.Find('S'), hill.Find('E')
	if len(hill.Starts) != 1 || len(hill.Goals) != 1 {
		return hill.Errorf(image.Point{}, "a hill needs one S and one E")
	}
	height := func(p image.Point) byte { return hill.Tiles[hill.Cell(p)] }
	hill.Tiles[hill.Cell(hill.Starts[0])], hill.Tiles[hill.Cell(hill.Goals[0])] = 'a', 'z'

	solution, err := solver.Puzzle[image.Point]{
		Board:   hill.Board,
		Caption: solver.Caption{Title: "Hill Climbing", Rules: "rise by at most 1", Terms: solver.Terms{Level: "height"}},
		Starts:  hill.Starts,
		At:      func(p image.Point) image.Point { return p },
		Goal:    func(p image.Point) bool { return p == hill.Goals[0] },
		Moves: func(p image.Point, move func(image.Point, solver.Cost)) {
			for way := solver.North; way <= solver.West; way++ {
				if next := p.Add(way.Step()); next.In(hill.Bounds()) && height(next) <= height(p)+1 {
					move(next, 1)
				}
			}
		},
	}.Solve(ctx, solver.Options{})
	if err != nil {
		return err
	}
	picture, err := render.New(solution, render.Options{})
	if err != nil {
		return err
	}
	log.Println(picture.Alt())
	_, err = picture.GIF(ctx, os.Stdout)
	return err
}
