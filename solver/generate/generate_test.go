package generate_test

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"image"
	"log"
	"testing"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

func ExampleBoard() {
	text, err := generate.Board(context.Background(), "reindeer", generate.Options{Width: 11, Height: 7, Seed: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", text)
	// Output:
	// ###########
	// #........E#
	// #####.#.###
	// #.........#
	// #.#.#####.#
	// #S........#
	// ###########
}

func solved(t *testing.T, puzzle string, opts generate.Options) *solver.Solution {
	t.Helper()
	text, err := generate.Board(t.Context(), puzzle, opts)
	if err != nil {
		t.Fatal(err)
	}
	input, err := puzzles.Read(bytes.NewReader(text), puzzles.Rules{})
	if err != nil || input.Puzzle != puzzle {
		t.Fatalf("%s %+v is not recognised: %v\n%s", puzzle, opts, err, text)
	}
	solution, err := input.Answer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func TestEveryBoardIsSolvableAtItsSize(t *testing.T) {
	for _, puzzle := range puzzles.Names() {
		for _, size := range []image.Point{{5, 5}, {6, 8}, {60, 5}, {5, 61}, {32, 32}} {
			for seed := range uint64(8) {
				s := solved(t, puzzle, generate.Options{Width: size.X, Height: size.Y, Seed: seed})
				if s.Board.Bounds().Max != size || s.Paths().Sign() == 0 {
					t.Errorf("%s %v, seed %d: got %v with %v paths", puzzle, size, seed, s.Board.Bounds(), s.Paths())
				}
			}
		}
	}
}

func TestMazesTieUnlessLoopsAreSet(t *testing.T) {
	for seed := range uint64(8) {
		for _, side := range []int{15, 41, 0} {
			if paths := solved(t, "reindeer", generate.Options{Width: side, Seed: seed}).Paths(); paths.Int64() < 3 {
				t.Errorf("side %d, seed %d: only %v best paths", side, seed, paths)
			}
		}
		walls := func(loops int) int {
			return bytes.Count(solved(t, "maze", generate.Options{Width: 21, Seed: seed, Loops: &loops}).Board.Tiles, []byte("#"))
		}
		if opened := walls(0) - walls(17); opened != 17 {
			t.Errorf("seed %d: 17 loops opened %d walls", seed, opened)
		}
	}
}

func TestHeightMapsAreDenseWithTrails(t *testing.T) {
	s := solved(t, "trails", generate.Options{})
	if trails := s.Paths().Int64(); trails < int64(len(s.Board.Tiles))/2 {
		t.Errorf("only %d trails on %d tiles", trails, len(s.Board.Tiles))
	}
}

// People publish seeds, so a seed's board must not change.
func TestSeedsKeepTheirBoards(t *testing.T) {
	var sums []string
	for _, puzzle := range puzzles.Names() {
		text, err := generate.Board(t.Context(), puzzle, generate.Options{Seed: 7})
		if err != nil {
			t.Fatal(err)
		}
		sums = append(sums, fmt.Sprintf("%08x", crc32.ChecksumIEEE(text)))
	}
	if got, want := fmt.Sprint(sums), "[ccabb487 0e8ffffb af6a26dc 8dfe7afa 84deaba2 86b50b44]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadOptionsAreErrors(t *testing.T) {
	for _, c := range []struct {
		puzzle string
		opts   generate.Options
	}{
		{"chess", generate.Options{}},
		{"maze", generate.Options{Width: 4}},
		{"maze", generate.Options{Width: -9}},
		{"maze", generate.Options{Width: 4097}},
		{"maze", generate.Options{Width: 5, Loops: new(2)}},
		{"maze", generate.Options{Loops: new(-1)}},
		{"trails", generate.Options{Loops: new(1)}},
	} {
		if _, err := generate.Board(t.Context(), c.puzzle, c.opts); err == nil {
			t.Errorf("%+v gave no error", c)
		}
	}
}
