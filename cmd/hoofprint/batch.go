package main

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/batch"
	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
)

type batchCommand struct {
	draw  drawFlags
	batch batch.Batch
}

func newBatchCommand() *cobra.Command {
	c := new(batchCommand)
	cmd := &cobra.Command{
		Use:   "batch PATH... -o DIR",
		Short: "draw every board in some files and folders, with a gallery",
		Long: `Draws each input into DIR, mirroring the folders, and writes the gallery DIR/index.html.
Each flag applies to the inputs that it fits. A bad input does not stop the rest.

In a folder it reads:
  text      ` + strings.Join(batch.Extensions, " ") + `, or no extension
  pictures  ` + strings.Join(batch.PictureExtensions, " ") + `, unless hoofprint made them`,
		Example: `hoofprint batch --examples -o gallery
hoofprint batch --examples -o stills --format png --palette paper`,
		Annotations: map[string]string{commonKey: "output examples format palette title size"},
		RunE:        c.run,
	}
	formats := strings.Join(output.FormatNames(nil), ", ")
	files := newGroup("Files")
	files.StringVarP(&c.batch.Dir, "output", "o", "", "write into the folder `DIR`")
	files.BoolVar(&c.batch.Examples, "examples", false, "draw every built-in example")
	files.Var(appendEach(&c.batch.Formats, output.ParseFormat), "format", "write these `KINDS`, from "+formats+" (default png,gif)")
	files.Func("jobs", "draw `N` inputs at once (default, and at most: one for each core)", into(&c.batch.Jobs, parsePositive))
	c.draw.addFlags(cmd, files)
	return cmd
}

func (c *batchCommand) run(cmd *cobra.Command, paths []string) error {
	b := c.batch
	hasInputs := len(paths) > 0 || b.Examples
	if !hasInputs || !isFileName(b.Dir) || slices.ContainsFunc(paths, func(path string) bool { return !isFileName(path) }) {
		return console.Usagef("batch takes files and folders, or --examples, and a folder to write to with -o DIR")
	}
	if b.Formats == nil {
		b.Formats = c.draw.defaultFormats()
	}
	if err := c.draw.prepare(cmd, b.Formats); err != nil {
		return err
	}
	b.Settings = c.draw.settings
	b.Rules = c.draw.rules
	b.JSON = c.draw.json
	b.Paths = paths
	b.Jobs = cmp.Or(b.Jobs, runtime.GOMAXPROCS(0))
	return b.Run(cmd.Context())
}

func isFileName(arg string) bool { return arg != "" && arg != "-" }
