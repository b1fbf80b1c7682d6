package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
	"example.com/hoofprint.git/render"
)

// An outputReport is one output, as --json gives it.
type outputReport struct {
	Path   string   `json:"path"`
	Bytes  int      `json:"bytes"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Frames int      `json:"frames"`
	GaveUp []string `json:"gave_up,omitempty"`
	format format
}

func (t target) report(out render.Output) outputReport {
	return outputReport{t.path, out.Bytes, out.Width, out.Height, out.Frames, out.GaveUp, t.format}
}

// writePicture writes every target. Pipes go first, so that a reader who never
// reads cannot leave us waiting with temporary files on the disk.
func writePicture(picture *render.Picture, targets []target) ([]outputReport, error) {
	reports := make([]outputReport, len(targets))
	var files []int
	for i, t := range targets {
		if t.format == framesFormat { // first, since another output may go in its new folder
			files = slices.Insert(files, 0, i)
			continue
		}
		if !t.isStream() {
			files = append(files, i)
			continue
		}
		err := t.stream(func(w io.Writer) (err error) {
			reports[i], err = t.encode(context.Background(), picture, w)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	ctx, stop := interruptible()
	defer stop()
	var set staged.Set
	defer set.Discard()
	for _, i := range files {
		var err error
		if reports[i], err = targets[i].stage(ctx, picture, &set); err != nil {
			return nil, err
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return reports, set.Commit()
}

func (t target) encode(ctx context.Context, picture *render.Picture, w io.Writer) (outputReport, error) {
	write := picture.PNG
	if t.format == gifFormat {
		write = picture.GIF
	}
	out, err := write(ctx, w)
	return t.report(out), err
}

func (t target) stage(ctx context.Context, picture *render.Picture, set *staged.Set) (report outputReport, err error) {
	if t.format != framesFormat {
		err = set.File(t.path, func(w io.Writer) (err error) {
			report, err = t.encode(ctx, picture, w)
			return err
		})
		return report, err
	}
	folder, err := set.Folder(t.path, isFrameName)
	if err != nil {
		return report, err
	}
	out, err := picture.Frames(ctx, func(number int, file []byte) error { return folder.Write(frameName(number), file) })
	return t.report(out), err
}

func (t target) stream(write func(io.Writer) error) error {
	if t.path == "-" {
		if term.IsTerminal(int(os.Stdout.Fd())) {
			return usageErrorf("-o - would write a %s to the terminal; pipe it, or name a file", t.format)
		}
		return staged.Buffered(os.Stdout, write)
	}
	file, err := os.OpenFile(t.path, os.O_WRONLY, 0)
	if err != nil {
		return fmt.Errorf("cannot write: %w", err)
	}
	return cmp.Or(staged.Buffered(file, write), file.Close())
}

// writeFile writes one file that is not a picture's, with the same care.
func writeFile(t target, write func(io.Writer) error) error {
	if t.isStream() {
		return t.stream(write)
	}
	ctx, stop := interruptible()
	defer stop()
	var set staged.Set
	defer set.Discard()
	if err := cmp.Or(set.File(t.path, write), ctx.Err()); err != nil {
		return err
	}
	return set.Commit()
}
