// Package gallery writes the web page that shows a batch.
package gallery

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/snippet"
	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
)

//go:embed gallery.html
var pageTemplate string

// signature opens every gallery, and tells one from a page of the user's.
const signature = `<meta name="generator" content="hoofprint">`

// CheckReplaceable refuses to replace an index.html that hoofprint did not write.
func CheckReplaceable(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return nil // there is none to lose; any other fault shows when writing
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 1024))
	if len(head) > 0 && !bytes.Contains(head, []byte(signature)) {
		return fmt.Errorf("%s is not a hoofprint gallery, and would be lost; move it, or choose another folder with -o", path)
	}
	return nil
}

// A Page is a gallery's contents.
type Page struct {
	Dir        string         // the folder that holds the page
	Background palettes.Color // the pictures', so that one of any shape fills its card
	Entries    []Entry
}

// An Entry is one input.
type Entry struct {
	Name, Puzzle, Alt string
	Solved            bool
	Answers           []solver.Answer
	Files             []output.File
	// Cause is why the input could not be drawn, with no path in it. Line is its place, or 0.
	Cause string
	Line  int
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

// Write writes the page.
func (p Page) Write(w io.Writer) error {
	page, err := template.New("gallery").Parse(pageTemplate)
	if err != nil {
		return err
	}
	cards := make([]card, len(p.Entries))
	for i, entry := range p.Entries {
		if cards[i], err = newCard(p.Dir, entry); err != nil {
			return err
		}
	}
	well := p.Background
	return page.Execute(w, struct {
		Well  string
		Cards []card
	}{fmt.Sprintf("#%02x%02x%02x", well.R, well.G, well.B), cards})
}

func newCard(dir string, r Entry) (card, error) {
	c := card{Name: r.Name, Puzzle: r.Puzzle, Alt: r.Alt, Solved: r.Solved}
	if r.Line > 0 {
		c.Error = fmt.Sprintf("This input could not be drawn: it has a fault on line %d.", r.Line)
	} else if r.Cause != "" {
		c.Error = "This input could not be drawn."
	}
	for _, answer := range r.Answers {
		value, exponent, _ := strings.Cut(render.Number(answer.Value), "^")
		c.Answers = append(c.Answers, cardAnswer{answer.Label, value, exponent})
	}
	for _, f := range r.Files {
		path, err := filepath.Rel(dir, f.Path)
		if err != nil {
			return c, err
		}
		file := &cardFile{snippet.Link(path), strings.ToUpper(f.Format.Name), console.ByteSize(f.Bytes), f.Width, f.Height}
		switch {
		case f.Format.Folder:
			file.Link, file.Kind = file.Link+"/", "Frames"
		case f.Format.Animated:
			c.Animation = file
		default:
			c.Still = file
		}
		c.Files = append(c.Files, file)
	}
	return c, nil
}
