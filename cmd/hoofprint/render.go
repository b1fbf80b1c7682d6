package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
)

var renderCommand = command{
	name: "render", arguments: "INPUT [-o OUT]...",
	summary: "draw a board's search as a picture, an animation or a video",
	details: `Solves INPUT and draws it. INPUT is a board or a trace: a file, - for standard input,
or --example NAME. With no -o it writes NAME.png and NAME.gif in the current folder.
An MP4 or a WebP needs ffmpeg.`,
	examples: []string{
		"--example reindeer",
		"--example trails -o trails.gif --palette paper --max-size 300KB",
		"--example reindeer-141 --crop 0,110,31,31 --at 5% -o corner.png",
		"--example reindeer --at 28..31 --show queue --note 5,7:here",
		"--example reindeer -o frames/ --duration 3s",
	},
	setUp: func(g *flagGroups) runner { return newPictureFlags(g).render },
}

// pictureFlags are those of a command that draws one picture.
type pictureFlags struct {
	drawFlags
	sourceFlags
	targetFlags
}

func newPictureFlags(g *flagGroups) *pictureFlags {
	c := new(pictureFlags)
	files := g.group("Files")
	c.sourceFlags.addFlags(g, files)
	c.targetFlags.addFlags(files)
	c.drawFlags.addFlags(g, files)
	return c
}

func (c *pictureFlags) render(ctx context.Context, args []string) error {
	src, err := c.one(args)
	if err != nil {
		return err
	}
	if err := c.checkFlags(ctx); err != nil {
		return err
	}
	in, err := src.Read(ctx, c.rules)
	if err != nil {
		return err
	}
	stem := src.Stem()
	if in.IsBitmap() {
		stem += output.SolvedSuffix
	}
	return c.draw(ctx, []pipeline.Panel{{Input: in}}, stem)
}

// checkFlags refuses what it can before any input is read.
func (c *pictureFlags) checkFlags(ctx context.Context) error {
	targets, err := c.targets("", c.defaultFormats())
	if err != nil {
		return err
	}
	if name, given := c.flags.firstGiven("json", "snippet"); given && slices.ContainsFunc(targets, output.Target.TakesStdout) {
		return console.Usagef("--%s and the picture would both go to standard output", name)
	}
	if err := c.prepare(ctx, output.Formats(targets)); err != nil {
		return err
	}
	if c.Dark != nil && slices.ContainsFunc(targets, output.Target.IsStream) {
		return console.Usagef("--palette LIGHT,DARK writes two files, so -o cannot be a pipe; name a file")
	}
	return nil
}

// draw names the outputs after stem, unless -o names them.
func (c *pictureFlags) draw(ctx context.Context, panels []pipeline.Panel, stem string) error {
	targets, err := c.targets(stem, c.defaultFormats())
	if err != nil {
		return err
	}
	bar := console.NewProgress("frames")
	c.Options.Progress = bar.Update
	drawn, err := c.Run(ctx, panels, targets)
	bar.Clear()
	if err != nil {
		return err
	}
	return cmp.Or(c.print(drawn, targets), outcome(drawn.Reports...))
}

// print leaves standard output to the picture or the snippet, if either needs it.
func (c *pictureFlags) print(drawn pipeline.Result, targets []output.Target) error {
	var text strings.Builder
	for _, r := range drawn.Reports {
		r.Warn()
		if !c.json {
			text.WriteString(r.Text())
		} else if err := r.PrintJSON(); err != nil {
			return err
		}
	}
	text.WriteString(drawn.Comparison + drawn.Reports[0].OutputsText())
	switch {
	case c.json:
		return nil
	case c.Snippet == "" && !slices.ContainsFunc(targets, output.Target.TakesStdout):
		return console.Print(text.String())
	}
	if fmt.Fprint(os.Stderr, text.String()); c.Snippet == "" {
		return nil
	}
	return console.Print(drawn.Reports[0].Snippet)
}
