package gallery

import (
	"cmp"
	"fmt"
	"html/template"
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/snippet"
)

// A card is an entry as the page shows it, small in the grid and large when opened.
type card struct {
	Entry            Entry
	ID, Folder, Name string
	// Title is empty if it would only repeat the name or the page's title.
	Title            string
	Number           int
	Previous, Next   *card
	Still, Animation *media
	Stepper          *media
	Downloads        []download
	DarkDownloads    []download
	Texts            []text
}

// A media is a file to show, with its twin for the dark colour scheme if it has one.
type media struct {
	Label          string
	Link, DarkLink string
	Size           image.Point
	Video          bool
}

type download struct{ Link, Kind, Detail string }

// A text is something to copy into a post.
type text struct{ Label, Text string }

func (p Page) newCard(e Entry) (*card, error) {
	folder, name := path.Split(e.Path)
	c := &card{Entry: e, ID: e.id(), Folder: strings.TrimSuffix(folder, "/"), Name: name}
	if e.Title != p.Title && !strings.EqualFold(e.Title, strings.TrimSuffix(name, path.Ext(name))) {
		c.Title = e.Title
	}
	// The page links to its files from its own folder, but a download has only its name.
	linked, downloaded := slices.Clone(e.Files), slices.Clone(e.Files)
	for i, file := range e.Files {
		relative, err := filepath.Rel(p.Dir, file.Path)
		if err != nil {
			return nil, err
		}
		linked[i].Path = relative
		downloaded[i].Path = filepath.Base(relative)
		if file.Dark {
			c.DarkDownloads = append(c.DarkDownloads, newDownload(linked[i]))
		} else {
			c.Downloads = append(c.Downloads, newDownload(linked[i]))
		}
	}
	light, dark := snippet.Choose(linked)
	c.Still = newMedia("Still", light.Still, dark.Still)
	c.Animation = cmp.Or(newMedia("Video", light.Video, dark.Video), newMedia("Animation", light.Smallest, dark.Smallest))
	c.Stepper = newMedia("Step through", light.Page, dark.Page)
	c.Texts = []text{
		{"Alt text", e.Alt},
		{"HTML", snippet.HTML.Text(e.Alt, downloaded)},
		{"Markdown", snippet.Markdown.Text(e.Alt, downloaded)},
	}
	return c, nil
}

// id depends on the entry alone, so a shared address outlives changes to the batch.
// It cannot clash with the page's own ids, whose colon a path would have escaped.
func (e Entry) id() string {
	if e.Example {
		return "example:" + snippet.Link(e.Path)
	}
	return snippet.Link(e.Path)
}

// Link returns the address that opens the card.
func (c *card) Link() template.URL { return fragment(c.ID) }

func newMedia(label string, light, dark *output.File) *media {
	if light == nil {
		return nil
	}
	m := &media{Label: label, Link: snippet.Link(light.Path), Size: light.Logical, Video: light.Format.Video}
	if dark != nil {
		m.DarkLink = snippet.Link(dark.Path)
	}
	return m
}

func newDownload(f output.File) download {
	if f.Format.Folder { // a static host will not list it
		return download{snippet.Link(filepath.Join(f.Path, output.FrameName(1))), "Frame 1", fmt.Sprint("of ", f.Frames)}
	}
	return download{snippet.Link(f.Path), f.Format.Label, console.ByteSize(f.Bytes)}
}
