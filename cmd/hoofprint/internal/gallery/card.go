package gallery

import (
	"cmp"
	"fmt"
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
	Entry
	ID, Folder, Name string
	Number           int
	Previous, Next   *card
	Still, Animation *media
	Downloads        []download
	DarkDownloads    []download
	Texts            []text
}

// A media is a file to show, with its twin for the dark colour scheme if it has one.
type media struct {
	Link, DarkLink string
	Size           image.Point
	Video          bool
}

type download struct{ Link, Kind, Detail string }

// A text is something to copy into a post.
type text struct{ Label, Text string }

func newCard(dir string, e Entry) (*card, error) {
	folder, name := path.Split(e.Path)
	c := &card{Entry: e, Folder: strings.TrimSuffix(folder, "/"), Name: name}
	if strings.EqualFold(c.Title, strings.TrimSuffix(name, path.Ext(name))) {
		c.Title = "" // it would only repeat the name
	}
	files := slices.Clone(e.Files)
	for i := range files {
		var err error
		if files[i].Path, err = filepath.Rel(dir, files[i].Path); err != nil {
			return nil, err
		}
		if d := newDownload(files[i]); files[i].Dark {
			c.DarkDownloads = append(c.DarkDownloads, d)
		} else {
			c.Downloads = append(c.Downloads, d)
		}
	}
	light, dark := snippet.Choose(files)
	c.Still = newMedia(light.Still, dark.Still)
	c.Animation = cmp.Or(newMedia(light.Video, dark.Video), newMedia(light.Smallest, dark.Smallest))
	c.Texts = []text{{"Alt text", e.Alt}, {"HTML", snippet.HTML.Text(e.Alt, files)}, {"Markdown", snippet.Markdown.Text(e.Alt, files)}}
	return c, nil
}

func newMedia(light, dark *output.File) *media {
	if light == nil {
		return nil
	}
	m := &media{Link: snippet.Link(light.Path), Size: light.Logical, Video: light.Format.Video}
	if dark != nil {
		m.DarkLink = snippet.Link(dark.Path)
	}
	return m
}

func newDownload(f output.File) download {
	if f.Format.Folder { // which a static host will not list
		return download{snippet.Link(filepath.Join(f.Path, output.FrameName(1))), "Frame 1", fmt.Sprint("of ", f.Frames)}
	}
	return download{snippet.Link(f.Path), f.Format.Label, console.ByteSize(f.Bytes)}
}
