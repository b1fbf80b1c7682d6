package main

import (
	"fmt"
	"strconv"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/solver/puzzles"
)

func (b *bench) puzzles() {
	table("Each puzzle at its usual size", "puzzle", "GIF", "× Pillow", "÷ image/gif alone", "Mpx encoded", "per pixel, ÷ reindeer",
		"memory", "file", "gifsicle -O3 saves", "PNG", "× Pillow", "file")
	var reindeerPace float64
	for _, puzzle := range puzzles.Names() {
		board := b.board(puzzle, usualSide)
		gif, png := b.command("render", board, "-o", "a.gif"), b.command("render", board, "-o", "a.png")
		gif.run()
		made := lastGIF()
		entrants := []func(){gif.run, png.run, made.floor}
		switch puzzle {
		case "reindeer":
			entrants = append(entrants, b.pillow(board).run)
		case "maze": // only our own script can do without turns
			entrants = append(entrants, append(b.script(ownBaseline, board), "0").run)
		}
		t := b.race(entrants...)
		gifSpeedUp, pngSpeedUp := "", ""
		if len(t) > 3 {
			gifSpeedUp, pngSpeedUp = times(t[3], t[0]), times(t[3], t[1])
		}
		pace := t[0].Seconds() / float64(made.encodedPixels())
		if puzzle == "reindeer" {
			reindeerPace = pace
		}
		row(puzzle, millis(t[0]), gifSpeedUp, times(t[0], t[2]), strconv.Itoa(made.encodedPixels()/1e6), times(pace, reindeerPace),
			megabytes(gif.peakBytes()), kilobytes(fileBytes("a.gif")), gifsicleSaves("a.gif"),
			millis(t[1]), pngSpeedUp, kilobytes(fileBytes("a.png")))
	}
}

func (b *bench) palettes() {
	table("Each palette, on the 141 × 141 maze", "palette", "GIF × Pillow", "memory", "file", "gifsicle -O3 saves", "PNG × Pillow", "file")
	maze := referenceMaze()
	for _, name := range palettes.Names() {
		gif, png := b.command("render", maze, "--palette", name, "-o", "a.gif"), b.command("render", maze, "--palette", name, "-o", "a.png")
		gif.run()
		t := b.race(b.pillow(maze).run, gif.run, png.run)
		row(name, times(t[0], t[1]), megabytes(gif.peakBytes()), kilobytes(fileBytes("a.gif")), gifsicleSaves("a.gif"),
			times(t[0], t[2]), kilobytes(fileBytes("a.png")))
	}
}

func (b *bench) frames() {
	table("A folder of frames", "puzzle", "time", "÷ image/png alone")
	for _, puzzle := range puzzles.Names() {
		frames := b.command("render", b.board(puzzle, usualSide), "-o", "frames/")
		frames.run()
		t := b.race(frames.run, framesFloor("frames"))
		row(puzzle, millis(t[0]), times(t[0], t[1]))
	}
}

func (b *bench) budget() {
	shares := []int{95, 75, 55, 35, 25}
	columns := []string{"board", "plain GIF"}
	for _, share := range shares {
		columns = append(columns, fmt.Sprintf("%d%%", share))
	}
	table("`--max-size`, at parts of the plain GIF's size: budget used, and time ÷ plain", columns...)
	for _, side := range []int{usualSide, tinySide} {
		for _, puzzle := range puzzles.Names() {
			board := b.board(puzzle, side)
			plain := b.command("render", board, "-o", "a.gif")
			plain.run()
			cells := []string{describe(puzzle, side), kilobytes(fileBytes("a.gif"))}
			for _, share := range shares {
				budget := fileBytes("a.gif") * share / 100
				fitted := b.command("render", board, "-o", "b.gif", "--max-size", strconv.Itoa(budget))
				if fitted.command().Run() != nil {
					cells = append(cells, "refused")
					continue
				}
				t := b.race(plain.run, fitted.run)
				cells = append(cells, fmt.Sprintf("%d%%, %s", 100*fileBytes("b.gif")/budget, times(t[1], t[0])))
			}
			row(cells...)
		}
	}
}

func describe(puzzle string, side int) string {
	if side == usualSide {
		return puzzle
	}
	return fmt.Sprintf("%s %d", puzzle, side)
}
