package render

import (
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/hoofprint.git/render/internal/encode"
)

// A Format is a kind of output. [Formats] lists them, and formats can be compared with ==.
type Format struct {
	// Name is "png", "svg", "pdf", "gif", "mp4", "webp", "html" or "frames".
	Name string
	// Label is the name as people write it: "WebP".
	Label string
	// Extension ends a file's name, and includes the dot. A folder has none.
	Extension string
	// Animated formats follow the options Duration, Hold and FPS.
	Animated bool
	// Loops is whether the file plays again, unless the option Once is set.
	Loops bool
	// Video is whether a web page shows it with <video> rather than <img>.
	Video bool
	// Document is whether a web page cannot show it as a picture, and Interactive whether it is a page itself, for an <iframe>.
	Document, Interactive bool
	// Paged is whether a range or a list of instants gives it a page for each step.
	Paged bool
	// Folder is whether it is many files, which [Picture.Frames] writes.
	Folder bool
	// TakesMaxSize is whether it follows the option MaxSize.
	TakesMaxSize bool
}

// An encoder writes a clip, and returns how many frames it stored.
type encoder func(context.Context, io.Writer, encode.Clip) (frames int, err error)

// A formatRow is a format, how to write it, and how to tell whether it can be written here.
type formatRow struct {
	format Format
	encode encoder
	// write takes the place of encode, for a format that is not made from a clip.
	write   func(*Picture, context.Context, io.Writer) (Output, error)
	check   func(context.Context) error
	warning func(encode.Clip) string
}

var (
	pngFormat  = Format{Name: "png", Label: "PNG", Extension: ".png"}
	svgFormat  = Format{Name: "svg", Label: "SVG", Extension: ".svg"}
	pdfFormat  = Format{Name: "pdf", Label: "PDF", Extension: ".pdf", Document: true, Paged: true}
	htmlFormat = Format{Name: "html", Label: "HTML", Extension: ".html", Document: true, Interactive: true}
	gifFormat  = Format{Name: "gif", Label: "GIF", Extension: ".gif", Animated: true, Loops: true, TakesMaxSize: true}
)

var formatTable = []formatRow{
	{format: pngFormat, encode: encode.PNG},
	{format: svgFormat, write: (*Picture).writeSVG},
	{format: pdfFormat, write: (*Picture).writePDF},
	{format: gifFormat, encode: encode.GIF},
	{
		format: Format{Name: "mp4", Label: "MP4", Extension: ".mp4", Animated: true, Video: true},
		encode: encode.MP4, check: encode.CheckMP4, warning: encode.MP4Warning,
	},
	{
		format: Format{Name: "webp", Label: "WebP", Extension: ".webp", Animated: true, Loops: true},
		encode: encode.WebP, check: encode.CheckWebP,
	},
	{format: htmlFormat, write: (*Picture).writeHTML},
	{format: Format{Name: "frames", Label: "frames", Animated: true, Folder: true}},
}

// Formats returns every format.
func Formats() []Format {
	formats := make([]Format, len(formatTable))
	for i, row := range formatTable {
		formats[i] = row.format
	}
	return formats
}

// FormatNamed returns the format that has a name.
func FormatNamed(name string) (Format, bool) {
	row, err := Format{Name: name}.row()
	return row.format, err == nil
}

// String returns the format's name.
func (f Format) String() string { return f.Name }

// Check reports, before any work, that the format cannot be written on this machine.
// MP4 and WebP need ffmpeg on the PATH, and the rest need nothing.
func (f Format) Check(ctx context.Context) error {
	row, err := f.row()
	if err != nil || row.check == nil {
		return err
	}
	return row.check(ctx)
}

func (f Format) row() (formatRow, error) {
	i := slices.IndexFunc(formatTable, func(row formatRow) bool { return row.format.Name == f.Name })
	if i < 0 {
		return formatRow{}, fmt.Errorf("there is no format named %q", f.Name)
	}
	return formatTable[i], nil
}
