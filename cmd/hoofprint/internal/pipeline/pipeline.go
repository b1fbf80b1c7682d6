// Package pipeline reads and solves inputs, draws them as one picture, writes it and reports.
// The commands render, compare and batch all run it.
package pipeline

import (
	"context"
	"io/fs"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/report"
	"example.com/hoofprint.git/cmd/hoofprint/internal/snippet"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
)

// Settings are what all the pictures of one run share.
type Settings struct {
	Options render.Options
	// Dark, if set, is a second palette in which each output is written again.
	Dark    *palettes.Palette
	Snippet snippet.Kind
	// Protected lists the files, besides a picture's own inputs, that no output may replace.
	Protected []fs.FileInfo
	// Force lets any output replace a file that hoofprint did not write.
	Force bool
}

// A Panel is one input of a picture. Only a comparison has labels.
type Panel struct {
	Input *Input
	Label string
	// Variant is whether the panels are one input under several values of a rule.
	Variant bool
}

// A Result is a picture that has been written.
type Result struct {
	Picture *render.Picture
	Reports []report.Report // one for each panel
	// Comparison says whether each traced solver is right, and where it goes wrong.
	Comparison string
}

// Run draws one panel, or several as a comparison, to the targets.
func (s Settings) Run(ctx context.Context, panels []Panel, targets []output.Target) (Result, error) {
	targets = s.Expand(targets)
	if err := s.check(panels, targets); err != nil {
		return Result{}, err
	}
	solved, reports, err := solve(ctx, panels)
	if err != nil {
		return Result{}, err
	}
	comparison := compare(panels, solved, reports)
	picture, dark, err := s.layOut(solved)
	if err != nil {
		return Result{}, err
	}
	files, err := output.Write(ctx, picture, dark, targets)
	if err != nil {
		return Result{}, err
	}
	for _, file := range files {
		if file.Warning != "" {
			reports[0].Warnings = append(reports[0].Warnings, file.Path+": "+file.Warning)
		}
	}
	alt := picture.Alt()
	for i := range reports {
		reports[i].Alt = alt
		reports[i].Outputs = files
		reports[i].Snippet = s.Snippet.Text(alt, files)
	}
	return Result{picture, reports, comparison}, nil
}

// Expand returns all that [Settings.Run] writes for some targets.
func (s Settings) Expand(targets []output.Target) []output.Target {
	if s.Snippet != "" {
		targets = output.WithPoster(targets)
	}
	if s.Dark == nil {
		return targets
	}
	return output.WithDark(targets)
}

// check refuses all that can be refused without a search.
func (s Settings) check(panels []Panel, targets []output.Target) error {
	protected := slices.Clone(s.Protected)
	var boards []*solver.Board
	tiles := 0
	for _, p := range panels {
		protected = append(protected, p.Input.File)
		boards = append(boards, p.Input.Board())
		tiles += len(p.Input.Board().Tiles)
		if err := s.Options.Check(p.Input.Board()); err != nil {
			return console.InFile(p.Input.Name, err)
		}
	}
	if tiles > solver.MaxTiles { // every panel's search is kept until the picture is written
		return console.Usagef("these %d boards have %s tiles together, and a comparison has at most 4096 × 4096; render them one at a time",
			len(boards), humanize.Comma(int64(tiles)))
	}
	if len(boards) > 1 { // each fits alone, but they share one picture
		if err := s.Options.Check(boards...); err != nil {
			return err
		}
	}
	return output.Check(targets, protected, s.Force)
}

func solve(ctx context.Context, panels []Panel) (solved []render.Panel, reports []report.Report, err error) {
	for _, p := range panels {
		solution, err := p.Input.Solve(ctx)
		if err != nil {
			return nil, nil, err
		}
		r := p.Input.Report(solution)
		r.Label = p.Label
		solved = append(solved, render.Panel{Label: p.Label, Variant: p.Variant, Solution: solution})
		reports = append(reports, r)
	}
	return solved, reports, nil
}

func (s Settings) layOut(panels []render.Panel) (light, dark *render.Picture, err error) {
	light, err = newPicture(panels, s.Options)
	if err != nil || s.Dark == nil {
		return light, nil, err
	}
	s.Options.Palette = s.Dark
	dark, err = newPicture(panels, s.Options)
	return light, dark, err
}

func newPicture(panels []render.Panel, opts render.Options) (*render.Picture, error) {
	if len(panels) == 1 {
		return render.New(panels[0].Solution, opts)
	}
	return render.Compare(panels, opts)
}

// NamesMoments reports whether the options pick moments of the search, in place of all of it.
func NamesMoments(o render.Options) bool { return o.At != nil || len(o.Strip) > 0 || o.Span != nil }
