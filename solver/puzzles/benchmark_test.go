package puzzles_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
)

func benchmarkBoard(b *testing.B, puzzle string, side int) []byte {
	b.Helper()
	text, err := generate.Board(b.Context(), puzzle, generate.Options{Width: side, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	return text
}

func BenchmarkAnswer(b *testing.B) {
	for _, puzzle := range puzzles.Names() {
		for _, side := range []int{141, 1411} {
			for _, algorithm := range solver.Algorithms() {
				b.Run(fmt.Sprintf("%s/%d/%s", puzzle, side, algorithm.Name()), func(b *testing.B) {
					input, err := puzzles.Read(bytes.NewReader(benchmarkBoard(b, puzzle, side)), puzzles.Rules{Algorithm: &algorithm})
					if err != nil {
						b.Fatal(err)
					}
					for b.Loop() {
						solution, err := input.Answer(b.Context())
						if err != nil {
							b.Fatal(err)
						}
						solution.Answers()
					}
				})
			}
		}
	}
}

func BenchmarkReadSpelling(b *testing.B) {
	for _, side := range []int{447, 1411} {
		text := string(benchmarkBoard(b, "maze", side))
		_, rows, _ := strings.Cut(text, "\n") // below the rules line
		maze := strings.TrimSpace(rows)
		respell := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(maze) }
		csv := strings.ReplaceAll(respell("#", "1,", ".", "0,", "S", "0,", "E", "0,")+"\n", ",\n", "\n")
		digits := puzzles.Rules{Walls: "1", Start: &image.Point{X: 1, Y: 1}, Goal: &image.Point{X: 3, Y: 3}}
		for _, spelling := range []struct {
			name, text string
			rules      puzzles.Rules
		}{
			{"plain", maze, puzzles.Rules{}},
			{"blocks", respell("#", "█", ".", " "), puzzles.Rules{}},
			{"emoji", respell("#", "🌲", ".", "⬜"), puzzles.Rules{Walls: "🌲"}},
			{"spaced", respell("#", "# ", ".", ". ", "S", "S ", "E", "E "), puzzles.Rules{}},
			{"csv", csv, digits},
			{"json", "[[" + strings.ReplaceAll(strings.TrimSpace(csv), "\n", "],\n[") + "]]", digits},
		} {
			b.Run(fmt.Sprintf("%s/%d", spelling.name, side), func(b *testing.B) {
				for b.Loop() {
					if _, err := puzzles.Read(strings.NewReader(spelling.text), spelling.rules); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
