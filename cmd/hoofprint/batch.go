package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

var batchCommand = command{
	name: "batch", arguments: "PATH... -o DIR",
	summary: "draw every board in some files and folders, with a gallery",
	details: `Draws each input into DIR, mirroring the folders, and writes the gallery DIR/index.html.
In a folder it takes files that end in ` + strings.Join(inputExtensions, " ") + ` or have no extension.
A flag applies to the inputs that it fits. A bad input does not stop the rest.`,
	examples: []string{"--examples -o gallery", "--examples -o stills --format png --palette paper"},
	setUp: func(g *flagGroups) func([]string) error {
		c := &batch{jobs: runtime.GOMAXPROCS(0)}
		flags := g.group("Files")
		flags.StringVarP(&c.dir, "output", "o", "", "write into the folder `DIR`")
		flags.BoolVar(&c.examples, "examples", false, "draw every embedded example")
		flags.Func("format", "write these `KINDS`, from png, gif and frames (default png,gif)", c.addFormats)
		flags.Func("jobs", "draw `N` inputs at once (default, and at most: one for each core)", into(&c.jobs, parsePositive))
		c.addFlags(g)
		return c.run
	},
}

type batch struct {
	drawing
	dir      string
	examples bool
	formats  []format
	jobs     int
}

func (c *batch) addFormats(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		f, err := parseFormat(name)
		if err != nil {
			return err
		}
		if !slices.Contains(c.formats, f) {
			c.formats = append(c.formats, f)
		}
	}
	return nil
}

func (c *batch) run(paths []string) error {
	if c.dir == "" || c.dir == "-" || len(paths) == 0 && !c.examples || slices.Contains(paths, "-") || slices.Contains(paths, "") {
		return usageErrorf("batch takes files and folders, or --examples, and a folder to write to with -o DIR")
	}
	if c.formats == nil {
		c.formats = c.defaultFormats()
	}
	if err := c.prepare(c.formats); err != nil {
		return err
	}
	c.rules.SkipUnfit = true
	found := findInputs(paths, c.examples, c.dir)
	if len(found.items) == 0 {
		return fmt.Errorf("found no input to draw, and passed over %d files; see hoofprint help batch", found.passedOver)
	}
	c.read = append(c.read, found.named...)
	gallery := target{path: filepath.Join(c.dir, "index.html")}
	if err := cmp.Or(gallery.checkSpares(c.read), checkGalleryIsOurs(gallery.path)); err != nil {
		return err
	}
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return fmt.Errorf("cannot write: %w", err)
	}
	reports, err := c.drawAll(found.items)
	if err != nil {
		return err
	}
	if err := writeFile(gallery, func(w io.Writer) error { return c.writeGallery(w, found.items, reports) }); err != nil {
		return err
	}
	return c.summarise(reports, found.passedOver, gallery.path)
}

// drawAll runs one pool over the inputs, and announces each as soon as those before it are done.
func (c *batch) drawAll(items []item) ([]report, error) {
	ctx, stop := interruptible()
	defer stop()
	pool, ctx := errgroup.WithContext(ctx)
	cores := min(c.jobs, runtime.GOMAXPROCS(0))
	pool.SetLimit(cores)
	// With too few inputs to go round, the spare cores encode frames.
	c.opts.Workers = (cores + len(items) - 1) / len(items)

	var mu sync.Mutex
	reports, finished, done, announced := make([]report, len(items)), make([]bool, len(items)), 0, 0
	bar := newProgress("inputs")
	defer bar.clear()
	for i, it := range items {
		pool.Go(func() error {
			r, err := c.drawOne(ctx, it)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				r = report{Input: it.name, Error: strings.TrimPrefix(message(err), "hoofprint: ")}
			}
			mu.Lock()
			defer mu.Unlock()
			reports[i], finished[i], done = r, true, done+1
			for ; announced < len(items) && finished[announced]; announced++ {
				if err := c.announce(reports[announced], bar); err != nil {
					return err
				}
			}
			bar.update(done, len(items))
			return nil
		})
	}
	return reports, pool.Wait()
}
