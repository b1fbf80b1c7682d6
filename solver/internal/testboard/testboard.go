// Package testboard makes small random puzzles for the tests of the solver's packages.
package testboard

import (
	"image"
	"math/rand/v2"

	"example.com/hoofprint.git/solver"
)

// A State is a position and a facing.
type State struct {
	At     image.Point
	Facing solver.Facing
}

// Turning returns a seeded board of walls and weights, crossed from corner to corner.
// A step costs the weight entered, from 1 up to heaviest. A quarter turn is a move of its own.
func Turning(seed uint64, size, heaviest int, turn solver.Cost) solver.Puzzle[State] {
	rng, goal := rand.New(rand.NewPCG(seed, 0)), image.Pt(size-1, size-1)
	board := solver.Board{Width: size, Height: size, Walls: "#", Tiles: make([]byte, size*size)}
	for cell := range board.Tiles {
		board.Tiles[cell] = '1' + byte(rng.IntN(heaviest))
		if rng.IntN(5) == 0 && cell != 0 && cell != board.Cell(goal) {
			board.Tiles[cell] = '#'
		}
	}
	return solver.Puzzle[State]{
		Board:    board,
		Starts:   []State{{Facing: solver.East}},
		At:       func(s State) image.Point { return s.At },
		Facing:   func(s State) solver.Facing { return s.Facing },
		Goal:     func(s State) bool { return s.At == goal },
		Estimate: func(s State) solver.Cost { return solver.Cost(goal.X - s.At.X + goal.Y - s.At.Y) },
		Moves: func(s State, move func(State, solver.Cost)) {
			if ahead := s.At.Add(s.Facing.Step()); ahead.In(board.Bounds()) && board.Tiles[board.Cell(ahead)] != '#' {
				move(State{ahead, s.Facing}, solver.Cost(board.Tiles[board.Cell(ahead)]-'0'))
			}
			move(State{s.At, s.Facing.Turn(1)}, turn)
			move(State{s.At, s.Facing.Turn(-1)}, turn)
		},
	}
}
