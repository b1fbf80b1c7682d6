package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/cmd/hoofprint/internal/snippet"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// drawFlags are shared by the commands that draw.
type drawFlags struct {
	settings pipeline.Settings
	rules    puzzles.Rules
	palette  string
	font     string
	json     bool
}

// addFlags gives a command the flags for drawing, after those for its own files.
func (d *drawFlags) addFlags(cmd *cobra.Command, files *pflag.FlagSet) {
	files.BoolVar(&d.settings.Force, "force", false, "also replace files that hoofprint did not make, or that you have edited")
	files.Func("snippet", "print what to paste into a post; `KIND` is html or markdown", into(&d.settings.Snippet, oneOf(snippet.HTML, snippet.Markdown)))
	files.BoolVar(&d.json, "json", false, "print the answers, alt text and outputs as JSON")
	addGroups(cmd, files, ruleFlags(&d.rules), d.pictureGroup(), d.animationGroup())
}

func (d *drawFlags) pictureGroup() *pflag.FlagSet {
	o := &d.settings.Options
	picture := newGroup("Picture")
	picture.Func("palette", "use the palette `NAME`, such as paper, or a TOML file; LIGHT,DARK also writes a -dark copy of each output", into(&d.palette, parseName))
	picture.Func("size", "make the picture exactly `WxH` pixels", into(&o.Size, parseCanvasSize))
	picture.Func("width", "make the picture `PX` pixels wide", into(&o.Width, parsePositive))
	picture.Func("cell", "make each tile `PX` pixels wide; larger tiles show more detail", into(&o.Cell, parsePositive))
	picture.Func("scale", "draw at `N` times the resolution, from 1 to 4", into(&o.Scale, parsePositive))
	picture.StringVar(&o.Title, "title", "", "use `TEXT` as the title")
	picture.Func("subtitle", "put `TEXT` under the title; an empty one removes the line", func(text string) error {
		o.Subtitle = &text
		return nil
	})
	picture.Func("font", "set the text in this TrueType or OpenType `FILE`", into(&d.font, parseName))
	picture.BoolVar(&o.Bare, "bare", false, "draw the board alone, with no header or legend")
	picture.Func("crop", "solve the whole board, but draw only the tiles in `X,Y,W,H`", into(&o.Crop, parseCrop))
	picture.Var(appendEach(&o.Show, oneOf(render.ShowLayers()...)), "show", "add any of these `LAYERS`: "+strings.Join(names(render.ShowLayers()), ", "))
	picture.Var(appendEach(&o.Hide, oneOf(render.HideLayers()...)), "hide", "remove any of these `LAYERS`: "+strings.Join(names(render.HideLayers()), ", "))
	picture.Var(appendTo(&o.Notes, parseNote), "note", "label a tile with `X,Y:TEXT`, or circle it with X,Y; may repeat")
	picture.Func("at", "draw the search at a `STEP` such as 0 (unsolved), 40, 50% or end. A,B,C makes a strip, and A..B animates those steps; in a PDF each is a page",
		func(text string) error { return setMoments(o, text) })
	return picture
}

func (d *drawFlags) animationGroup() *pflag.FlagSet {
	o := &d.settings.Options
	animation := newGroup("Animation")
	animation.Func("duration", "last for this `TIME`, including the hold (default 9s to 12s)", into(&o.Duration, parseDuration))
	animation.Func("hold", "stay on the answer for this `TIME` (default 2.5s, or a third of a short animation)", into(&o.Hold, parseHold))
	animation.Func("fps", "show `N` frames a second, from 1 to 50 (default 20)", into(&o.FPS, parsePositive))
	animation.BoolVar(&o.Once, "once", false, "play a GIF or WebP once, and stop on the answer")
	animation.Func("max-size", "shrink a GIF to fit in `SIZE`, such as 300KB", into(&o.MaxSize, parseByteSize))
	return animation
}

func (d *drawFlags) isStill() bool {
	return d.settings.Options.At != nil || len(d.settings.Options.Strip) > 0
}

// defaultFormats is what is written when nothing says otherwise.
func (d *drawFlags) defaultFormats() []render.Format {
	if d.isStill() {
		return []render.Format{output.PNG}
	}
	return []render.Format{output.PNG, output.GIF}
}

// formatFlags are the flags that only some formats use.
var formatFlags = []struct {
	names   []string
	applies func(render.Format) bool
}{
	{[]string{"duration", "hold", "fps"}, func(f render.Format) bool { return f.Animated }},
	{[]string{"once"}, func(f render.Format) bool { return f.Loops }},
	{[]string{"max-size"}, func(f render.Format) bool { return f.TakesMaxSize }},
	{[]string{"snippet"}, func(f render.Format) bool { return !f.Folder }},
}

// prepare checks the flags against the formats to be written, and loads the files that they name.
func (d *drawFlags) prepare(cmd *cobra.Command, formats []render.Format) error {
	if d.isStill() && slices.ContainsFunc(formats, func(f render.Format) bool { return f.Animated }) {
		return console.Usagef("--at makes a still, so its outputs must be PNG, SVG or PDF files; a range, such as --at 3..9, makes an animation")
	}
	for _, row := range formatFlags {
		name, given := firstGiven(cmd, row.names...)
		if given && !slices.ContainsFunc(formats, row.applies) {
			return console.Usagef("--%s applies only to %s output, and none is being written", name, anyOf(output.FormatNames(row.applies)))
		}
	}
	if err := d.rules.Validate(); err != nil {
		return err
	}
	if err := d.loadPalettes(); err != nil {
		return err
	}
	if err := d.loadFont(); err != nil {
		return err
	}
	if err := d.settings.Options.Validate(); err != nil {
		return err
	}
	return d.checkEncoders(cmd.Context(), formats)
}

func (d *drawFlags) checkEncoders(ctx context.Context, formats []render.Format) error {
	for _, f := range render.Formats() {
		if !slices.Contains(formats, f) {
			continue
		}
		if err := f.Check(ctx); err != nil {
			return err
		}
		if d.settings.Options.MaxSize > 0 && f.Animated && !f.TakesMaxSize {
			console.Warn("--max-size is for GIFs, and does not limit the " + f.Name)
		}
	}
	return nil
}

// loadPalettes reads NAME or LIGHT,DARK. A file's own name may hold a comma.
func (d *drawFlags) loadPalettes() error {
	names := []string{d.palette}
	if _, missing := os.Stat(d.palette); missing != nil {
		names = strings.Split(d.palette, ",")
	}
	if len(names) > 2 || len(names) == 2 && slices.Contains(names, "") {
		return console.Usagef("--palette takes one palette, or a light and a dark one, such as paper,night")
	}
	var err error
	d.settings.Options.Palette, err = d.loadPalette(names[0])
	if err != nil || len(names) == 1 {
		return err
	}
	d.settings.Dark, err = d.loadPalette(strings.TrimSpace(names[1]))
	return err
}

func (d *drawFlags) loadPalette(name string) (*palettes.Palette, error) {
	palette, err := palettes.Named(name)
	if err == nil {
		return palette, nil
	}
	if _, missing := os.Stat(name); missing != nil && filepath.Ext(name) == "" {
		return nil, console.Usagef("--palette %w, nor a file", err)
	}
	err = d.readFile(name, func(r io.Reader) (err error) {
		palette, err = palettes.Read(r)
		return err
	})
	return palette, err
}

func (d *drawFlags) loadFont() error {
	const largest = 128 << 20
	if d.font == "" {
		return nil
	}
	return d.readFile(d.font, func(r io.Reader) error {
		font, err := io.ReadAll(io.LimitReader(r, largest+1))
		if len(font) > largest {
			return errors.New("a font file is at most 128 MiB")
		}
		d.settings.Options.Font = font
		return err
	})
}

// readFile reads a file that a flag names, and keeps any output from replacing it.
func (d *drawFlags) readFile(path string, read func(io.Reader) error) error {
	file, info, err := pipeline.OpenFile(path)
	if err != nil {
		return err
	}
	defer file.Close()
	d.settings.Protected = append(d.settings.Protected, info)
	return console.InFile(path, read(file))
}
