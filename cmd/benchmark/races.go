//go:build linux

package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// The targets. A table points out any ratio that misses one.
const (
	gifOverPillow   = 6   // at least
	pngOverPillow   = 20  // at least
	puzzleOverMaze  = 1.5 // any puzzle's GIF, against a reindeer maze's
	queueOverPlain  = 2
	tenTimesOverOne = 13 // in time and in memory, for ten times the tiles
)

// These are the targets of a format's time, by its name.
var (
	overPNG = map[string]float64{"svg": 3, "pdf": 3}
	overGIF = map[string]float64{"webp": 10}
)

// Each side makes about ten times the tiles of the one before.
const usualSide, largeSide, hugeSide = 141, 446, 1411

// draw is the command that draws a board.
func (b *bench) draw(board, output string, flags ...string) command {
	return append(command{b.hoofprint, "render", board, "-o", output, "--json"}, flags...)
}

// generate saves a new board, and returns its file's name.
func (b *bench) generate(puzzle string, seed uint64, flags ...string) string {
	board := must(append(command{b.hoofprint, "generate", puzzle, "--seed", fmt.Sprint(seed)}, flags...).run())
	return save(fmt.Sprintf("%s-%d%s.txt", puzzle, seed, strings.Join(flags, "")), board.stdout)
}

func (b *bench) maze(side int) string {
	return b.generate("reindeer", b.seed, "--size", strconv.Itoa(side))
}

func (b *bench) racePillow() {
	table("A 141 × 141 reindeer maze, against the Pillow script", "board", "program", "time", "speed-up", "memory", "file")
	b.racePillowOn("`reindeer-141`", save("example.txt", must(examples.Read("reindeer-141"))))
	for seed := b.seed; seed < b.seed+3; seed++ {
		b.racePillowOn(fmt.Sprint("seed ", seed), b.generate("reindeer", seed))
	}
}

var rulesLine = regexp.MustCompile(`(?m)^;.*\n`)

// racePillowOn gives the script hoofprint's size of tile, and as many frames as its GIF stores.
func (b *bench) racePillowOn(name, maze string) {
	gif, png := b.draw(maze, "a.gif"), b.draw(maze, "a.png")
	drawn := must(gif.run()).picture()
	cell := b.cellFor(maze, drawn.Width)
	rows := save("rows.txt", rulesLine.ReplaceAll(must(os.ReadFile(maze)), nil))
	script := command{b.python, b.baseline, rows, strconv.Itoa(cell), strconv.Itoa(drawn.Frames), "baseline.gif"}

	results := b.race(script, gif, png)
	pillow := results[0]
	name += fmt.Sprintf(", %d px tiles, %d frames", cell, drawn.Frames)
	row(name, "Pillow, GIF", millis(pillow.time), "", megabytes(pillow.memory), kilobytes(int(must(os.Stat("baseline.gif")).Size())))
	ours := func(program string, r result, target float64) {
		row("", program, millis(r.time), ratioOf(pillow.time, r.time).atLeast(target), megabytes(r.memory), kilobytes(r.picture().Bytes))
	}
	ours("hoofprint, GIF", results[1], gifOverPillow)
	ours("hoofprint, PNG", results[2], pngOverPillow)
}

// cellFor finds the largest size of tile that makes a picture no wider than width.
func (b *bench) cellFor(board string, width int) int {
	cell := 1
	for must(b.draw(board, "cell.png", "--cell", strconv.Itoa(cell+1)).run()).picture().Width <= width {
		cell++
	}
	return cell
}

func (b *bench) racePuzzles() {
	table("Each puzzle at its usual size", "puzzle", "GIF", "÷ reindeer's", "file", "memory", "PNG", "file")
	names := puzzles.Names()
	var commands []command
	for _, puzzle := range names {
		board := b.generate(puzzle, b.seed)
		commands = append(commands, b.draw(board, "a.gif"), b.draw(board, "a.png"))
	}
	results := b.race(commands...)
	maze := results[2*slices.Index(names, "reindeer")]
	for i, puzzle := range names {
		gif, png := results[2*i], results[2*i+1]
		row(puzzle, millis(gif.time), ratioOf(gif.time, maze.time).atMost(puzzleOverMaze), kilobytes(gif.picture().Bytes), megabytes(gif.memory),
			millis(png.time), kilobytes(png.picture().Bytes))
	}
}

func outputFor(format render.Format) string {
	if format.Folder {
		return format.Name + "/"
	}
	return "a" + format.Extension
}

func (b *bench) raceFormats() {
	table("Each format, on a 141 × 141 reindeer maze", "format", "time", "÷ PNG's", "÷ GIF's", "memory", "file")
	maze := b.maze(usualSide)
	var commands []command
	for _, format := range render.Formats() {
		commands = append(commands, b.draw(maze, outputFor(format)))
	}
	results := map[string]result{}
	for i, r := range b.race(commands...) {
		results[render.Formats()[i].Name] = r
	}
	for _, format := range render.Formats() {
		r := results[format.Name]
		row(format.Label, millis(r.time),
			ratioOf(r.time, results["png"].time).atMost(overPNG[format.Name]),
			ratioOf(r.time, results["gif"].time).atMost(overGIF[format.Name]),
			megabytes(r.memory), kilobytes(r.picture().Bytes))
	}
}

func (b *bench) raceQueue() {
	table("`--show queue`, against the plain picture", "board", "plain", "with the queue", "ratio", "memory", "ratio")
	rows := strings.Repeat(strings.Repeat(".", hugeSide)+"\n", hugeSide)
	room := save("room.txt", []byte("S"+rows[1:len(rows)-2]+"E\n"))
	compare := func(name string, plain command) {
		results := b.race(plain, slices.Concat(plain, command{"--show", "queue"}))
		without, with := results[0], results[1]
		row(name, millis(without.time), millis(with.time), ratioOf(with.time, without.time).atMost(queueOverPlain),
			megabytes(with.memory), ratioOf(with.memory, without.memory).atMost(queueOverPlain))
	}
	compare("21 × 21 maze, GIF", b.draw(b.maze(21), "a.gif"))
	compare("141 × 141 maze, GIF", b.draw(b.maze(usualSide), "a.gif"))
	compare("open 1411 × 1411 room, GIF", b.draw(room, "a.gif"))
	compare("the same, `--at 5`", b.draw(room, "a.png", "--at", "5"))
}

func (b *bench) raceScaling() {
	table("A reindeer maze, against one with a tenth of the tiles", "output", "side", "time", "ratio", "memory", "ratio")
	usual, large, huge := b.maze(usualSide), b.maze(largeSide), b.maze(hugeSide)
	compare := func(name string, side int, small, big command) {
		results := b.race(small, big)
		tenth, whole := results[0], results[1]
		row(name, strconv.Itoa(side), millis(whole.time), ratioOf(whole.time, tenth.time).atMost(tenTimesOverOne),
			megabytes(whole.memory), ratioOf(whole.memory, tenth.memory).atMost(tenTimesOverOne))
	}
	compare("`solve`", hugeSide, command{b.hoofprint, "solve", large}, command{b.hoofprint, "solve", huge})
	for _, format := range render.Formats() {
		output := outputFor(format)
		if _, err := b.draw(huge, output).run(); err == nil {
			compare(format.Label, hugeSide, b.draw(large, output), b.draw(huge, output))
		} else { // the board is past this format's limit
			compare(format.Label, largeSide, b.draw(usual, output), b.draw(large, output))
		}
	}
}
