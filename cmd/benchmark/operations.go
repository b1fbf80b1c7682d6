package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

// An operation is one job, through the command and through the library.
type operation struct {
	command process
	library func()
}

func (b *bench) operations() {
	table("Every operation, once each: command / library, in ms", "board",
		"solve", "solve, A*", "PNG", "GIF", "GIF, A*", "frames", "60% size", "compare", "trace out", "trace in", "generate")
	for _, side := range []int{tinySide, usualSide, largeSide} {
		for _, puzzle := range puzzles.Names() {
			generate := operation{b.command("generate", puzzle), func() { generated(puzzle, side, 1) }}
			if side != usualSide {
				generate.command = append(generate.command, "--size", strconv.Itoa(side))
			}
			row(append(b.timeOperations(describe(puzzle, side), b.board(puzzle, side)), generate.time())...)
		}
	}
	for _, side := range []int{141, largeSide} {
		row(append(b.timeOperations(describe("open room", side), openRoom(side)), "")...)
		row(append(b.timeOperations(describe("crucible of ties", side), evenWeights(side)), "")...)
	}
}

func (o operation) time() string {
	return fmt.Sprintf("%.0f / %.0f", once(o.command.run).Seconds()*1000, once(o.library).Seconds()*1000)
}

func (b *bench) timeOperations(name, board string) []string {
	ctx := context.Background()
	picture := func(algorithm solver.Algorithm, opts render.Options) *render.Picture {
		return must(render.New(solved(board, algorithm), opts))
	}
	budget := must(picture(solver.Dijkstra, render.Options{}).GIF(ctx, io.Discard)).Bytes * 6 / 10
	fitted := operation{b.command("render", board, "-o", "a.gif", "--max-size", strconv.Itoa(budget)),
		func() { must(picture(solver.Dijkstra, render.Options{MaxSize: budget}).GIF(ctx, io.Discard)) }}
	if fitted.command.command().Run() != nil {
		fitted = operation{}
	}
	traced := save("a.jsonl", b.command("trace", board).output())

	cells := []string{name}
	for _, o := range []operation{
		{b.command("solve", board), func() { must(readBoard(board).Answer(ctx)).Answers() }},
		{b.command("solve", board, "--algorithm", "astar"), func() { must(readBoard(board, "--algorithm", "astar").Answer(ctx)).Answers() }},
		{b.command("render", board, "-o", "a.png"), func() { must(picture(solver.Dijkstra, render.Options{}).PNG(ctx, io.Discard)) }},
		{b.command("render", board, "-o", "a.gif"), func() { must(picture(solver.Dijkstra, render.Options{}).GIF(ctx, io.Discard)) }},
		{b.command("render", board, "-o", "a.gif", "--algorithm", "astar"), func() { must(picture(solver.AStar, render.Options{}).GIF(ctx, io.Discard)) }},
		{b.command("render", board, "-o", "frames/"), func() {
			must(picture(solver.Dijkstra, render.Options{}).Frames(ctx, func(int, []byte) error { return nil }))
		}},
		fitted,
		{b.command("compare", board, "--vary", "algorithm=dijkstra,astar", "-o", "a.gif"), func() {
			panels := []render.Panel{{Solution: solved(board, solver.Dijkstra)}, {Solution: solved(board, solver.AStar)}}
			must(must(render.Compare(panels, render.Options{})).GIF(ctx, io.Discard))
		}},
		{b.command("trace", board), func() { check(trace.Write(ctx, io.Discard, solved(board, solver.Dijkstra))) }},
		{b.command("solve", traced), func() { must(trace.Read(ctx, bytes.NewReader(must(os.ReadFile(traced))))).Answers() }},
	} {
		if o.command == nil {
			cells = append(cells, "refused")
		} else {
			cells = append(cells, o.time())
		}
	}
	return cells
}
