package output

import (
	"cmp"
	"context"
	"image"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/staged"
	"example.com/hoofprint.git/render"
)

// A File is an output that has been written, as --json gives it.
type File struct {
	Path    string        `json:"path"`
	Bytes   int           `json:"bytes"`
	Width   int           `json:"width"`
	Height  int           `json:"height"`
	Frames  int           `json:"frames"`
	GaveUp  []string      `json:"gave_up,omitempty"`
	Warning string        `json:"-"`
	Format  render.Format `json:"-"`
	Dark    bool          `json:"-"` // in the second of two palettes
	Logical image.Point   `json:"-"` // the size at which a page should show it
}

// Write writes a picture to every target, and its dark twin to those that ask for it.
// Either all the files are put in place, or none is.
func Write(ctx context.Context, light, dark *render.Picture, targets []Target) ([]File, error) {
	return stage(ctx, func(ctx context.Context, set *staged.Set) ([]File, error) {
		files := make([]File, len(targets))
		for _, i := range writingOrder(targets) {
			t := targets[i]
			picture := light
			if t.Dark {
				picture = dark
			}
			out, err := t.writePicture(ctx, set, picture)
			if err != nil {
				return nil, err
			}
			// A strip has a size of its own, so only the scale comes from the picture.
			logical := image.Pt(out.Width, out.Height).Div(picture.Size().X / picture.LogicalSize().X)
			files[i] = File{
				Path: t.Path, Bytes: out.Bytes, Width: out.Width, Height: out.Height, Frames: out.Frames,
				GaveUp: out.GaveUp, Warning: out.Warning, Format: t.Format, Dark: t.Dark, Logical: logical,
			}
		}
		return files, nil
	})
}

// WriteOther writes one file that is not a picture's, with the same care.
func WriteOther(ctx context.Context, t Target, write func(io.Writer) error) error {
	_, err := stage(ctx, func(_ context.Context, set *staged.Set) ([]File, error) { return nil, t.write(set, write) })
	return err
}

// stage commits what write stages, unless it fails or is interrupted.
func stage(ctx context.Context, write func(context.Context, *staged.Set) ([]File, error)) ([]File, error) {
	return staged.Guard(ctx, func(ctx context.Context) ([]File, error) {
		var set staged.Set
		defer set.Discard()
		files, err := write(ctx, &set)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		return files, set.Commit()
	})
}

// writingOrder puts pipes first, so that no temporary file waits on a slow reader,
// and then folders, since another output may go inside one.
func writingOrder(targets []Target) []int {
	var streams, folders, files []int
	for i, t := range targets {
		switch {
		case t.IsStream():
			streams = append(streams, i)
		case t.Format.Folder:
			folders = append(folders, i)
		default:
			files = append(files, i)
		}
	}
	return slices.Concat(streams, folders, files)
}

func (t Target) writePicture(ctx context.Context, set *staged.Set, picture *render.Picture) (out render.Output, err error) {
	if !t.Format.Folder {
		err = t.write(set, func(w io.Writer) (err error) {
			out, err = picture.Write(ctx, w, t.Format)
			return err
		})
		return out, err
	}
	folder, err := set.Folder(t.Path, isFrameName)
	if err != nil {
		return out, err
	}
	return picture.Frames(ctx, func(number int, file []byte) error { return folder.Write(FrameName(number), file) })
}

func (t Target) write(set *staged.Set, write func(io.Writer) error) error {
	switch {
	case !t.IsStream():
		return set.File(t.Path, write)
	case t.Path == Stdout && term.IsTerminal(int(os.Stdout.Fd())):
		return console.Usagef("-o - would write a %s to the terminal; pipe it, or name a file", t.Format.Name)
	case t.Path == Stdout:
		return staged.Buffered(os.Stdout, write)
	}
	file, err := os.OpenFile(t.Path, os.O_WRONLY, 0)
	if err == nil {
		err = cmp.Or(staged.Buffered(file, write), file.Close())
	}
	return console.Cannot(console.Write, t.Path, err)
}
