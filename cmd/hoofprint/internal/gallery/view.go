package gallery

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A view is a page as its template needs it.
type view struct {
	Page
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

// TitlesDiffer reports whether titles would help to tell the thumbnails apart.
func (g *group) TitlesDiffer() bool {
	titles := map[string]bool{}
	for _, c := range g.Cards {
		if c.Failure == "" {
			titles[c.Title] = true
		}
	}
	return len(titles) > 1
}

func newView(p Page) (*view, error) {
	v, ids := &view{Page: p}, anchors{}
	for i, entry := range inReadingOrder(p.Entries) {
		if entry.Title == p.Title {
			entry.Title = "" // the page says it once
		}
		c, err := newCard(p.Dir, entry)
		if err != nil {
			return nil, err
		}
		if c.ID, c.Number = ids.make(entry.Path), i+1; i > 0 {
			c.Previous, v.Cards[i-1].Next = v.Cards[i-1], c
		}
		if i == 0 || c.Folder != c.Previous.Folder || c.Example != c.Previous.Example {
			v.Groups = append(v.Groups, &group{ID: fmt.Sprint("group:", len(v.Groups)+1), Heading: c.Folder})
		}
		last := v.Groups[len(v.Groups)-1]
		if c.Example && len(v.Groups) > 1 {
			last.Heading = "Examples"
		}
		v.Cards, last.Cards = append(v.Cards, c), append(last.Cards, c)
		if c.Failure != "" {
			v.Failed++
		}
	}
	v.Drawn, v.Aspect = len(v.Cards)-v.Failed, typicalAspect(v.Cards)
	return v, nil
}

// inReadingOrder sorts by folder and then by name, with the examples last.
func inReadingOrder(entries []Entry) []Entry {
	keys := map[string]string{}
	for _, e := range entries {
		folder, name := path.Split(e.Path)
		// The separators sort before any letter, so a folder's own files precede its subfolders.
		keys[e.Path] = naturalKey(strings.ReplaceAll(folder, "/", "\x01") + "\x00" + strings.ReplaceAll(name, ".", "\x01"))
	}
	rank := map[bool]int{true: 1}
	return slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(rank[a.Example]-rank[b.Example], cmp.Compare(keys[a.Path], keys[b.Path]), cmp.Compare(a.Path, b.Path))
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

// anchors makes the fragment that links to an input. It follows the input's path, so a
// shared link outlives changes to the batch, and it has no colon, as the page's own do.
type anchors map[string]bool

var unsafeInAnchor = regexp.MustCompile(`[^\pL\pN_.-]+`)

func (taken anchors) make(path string) string {
	base := unsafeInAnchor.ReplaceAllString(path, "-")
	id := base
	for n := 2; taken[id]; n++ {
		id = fmt.Sprintf("%s-%d", base, n)
	}
	taken[id] = true
	return id
}
