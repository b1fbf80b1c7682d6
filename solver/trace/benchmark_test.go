package trace_test

import (
	"bytes"
	"io"
	"testing"

	"example.com/hoofprint.git/solver/generate"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

func BenchmarkWriteAndRead(b *testing.B) {
	for _, puzzle := range puzzles.Names() {
		board, err := generate.Board(b.Context(), puzzle, generate.Options{Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		input, err := puzzles.Read(bytes.NewReader(board), puzzles.Rules{})
		if err != nil {
			b.Fatal(err)
		}
		solution, err := input.Solve(b.Context())
		if err != nil {
			b.Fatal(err)
		}
		var text bytes.Buffer
		if err := trace.Write(b.Context(), &text, solution); err != nil {
			b.Fatal(err)
		}
		b.Run("write/"+puzzle, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if err := trace.Write(b.Context(), io.Discard, solution); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run("read/"+puzzle, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if _, err := trace.Read(b.Context(), bytes.NewReader(text.Bytes())); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
