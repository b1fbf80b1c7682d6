package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

// drawing is the flags shared by the commands that draw.
type drawing struct {
	flags   *flagGroups
	rules   puzzles.Rules
	opts    render.Options
	palette string
	font    string
	snippet snippetKind
	json    bool
	// read is the files that the flags made us read, which no output may replace.
	read []fs.FileInfo
}

func (d *drawing) addFlags(g *flagGroups) {
	d.flags = g
	d.rules.AddFlags(g.group("Rules"))

	o, picture := &d.opts, g.group("Picture")
	picture.StringVar(&d.palette, "palette", "", "a built-in palette's `NAME`, or a TOML file; see hoofprint palettes")
	picture.Func("width", "the picture's width in `PX`", into(&o.Width, parsePositive))
	picture.Func("cell", "a tile's side in `PX`; 20 and up shows arrows, turns and digits", into(&o.Cell, parsePositive))
	picture.StringVar(&o.Title, "title", "", "the `TEXT` of the title")
	picture.StringVar(&d.font, "font", "", "a TrueType or OpenType `FILE` for the text")
	picture.BoolVar(&o.Bare, "bare", false, "the board alone, with no header or legend")
	picture.Func("crop", "solve the whole board, and draw the tiles in `X,Y,W,H`", into(&o.Crop, parseCrop))
	picture.Func("at", "a still after `STEP` settled states, or N% of them; 0 is the puzzle", into(&o.At, parseInstant))
	picture.Func("snippet", "print what to paste into a post; `KIND` is html or markdown", into(&d.snippet, oneOf(htmlSnippet, markdownSnippet)))
	picture.BoolVar(&d.json, "json", false, "print the answers, alt text and outputs as JSON")

	animation := g.group("Animation")
	animation.Func("duration", "the whole `TIME`, with the hold (default 9s)", into(&o.Duration, parseDuration))
	animation.Func("hold", "the `TIME` for which the answer stays (default 2.5s)", into(&o.Hold, parseHold))
	animation.Func("fps", "`N` frames a second, 1 to 50 (default 20)", into(&o.FPS, parsePositive))
	animation.BoolVar(&o.Once, "once", false, "play the GIF once, and stop on the answer")
	animation.Func("max-size", "keep the GIF within `SIZE`, such as 300KB", into(&o.MaxSize, parseByteSize))
}

// defaultFormats is what is written when nothing says otherwise.
func (d *drawing) defaultFormats() []format {
	if d.opts.At != nil {
		return []format{pngFormat}
	}
	return []format{pngFormat, gifFormat}
}

// prepare checks the flags against the formats to be written, and loads the files that they name.
func (d *drawing) prepare(formats []format) error {
	gif, frames := slices.Contains(formats, gifFormat), slices.Contains(formats, framesFormat)
	if d.opts.At != nil && (gif || frames) {
		return usageErrorf("--at makes a still, so its outputs must be PNG files")
	}
	if name, given := d.flags.firstGiven("duration", "hold", "fps"); given && !gif && !frames {
		return usageErrorf("--%s applies only to a GIF or frames, and neither is being written", name)
	}
	if name, given := d.flags.firstGiven("once", "max-size"); given && !gif {
		return usageErrorf("--%s applies only to a GIF, and none is being written", name)
	}
	if d.snippet != "" && !gif && !slices.Contains(formats, pngFormat) {
		return usageErrorf("--snippet needs a PNG or a GIF to show")
	}
	if err := d.rules.Validate(); err != nil {
		return err
	}
	if err := d.loadPalette(); err != nil {
		return err
	}
	if err := d.loadFont(); err != nil {
		return err
	}
	return d.opts.Validate()
}

func (d *drawing) loadPalette() (err error) {
	if d.opts.Palette, err = palettes.Named(d.palette); err == nil {
		return nil
	}
	if _, missing := os.Stat(d.palette); missing != nil && filepath.Ext(d.palette) == "" {
		return usageErrorf("--palette %w, nor a file", err)
	}
	return d.readFile(d.palette, func(r io.Reader) (err error) {
		d.opts.Palette, err = palettes.Read(r)
		return err
	})
}

func (d *drawing) loadFont() error {
	const largest = 128 << 20
	if d.font == "" {
		return nil
	}
	return d.readFile(d.font, func(r io.Reader) (err error) {
		if d.opts.Font, err = io.ReadAll(io.LimitReader(r, largest+1)); len(d.opts.Font) > largest {
			return errors.New("a font file is at most 128 MiB")
		}
		return err
	})
}

func (d *drawing) readFile(path string, read func(io.Reader) error) error {
	file, info, err := openFile(path)
	if err != nil {
		return err
	}
	defer file.Close()
	d.read = append(d.read, info)
	return inFile(path, read(file))
}
