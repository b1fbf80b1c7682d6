package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/render"
)

//go:embed gallery.html
var galleryPage string

// gallerySignature opens every gallery, and tells one from a page of the user's.
const gallerySignature = `<meta name="generator" content="hoofprint">`

// checkGalleryIsOurs refuses to replace an index.html that hoofprint did not write.
func checkGalleryIsOurs(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return nil // there is none to lose; any other fault shows when writing
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 1024))
	if len(head) > 0 && !bytes.Contains(head, []byte(gallerySignature)) {
		return fmt.Errorf("%s is not a hoofprint gallery, and would be lost; move it, or choose another folder with -o", path)
	}
	return nil
}

type card struct {
	Name, Puzzle, Alt, Error string
	Solved                   bool
	Answers                  []cardAnswer
	Still, Animation         *cardFile
	Files                    []*cardFile
}

type cardAnswer struct{ Label, Value, Exponent string }

type cardFile struct {
	Link, Kind, Size string
	Width, Height    int
}

func (c *batch) writeGallery(w io.Writer, items []item, reports []report) error {
	page, err := template.New("gallery").Parse(galleryPage)
	if err != nil {
		return err
	}
	cards := make([]card, len(items))
	for i, it := range items {
		if cards[i], err = newCard(c.dir, it, reports[i]); err != nil {
			return err
		}
	}
	well := c.opts.Palette.Background // so that a picture of any shape fills its card
	return page.Execute(w, struct {
		Well  string
		Cards []card
	}{fmt.Sprintf("#%02x%02x%02x", well.R, well.G, well.B), cards})
}

// newCard shows paths only below the inputs' shared folder, since the page is for publishing.
func newCard(dir string, it item, r report) (card, error) {
	name := filepath.ToSlash(it.relative)
	c := card{Name: name, Puzzle: r.Puzzle, Alt: r.Alt, Solved: r.Solved}
	if r.Error != "" {
		c.Error = "This input could not be drawn."
		if rest, placed := strings.CutPrefix(r.Error, printable(it.name)+":"); placed && !strings.HasPrefix(rest, " ") {
			line, _, _ := strings.Cut(rest, ":")
			c.Error = "This input could not be drawn: it has a fault on line " + line + "."
		}
	}
	for _, answer := range r.Answers {
		value, exponent, _ := strings.Cut(render.Number(answer.Value), "^")
		c.Answers = append(c.Answers, cardAnswer{answer.Label, value, exponent})
	}
	for _, output := range r.Outputs {
		path, err := filepath.Rel(dir, output.Path)
		if err != nil {
			return c, err
		}
		file := &cardFile{link(path), strings.ToUpper(string(output.format)), byteSize(output.Bytes), output.Width, output.Height}
		switch output.format {
		case pngFormat:
			c.Still = file
		case gifFormat:
			c.Animation = file
		case framesFormat:
			file.Link, file.Kind = file.Link+"/", "Frames"
		}
		c.Files = append(c.Files, file)
	}
	return c, nil
}
