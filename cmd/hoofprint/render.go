package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/hoofprint.git/render"
)

var renderCommand = command{
	name: "render", arguments: "INPUT [-o OUT]...",
	summary: "draw a board's search as a PNG, a GIF or numbered frames",
	details: `Solves INPUT and draws it. INPUT is a board or a trace: a file, - for standard input,
or --example NAME. With no -o it writes NAME.png and NAME.gif in the current folder.`,
	examples: []string{
		"--example reindeer",
		"--example trails -o trails.gif --palette paper --max-size 300KB",
		"--example reindeer-141 --crop 0,110,31,31 --at 5% -o corner.png",
		"--example reindeer -o frames/ --fps 30",
	},
	setUp: func(g *flagGroups) func([]string) error { return newSingle(g).render },
}

// single is a command that draws one picture.
type single struct {
	drawing
	sourceFlags
	targetFlags
	outputs []target
}

func newSingle(g *flagGroups) *single {
	c := new(single)
	files := g.group("Files")
	c.sourceFlags.addFlags(g, files)
	c.targetFlags.addFlags(files)
	c.drawing.addFlags(g)
	return c
}

func (c *single) render(args []string) error {
	src, err := c.one(args)
	if err != nil {
		return err
	}
	if err := c.planOutputs(src.stem()); err != nil {
		return err
	}
	j, err := src.read(context.Background(), c.rules)
	if err != nil {
		return err
	}
	panels, reports, err := c.solve([]*job{j}, []string{""})
	if err != nil {
		return err
	}
	return c.draw(reports, func(opts render.Options) (*render.Picture, error) { return render.New(panels[0].Solution, opts) })
}

func (c *single) planOutputs(stem string) (err error) {
	if c.outputs, err = c.targets(stem, c.defaultFormats()); err != nil {
		return err
	}
	if name, given := c.flags.firstGiven("json", "snippet"); given && slices.ContainsFunc(c.outputs, target.takesStdout) {
		return usageErrorf("--%s and the picture would both go to standard output", name)
	}
	return c.prepare(formatsOf(c.outputs))
}

// solve searches each job, once all that can be refused without a search has been.
func (c *single) solve(jobs []*job, labels []string) (panels []render.Panel, reports []report, err error) {
	for _, j := range jobs {
		c.read = append(c.read, j.info)
		if err := c.opts.Check(j.board()); err != nil {
			return nil, nil, inFile(j.name, err)
		}
	}
	for _, t := range c.outputs {
		if err := t.checkSpares(c.read); err != nil {
			return nil, nil, err
		}
	}
	for i, j := range jobs {
		solution, err := j.solve(context.Background())
		if err != nil {
			return nil, nil, inFile(j.name, err)
		}
		r := newReport(j, solution)
		r.Label = labels[i]
		panels, reports = append(panels, render.Panel{Label: labels[i], Solution: solution}), append(reports, r)
	}
	return panels, reports, nil
}

func (c *single) draw(reports []report, layOut func(render.Options) (*render.Picture, error)) error {
	bar := newProgress("frames")
	c.opts.Progress = bar.update
	picture, err := layOut(c.opts)
	if err != nil {
		return err
	}
	written, err := writePicture(picture, c.outputs)
	bar.clear()
	if err != nil {
		return err
	}
	alt := picture.Alt()
	for i := range reports {
		reports[i].Alt, reports[i].Outputs, reports[i].Snippet = alt, written, c.snippet.snippet(alt, written)
	}
	if err := c.print(reports); err != nil {
		return err
	}
	return outcome(reports...)
}

// print leaves standard output to the picture or the snippet, if either needs it.
func (c *single) print(reports []report) error {
	var text strings.Builder
	for _, r := range reports {
		if !c.json {
			text.WriteString(r.text())
		} else if err := r.printJSON(); err != nil {
			return err
		}
	}
	for _, output := range reports[0].Outputs {
		text.WriteString(output.text())
	}
	switch {
	case c.json:
		return nil
	case c.snippet == "" && !slices.ContainsFunc(c.outputs, target.takesStdout):
		return printOut(text.String())
	}
	if fmt.Fprint(os.Stderr, text.String()); c.snippet == "" {
		return nil
	}
	return printOut(reports[0].Snippet)
}
