package main

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

type palettesCommand struct {
	sheet string
}

func newPalettesCommand() *cobra.Command {
	c := new(palettesCommand)
	cmd := &cobra.Command{
		Use:     "palettes [-o SHEET.png]",
		Short:   "list the built-in palettes, or draw a sheet of them",
		Long:    "Lists the palettes that --palette knows by name. It also takes a TOML file of your own.",
		Example: "hoofprint palettes -o sheet.png",
		RunE:    c.run,
	}
	flags := newGroup("Flags")
	flags.StringVarP(&c.sheet, "output", "o", "", "draw every palette on one PNG, named `FILE`")
	addGroups(cmd, flags)
	return cmd
}

func (c *palettesCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return console.Usagef("palettes takes no arguments, but got %q", args[0])
	}
	if cmd.Flags().Changed("output") {
		return writeSheet(cmd.Context(), output.Target{Path: c.sheet, Format: output.PNG})
	}
	return listPalettes()
}

func listPalettes() error {
	var list strings.Builder
	for _, name := range palettes.Names() {
		p, err := palettes.Named(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(&list, "%-10s %s\n", name, p.Description)
	}
	return console.Print(list.String())
}

func writeSheet(ctx context.Context, t output.Target) error {
	if named, _ := output.FormatOf(t.Path); named != t.Format && !t.IsStream() {
		return console.Usagef("the sheet is a PNG, so -o %s should end in .png", t.Path)
	}
	const columns = 4
	var sheet *image.RGBA
	names := palettes.Names()
	for i, name := range names {
		card, err := drawCard(ctx, name)
		if err != nil {
			return err
		}
		size := card.Rect.Size()
		if sheet == nil {
			rows := (len(names) + columns - 1) / columns
			sheet = image.NewRGBA(image.Rect(0, 0, columns*size.X, rows*size.Y))
		}
		corner := image.Pt(i%columns*size.X, i/columns*size.Y)
		draw.Draw(sheet, card.Rect.Add(corner), card, image.Point{}, draw.Src)
	}
	err := output.WriteOther(ctx, t, func(w io.Writer) error {
		return render.WritePNG(w, sheet, "The built-in palettes: "+strings.Join(names, ", "))
	})
	if err != nil || t.TakesStdout() {
		return err
	}
	return console.Print(fmt.Sprintf("wrote %s (%d × %d)\n", console.Printable(t.Path), sheet.Rect.Dx(), sheet.Rect.Dy()))
}

// drawCard shows one palette on an answer and, below it, on a search and on terrain.
func drawCard(ctx context.Context, name string) (*image.RGBA, error) {
	palette, err := palettes.Named(name)
	if err != nil {
		return nil, err
	}
	const width, margin, thumb = 420, 24, 180
	var pictures []*image.Paletted
	for _, sample := range []struct {
		example string
		opts    render.Options
	}{
		{"reindeer", render.Options{Width: width, Title: name}},
		{"maze", render.Options{Bare: true, Cell: 6, Crop: image.Rect(0, 11, 30, 41), At: &render.Instant{Part: 0.55}}},
		{"crucible", render.Options{Bare: true, Cell: 20, Crop: image.Rect(0, 0, 9, 9)}},
	} {
		sample.opts.Palette = palette
		picture, err := drawExample(ctx, sample.example, sample.opts)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, picture.Image())
	}
	top := pictures[0].Rect.Dy()
	card := image.NewRGBA(image.Rect(0, 0, width, top+thumb+margin))
	draw.Draw(card, card.Rect, image.NewUniform(palette.Background), image.Point{}, draw.Src)
	for i, at := range []image.Point{{}, {margin, top}, {width - margin - thumb, top}} {
		draw.Draw(card, pictures[i].Rect.Add(at), pictures[i], image.Point{}, draw.Src)
	}
	return card, nil
}

func drawExample(ctx context.Context, name string, opts render.Options) (*render.Picture, error) {
	in, err := pipeline.Source{Name: name, Example: true}.Read(ctx, puzzles.Rules{})
	if err != nil {
		return nil, err
	}
	solution, err := in.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return render.New(solution, opts)
}
