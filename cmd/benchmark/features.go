package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

// A variant is one way to draw a board, as flags for the command and as options for the library.
type variant struct {
	rules, flags string // flags is what opts says
	opts         render.Options
}

func (v variant) name() string {
	if text := strings.TrimSpace(v.flags + " " + v.rules); text != "" {
		return "`" + text + "`"
	}
	return "plain"
}

// drawing is the whole job of solving a board and writing it. The command's file is "out.FORMAT".
func (b *bench) drawing(board string, v variant, formatName string) operation {
	format, _ := render.FormatNamed(formatName)
	rules := strings.Fields(v.rules)
	return operation{
		b.command(slices.Concat([]string{"render", board, "-o", "out." + formatName}, rules, strings.Fields(v.flags))...),
		func() {
			ctx := context.Background()
			must(must(render.New(must(readBoard(board, rules...).Solve(ctx)), v.opts)).Write(ctx, io.Discard, format))
		},
	}
}

// variants tabulates ways to draw a board, each against the first.
func (b *bench) variants(title, board string, variants []variant) {
	rows := make([][]string, len(variants))
	for _, format := range []string{"png", "gif"} {
		var entrants []func()
		sizes := make([]int, len(variants))
		for i, v := range variants {
			o := b.drawing(board, v, format)
			entrants = append(entrants, func() { o.command.run(); sizes[i] = fileBytes("out." + format) }, o.library)
		}
		t := b.race(entrants...)
		for i := range variants {
			rows[i] = append(rows[i], millis(t[2*i]), times(t[2*i], t[0]), millis(t[2*i+1]), kilobytes(sizes[i]))
		}
	}
	table(title, "", "PNG", "÷ first", "library", "file", "GIF", "÷ first", "library", "file")
	for i, v := range variants {
		row(append([]string{v.name()}, rows[i]...)...)
	}
}

func (b *bench) layers() {
	note := variant{flags: "--note 1,1:Corner", opts: render.Options{Notes: []render.Note{{At: image.Pt(1, 1), Text: "Corner"}}}}
	rival := variant{rules: "--rival shortest"}
	variants := []variant{{}}
	var names []string
	for _, layer := range render.ShowLayers() {
		names = append(names, string(layer))
		variants = append(variants, variant{flags: "--show " + string(layer), opts: render.Options{Show: []render.Layer{layer}}})
	}
	all := variant{rival.rules, "--show " + strings.Join(names, ",") + " " + note.flags, render.Options{Show: render.ShowLayers(), Notes: note.opts.Notes}}
	b.variants("Layers, on a 21 × 21 reindeer maze", b.board("reindeer", lessonSide), append(variants, note, rival, all))
}

func (b *bench) sizes() {
	variants := []variant{{}}
	for _, size := range []image.Point{{1200, 630}, {1080, 1080}, {1920, 1080}, {1080, 1920}} {
		variants = append(variants, variant{flags: fmt.Sprintf("--size %dx%d", size.X, size.Y), opts: render.Options{Size: size}})
	}
	for _, scale := range []int{2, 4} {
		variants = append(variants, variant{flags: fmt.Sprint("--scale ", scale), opts: render.Options{Scale: scale}})
	}
	b.variants("Sizes and scales, on a 141 × 141 reindeer maze", b.board("reindeer", usualSide), variants)
}

func (b *bench) algorithms() {
	var variants []variant
	for _, algorithm := range solver.Algorithms() {
		variants = append(variants, variant{rules: "--algorithm " + algorithm.Name()})
	}
	for _, puzzle := range []string{"reindeer", "map"} {
		b.variants("Algorithms, on "+puzzle, b.board(puzzle, usualSide), variants)
	}
}

func (b *bench) video() {
	table("MP4 and WebP", "puzzle", "frames, then ffmpeg", "with our settings", "MP4", "speed-up", "with our settings", "library", "file",
		"WebP", "library", "file", "÷ GIF's size")
	for _, puzzle := range puzzles.Names() {
		board := b.board(puzzle, usualSide)
		frames := b.command("render", board, "-o", "frames/")
		convert := func(settings string) func() {
			return process(strings.Fields("ffmpeg -v error -y -framerate 20 -i frames/frame-%04d.png -pix_fmt yuv420p " + settings + " frames.mp4")).run
		}
		mp4, webp := b.drawing(board, variant{}, "mp4"), b.drawing(board, variant{}, "webp")
		t := b.race(frames.run, convert(""), convert("-preset veryfast -tune animation -crf 20"), mp4.command.run)
		b.drawing(board, variant{}, "gif").command.run()
		row(puzzle, millis(t[0]+t[1]), millis(t[0]+t[2]), millis(t[3]), times(t[0]+t[1], t[3]), times(t[0]+t[2], t[3]),
			millis(once(mp4.library)), kilobytes(fileBytes("out.mp4")),
			millis(once(webp.command.run)), millis(once(webp.library)), kilobytes(fileBytes("out.webp")), times(fileBytes("out.webp"), fileBytes("out.gif")))
	}
}
