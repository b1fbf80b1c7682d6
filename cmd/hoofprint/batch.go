package main

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/batch"
	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
)

var batchCommand = command{
	name: "batch", arguments: "PATH... -o DIR",
	summary: "draw every board in some files and folders, with a gallery",
	details: `Draws each input into DIR, mirroring the folders, and writes the gallery DIR/index.html.
In a folder it takes files that end in ` + strings.Join(batch.Extensions, " ") + ` or have no extension.
A flag applies to the inputs that it fits, and must fit one. A bad input does not stop the rest.`,
	examples: []string{"--examples -o gallery", "--examples -o stills --format png --palette paper"},
	setUp: func(g *flagGroups) runner {
		c := new(batchFlags)
		flags := g.group("Files")
		flags.StringVarP(&c.batch.Dir, "output", "o", "", "write into the folder `DIR`")
		flags.BoolVar(&c.batch.Examples, "examples", false, "draw every embedded example")
		flags.Var(appendEach(&c.batch.Formats, output.ParseFormat), "format", "write these `KINDS`, from "+strings.Join(output.FormatNames(nil), ", ")+" (default png,gif)")
		flags.Func("jobs", "draw `N` inputs at once (default, and at most: one for each core)", into(&c.batch.Jobs, parsePositive))
		c.addFlags(g, flags)
		return c.run
	},
}

type batchFlags struct {
	drawFlags
	batch batch.Batch
}

func (c *batchFlags) run(ctx context.Context, paths []string) error {
	b := c.batch
	if b.Dir == "" || b.Dir == "-" || len(paths) == 0 && !b.Examples || slices.Contains(paths, "-") || slices.Contains(paths, "") {
		return console.Usagef("batch takes files and folders, or --examples, and a folder to write to with -o DIR")
	}
	if b.Formats == nil {
		b.Formats = c.defaultFormats()
	}
	if err := c.prepare(ctx, b.Formats); err != nil {
		return err
	}
	b.Settings, b.Rules, b.Paths, b.JSON = c.Settings, c.rules, paths, c.json
	b.Jobs = cmp.Or(b.Jobs, runtime.GOMAXPROCS(0))
	return b.Run(ctx)
}
