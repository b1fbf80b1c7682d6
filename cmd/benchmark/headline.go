package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
)

// pillow is the baseline's command line for a reindeer maze.
func (b *bench) pillow(maze string) process {
	return b.script(cmp.Or(b.baseline, ownBaseline), maze)
}

var rulesLine = regexp.MustCompile(`(?m)^;.*\n`)

// script draws a maze with hoofprint's size of tile, and as many frames as its GIF, a.gif, stores.
func (b *bench) script(path, maze string) process {
	rows := save("rows-"+maze, rulesLine.ReplaceAll(must(os.ReadFile(maze)), nil))
	return process{b.python, path, rows, strconv.Itoa(defaultCell(maze)), strconv.Itoa(len(lastGIF().Image)), "baseline.gif"}
}

// defaultCell finds the size of tile that hoofprint picks: the largest that gives no wider a picture.
func defaultCell(board string) int {
	solution := solved(board, solver.Dijkstra)
	width := func(cell int) int { return must(render.New(solution, render.Options{Cell: cell})).Size().X }
	cell, usual := 1, width(0)
	for width(cell+1) <= usual {
		cell++
	}
	return cell
}

// gifsicleSaves is how much gifsicle -O3 takes off a GIF.
func gifsicleSaves(path string) string {
	return percent(fileBytes(path)-len(process{"gifsicle", "-O3", path}.output()), fileBytes(path))
}

func (b *bench) headline() {
	maze := referenceMaze()
	gif, png := b.command("render", maze, "-o", "a.gif"), b.command("render", maze, "-o", "a.png")
	fitted := b.command("render", maze, "-o", "fitted.gif", "--max-size", "150KB")
	long := b.command("render", maze, "-o", "long.gif", "--duration", "90s")
	gif.run()
	script := b.pillow(maze)
	t := b.race(script.run, gif.run, png.run, fitted.run)

	table("A 141 × 141 reindeer maze, whole process", "", "time", "speed-up", "memory", "file", "gifsicle -O3 saves")
	row("Pillow script, GIF", millis(t[0]), "", megabytes(script.peakBytes()), kilobytes(fileBytes("baseline.gif")), gifsicleSaves("baseline.gif"))
	row("hoofprint, GIF", millis(t[1]), times(t[0], t[1]), megabytes(gif.peakBytes()), kilobytes(fileBytes("a.gif")), gifsicleSaves("a.gif"))
	row("hoofprint, PNG", millis(t[2]), times(t[0], t[2]), megabytes(png.peakBytes()), kilobytes(fileBytes("a.png")), "")
	row("hoofprint, GIF with `--max-size 150KB`", millis(t[3]), "", megabytes(fitted.peakBytes()), kilobytes(fileBytes("fitted.gif")), "")
	row("hoofprint, GIF of 90 s", millis(once(long.run)), "", megabytes(long.peakBytes()), kilobytes(fileBytes("long.gif")), "")
	fmt.Printf("\nBoth draw tiles of %d px, in %d frames.\n", defaultCell(maze), len(lastGIF().Image))

	b.searchAlone(maze)
	b.freshMazes()
}

func (b *bench) searchAlone(maze string) {
	seconds := strings.TrimSpace(string(process{b.python, ownBaseline, maze}.output()))
	theirs, ours, input := must(time.ParseDuration(seconds+"s")), time.Hour, readBoard(maze)
	for range 9 {
		ours = min(ours, once(func() { must(input.Solve(context.Background())) }))
	}
	fmt.Printf("The search alone, best of 9 in process: %s with its log and DAG, against Python's %s: %s.\n",
		millis(ours), millis(theirs), times(theirs, ours))
}

func (b *bench) freshMazes() {
	table("Generated mazes of that size", "seed", "Pillow", "GIF", "speed-up", "frames", "Mpx encoded", "file", "PNG", "speed-up")
	for i := range b.seeds {
		seed := b.seed + uint64(i)
		maze := save("fresh.txt", generated("reindeer", usualSide, seed))
		gif, png := b.command("render", maze, "-o", "a.gif"), b.command("render", maze, "-o", "a.png")
		gif.run()
		t, made := b.race(b.pillow(maze).run, gif.run, png.run), lastGIF()
		row(fmt.Sprint(seed), millis(t[0]), millis(t[1]), times(t[0], t[1]), strconv.Itoa(len(made.Image)), strconv.Itoa(made.encodedPixels()/1e6),
			kilobytes(fileBytes("a.gif")), millis(t[2]), times(t[0], t[2]))
	}
}
