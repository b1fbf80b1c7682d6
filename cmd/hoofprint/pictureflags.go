package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/render"
)

// pictureFlags are shared by the commands that draw one picture.
type pictureFlags struct {
	sources sourceFlags
	outputs targetFlags
	draw    drawFlags
}

func (p *pictureFlags) addFlags(cmd *cobra.Command) {
	files := newGroup("Files")
	p.sources.addFlags(cmd, files)
	p.outputs.addFlags(files)
	p.draw.addFlags(cmd, files)
}

// prepare refuses what it can before any input is read, and loads the files that the flags name.
func (p *pictureFlags) prepare(cmd *cobra.Command) error {
	targets, err := p.outputs.targets("", p.draw.defaultFormats())
	if err != nil {
		return err
	}
	name, printsData := firstGiven(cmd, "json", "snippet")
	if printsData && slices.ContainsFunc(targets, output.Target.TakesStdout) {
		return console.Usagef("--%s and the picture would both go to standard output", name)
	}
	onlyPaged := !slices.ContainsFunc(targets, func(t output.Target) bool { return !t.Format.Paged })
	p.draw.settings.Options.Paged = onlyPaged && pipeline.NamesMoments(p.draw.settings.Options)
	if err := p.draw.prepare(cmd, output.Formats(targets)); err != nil {
		return err
	}
	if p.draw.settings.Dark != nil && slices.ContainsFunc(targets, output.Target.IsStream) {
		return console.Usagef("--palette LIGHT,DARK writes two files, so -o cannot be a pipe; name a file")
	}
	return nil
}

// write draws the panels and reports on them. The outputs are named after stem, unless -o names them.
func (p *pictureFlags) write(ctx context.Context, panels []pipeline.Panel, stem string) error {
	targets, err := p.outputs.targets(stem, p.draw.defaultFormats())
	if err != nil {
		return err
	}
	bar := console.NewProgress("frames")
	settings := p.draw.settings
	settings.Options.Progress = bar.Update
	drawn, err := settings.Run(ctx, panels, targets)
	bar.Clear()
	if err != nil {
		return err
	}
	if p.outputs.areDefault() {
		warnOfLeftovers(stem, settings.Expand(targets))
	}
	return cmp.Or(p.print(drawn, targets), outcome(drawn.Reports...))
}

// warnOfLeftovers names what an earlier run wrote by default and this one has not replaced.
// It would pass for one of the same set, and may show an answer that this run hides.
func warnOfLeftovers(stem string, written []output.Target) {
	for _, t := range output.WithDark(output.Named(stem, []render.Format{output.PNG, output.GIF})) {
		if !slices.Contains(written, t) {
			t.WarnIfLeftOver()
		}
	}
}

// print leaves standard output to the picture or the snippet, if either needs it.
func (p *pictureFlags) print(drawn pipeline.Result, targets []output.Target) error {
	var text strings.Builder
	for _, r := range drawn.Reports {
		r.Warn()
		if !p.draw.json {
			text.WriteString(r.Text())
		} else if err := r.PrintJSON(); err != nil {
			return err
		}
	}
	text.WriteString(drawn.Comparison + drawn.Reports[0].OutputsText())
	switch {
	case p.draw.json:
		return nil
	case p.draw.settings.Snippet != "":
		fmt.Fprint(os.Stderr, text.String())
		return console.Print(drawn.Reports[0].Snippet)
	case slices.ContainsFunc(targets, output.Target.TakesStdout):
		fmt.Fprint(os.Stderr, text.String())
		return nil
	}
	return console.Print(text.String())
}
