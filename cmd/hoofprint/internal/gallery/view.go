package gallery

import (
	"cmp"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A view is a page as its template needs it.
type view struct {
	Page          Page
	Groups        []*group
	Cards         []*card
	Drawn, Failed int
	// Aspect is the width of a thumbnail, in heights.
	Aspect float64
}

// A group is the cards of one folder, or the examples. Those at the top of the batch have no heading.
type group struct {
	ID, Heading string
	Cards       []*card
}

// Link returns the address that scrolls to the group.
func (g *group) Link() template.URL { return fragment(g.ID) }

// fragment links to an escaped id. In a plain string, the template would take a colon for a scheme's.
func fragment(id string) template.URL { return template.URL("#" + id) }

// TitlesDiffer reports whether titles would help to tell the thumbnails apart.
func (g *group) TitlesDiffer() bool {
	titles := map[string]bool{}
	for _, c := range g.Cards {
		if c.Entry.Failure == "" {
			titles[c.Title] = true
		}
	}
	return len(titles) > 1
}

func newView(p Page) (*view, error) {
	v := &view{Page: p}
	for _, entry := range inReadingOrder(p.Entries) {
		c, err := p.newCard(entry)
		if err != nil {
			return nil, err
		}
		v.add(c)
	}
	v.Aspect = typicalAspect(v.Cards)
	return v, nil
}

// add puts a card after the others, in a new group if its folder differs.
func (v *view) add(c *card) {
	if len(v.Cards) > 0 {
		c.Previous = v.Cards[len(v.Cards)-1]
		c.Previous.Next = c
	}
	v.Cards = append(v.Cards, c)
	c.Number = len(v.Cards)

	if c.Previous == nil || c.Folder != c.Previous.Folder || c.Entry.Example != c.Previous.Entry.Example {
		heading := c.Folder
		if c.Entry.Example && c.Previous != nil {
			heading = "Examples"
		}
		v.Groups = append(v.Groups, &group{ID: fmt.Sprint("group:", len(v.Groups)+1), Heading: heading})
	}
	last := v.Groups[len(v.Groups)-1]
	last.Cards = append(last.Cards, c)

	if c.Entry.Failure == "" {
		v.Drawn++
	} else {
		v.Failed++
	}
}

// inReadingOrder sorts by folder and then by name, with the examples last.
func inReadingOrder(entries []Entry) []Entry {
	keys := map[string]string{}
	for _, e := range entries {
		folder, name := path.Split(e.Path)
		// The separators sort before any letter, so a folder's own files precede its subfolders.
		keys[e.Path] = naturalKey(strings.ReplaceAll(folder, "/", "\x01") + "\x00" + strings.ReplaceAll(name, ".", "\x01"))
	}
	return slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		switch {
		case a.Example && !b.Example:
			return 1
		case b.Example && !a.Example:
			return -1
		}
		return cmp.Or(cmp.Compare(keys[a.Path], keys[b.Path]), cmp.Compare(a.Path, b.Path))
	})
}

var digits = regexp.MustCompile(`\d+`)

// naturalKey ignores case, and pads numbers so that seed-2 sorts before seed-10.
func naturalKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string { return fmt.Sprintf("%024s", number) })
}

// typicalAspect is the median shape of the pictures, within what makes a usable grid.
func typicalAspect(cards []*card) float64 {
	var aspects []float64
	for _, c := range cards {
		if c.Still != nil {
			aspects = append(aspects, float64(c.Still.Size.X)/float64(c.Still.Size.Y))
		}
	}
	if len(aspects) == 0 {
		return 1
	}
	slices.Sort(aspects)
	return min(max(aspects[len(aspects)/2], 9.0/16), 2)
}
