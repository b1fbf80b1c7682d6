package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver/generate"
)

// BenchmarkRender times whole runs of the command, with the options that cost the most.
func BenchmarkRender(b *testing.B) {
	for _, line := range []string{
		"--example reindeer",
		"--example reindeer --show costs,dag,queue,grid --note 1,1:Corner --rival shortest",
		"--example reindeer-141",
		"--example reindeer-141 --algorithm astar",
		"--example reindeer-141 --palette paper",
		"--example reindeer-141 --size 1920x1080",
		"--example reindeer-141 --scale 2",
		"--example reindeer-141 --scale 4",
	} {
		for _, output := range []string{"a.png", "a.gif"} {
			benchmarkLine(b, b.TempDir(), "render "+line+" -o "+output)
		}
	}
	for _, flags := range []string{"--max-size 150KB", "--max-size 450KB", "--duration 90s"} {
		benchmarkLine(b, b.TempDir(), "render --example reindeer-141 -o a.gif "+flags)
	}
}

func BenchmarkVector(b *testing.B) {
	for _, example := range []string{"reindeer", "reindeer-141", "crucible", "trails-55"} {
		for _, output := range []string{"a.png", "a.svg", "a.pdf"} {
			benchmarkLine(b, b.TempDir(), "render --example "+example+" -o "+output)
		}
	}
}

func BenchmarkCompare(b *testing.B) {
	benchmarkLine(b, b.TempDir(), "compare --example map --vary algorithm=dijkstra,astar -o a.gif")
}

func BenchmarkBatchOfTwenty(b *testing.B) {
	dir := b.TempDir()
	for seed := range uint64(20) {
		maze := must(generate.Board(b.Context(), "reindeer", generate.Options{Seed: seed}))
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(seed, ".txt")), maze, 0o666); err != nil {
			b.Fatal(err)
		}
	}
	benchmarkLine(b, dir, "batch . -o stills --format png")
	benchmarkLine(b, dir, "batch . -o animations --format gif")
}

// benchmarkLine runs a command line in this process, so that -cpuprofile sees it.
func benchmarkLine(b *testing.B, dir, line string) {
	b.Helper()
	b.Run(line, func(b *testing.B) {
		b.Chdir(dir)
		stdout := os.Stdout
		defer func() { os.Stdout = stdout }()
		os.Stdout = must(os.OpenFile(os.DevNull, os.O_WRONLY, 0))
		defer os.Stdout.Close()
		for b.Loop() {
			if err := run(strings.Fields(line)); err != nil {
				b.Fatal(err)
			}
		}
	})
}
