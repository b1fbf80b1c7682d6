package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"runtime"

	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

func (b *bench) traces() {
	table("Reading a trace, in process", "puzzle", "size", "time", "÷ encoding/json alone")
	for _, puzzle := range puzzles.Names() {
		text := b.command("trace", b.board(puzzle, usualSide)).output()
		t := b.race(func() { must(trace.Read(context.Background(), bytes.NewReader(text))) }, func() { traceFloor(text) })
		row(puzzle, kilobytes(len(text)), millis(t[0]), times(t[0], t[1]))
	}
}

func (b *bench) batch() {
	const count = 100
	check(os.MkdirAll("few", 0o700))
	check(os.MkdirAll("many", 0o700))
	for i := range uint64(count) {
		maze := generated("reindeer", usualSide, b.seed+i)
		if save(fmt.Sprintf("many/%d.txt", i), maze); i < count/10 {
			save(fmt.Sprintf("few/%d.txt", i), maze)
		}
	}
	table("A batch of 100 mazes of 141 × 141", "format", "batch", "÷ single renders under xargs -P", "memory", "memory for 10")
	for _, format := range []string{"gif", "png"} {
		batch := b.command("batch", "many", "-o", "gallery", "--format", format)
		singles := process{"sh", "-c", `ls many | xargs -P "$1" -I NAME "$0" render many/NAME -o "gallery/NAME.$2"`,
			b.hoofprint, fmt.Sprint(runtime.GOMAXPROCS(0)), format}
		t := b.race(batch.run, singles.run)
		row(format, millis(t[0]), times(t[0], t[1]), megabytes(batch.peakBytes()),
			megabytes(b.command("batch", "few", "-o", "gallery", "--format", format).peakBytes()))
	}
}

func (b *bench) scaling() {
	table("1411 × 1411, and in brackets ÷ a tenth of the tiles", "puzzle", "solve", "memory", "PNG", "memory", "GIF", "memory", "GIF ÷ solve")
	for _, puzzle := range puzzles.Names() {
		boards := []string{b.board(puzzle, tenthSide), b.board(puzzle, largeSide)}
		var commands []process
		var entrants []func()
		for _, args := range [][]string{{"solve"}, {"render", "-o", "a.png"}, {"render", "-o", "a.gif"}} {
			for _, board := range boards {
				command := b.command(append(args, board)...)
				commands, entrants = append(commands, command), append(entrants, command.run)
			}
		}
		t, cells := b.race(entrants...), []string{puzzle}
		for large := 1; large < len(t); large += 2 {
			small, peak := large-1, commands[large].peakBytes()
			cells = append(cells, millis(t[large])+" ("+times(t[large], t[small])+")", megabytes(peak)+" ("+times(peak, commands[small].peakBytes())+")")
		}
		row(append(cells, times(t[len(t)-1], t[1]))...)
	}
	room := b.command("solve", openRoom(1001))
	fmt.Printf("\nAn open 1001 × 1001 room, whose path count has 601 digits, is solved in %s and %s.\n",
		millis(b.race(room.run)[0]), megabytes(room.peakBytes()))
}
