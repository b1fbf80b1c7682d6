package page_test

import (
	"flag"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/render/internal/typeset"
)

func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "2024"), flag.Set("rapid.checks", "300") // the command line still wins
	os.Exit(m.Run())
}

var (
	setter = testscene.Must(typeset.New(nil))
	legend = []layer.Entry{
		{Before: "cost 0", Swatch: &layer.Swatch{Ems: 3.6}, After: "78,364"}, {Swatch: &layer.Swatch{Ems: 1.6}, After: "share of best paths"},
		{After: "78,364 = 364 steps + 78 turns × 1,000"},
	}
	figures = []caption.Figure{figure("78,364", "lowest score"), figure("393", "best tiles"), figure("1.1 × 10¹²", "best paths")}
	rival   = layer.Section{Plaques: slices.Repeat([]layer.Plaque{{Heading: "A best path", Value: "7,036", Detail: "36 steps"}}, 2), Text: "It costs more.", Longest: "It costs more."}
	queue   = layer.Section{
		Plaques: []layer.Plaque{{Heading: "Step 40: settle the cheapest", Value: "(6, 7) east", Detail: "score 4,011"}},
		Text:    "It adds (7, 7) east.", Longest: "It adds (14, 14) north and (14, 14) south.",
		Table: &layer.Table{
			Heading: "Queue: 20 waiting", Total: 20, Omitted: "12 not shown",
			Columns: []layer.Column{{Title: "state", Widest: "(14, 14) north"}, {Title: "score", Widest: "4,012", Key: true}},
			Rows:    slices.Repeat([]layer.Row{{Cells: []string{"(7, 7) east", "4,012"}, Change: "new", Working: "4,011 + 1"}}, 8),
		},
	}
)

func figure(value, label string) caption.Figure {
	return caption.Figure{Value: value, Label: label, Widest: value, WidestLabel: label}
}

func content(panels int, tiles image.Point, title string, sections ...layer.Section) *page.Content {
	c := &page.Content{Type: setter, Legends: func([]float64) [][]layer.Entry { return [][]layer.Entry{legend} }}
	panel := page.PanelContent{
		Title: title, Subtitle: "141 × 141 · Dijkstra · step 1, turn 1,000", View: image.Rectangle{Max: tiles},
		Figures: [][]caption.Figure{figures}, Sections: sections,
	}
	if panels > 1 {
		c.Title = panel.Title
		c.Subtitle = panel.Subtitle
		panel.Title = "Dijkstra"
		panel.Subtitle = ""
	}
	c.Panels = slices.Repeat([]page.PanelContent{panel}, panels)
	return c
}

// inked returns the boards, and the part of each line of text that its capitals take.
func inked(c *page.Content, l *page.Layout) (boxes []image.Rectangle, leastType int) {
	items := slices.Concat(l.Fixed, l.Legend.Set(legend))
	for i, p := range l.Panels {
		boxes = append(boxes, p.Board)
		items = slices.Concat(items, p.Figures.Set(figures), p.Sections.Set(c.Panels[i].Sections))
	}
	leastType = l.Size.Y
	for _, item := range items {
		if item.Text != "" {
			base := item.Baseline().Y
			boxes = append(boxes, image.Rect(item.Box.Min.X, base-item.Style.CapHeight(), item.Box.Max.X, base))
			leastType = min(leastType, item.Style.Size)
		}
	}
	return boxes, leastType
}

func TestNothingOverlapsOrClipsAndNoWordIsTooSmall(t *testing.T) {
	sides := rapid.SampledFrom([]int{1, 2, 7, 15, 55, 141, 512, 4096})
	requests := []page.Request{
		{}, {Width: 360}, {Width: 1400}, {Size: image.Pt(1200, 630)}, {Size: image.Pt(1920, 1080)}, {Size: image.Pt(1080, 1080)}, {Size: image.Pt(1080, 1920)},
	}
	rapid.Check(t, func(t *rapid.T) {
		title := rapid.SampledFrom([]string{"Maze", strings.Repeat("W", 300), strings.Repeat("many words ", 30)}).Draw(t, "title")
		c := content(rapid.IntRange(1, 4).Draw(t, "panels"), image.Pt(sides.Draw(t, "width"), sides.Draw(t, "height")), title)
		c.Axes = rapid.Bool().Draw(t, "axes")
		if len(c.Panels) == 1 {
			c.Panels[0].Sections = []layer.Section{queue, rival}[:rapid.IntRange(0, 2).Draw(t, "sections")]
		}
		r := rapid.SampledFrom(requests).Draw(t, "request")
		l, ok := page.Fit(c, r)
		if !ok {
			t.Fatal("it does not fit")
		}
		if l.Size.X%2+l.Size.Y%2 != 0 || r.Size.X > 0 && l.Size != r.Size || r.Width > 0 && l.Size.X != r.Width {
			t.Errorf("the canvas is %v", l.Size)
		}
		if r == (page.Request{}) && l.Size.X*l.Size.Y > 921_600 {
			t.Errorf("a canvas of %v is past Mastodon's cap", l.Size)
		}
		boxes, leastType := inked(c, l)
		if 45*leastType < min(l.Size.X, l.Size.Y) {
			t.Errorf("a canvas of %v has type of %d px", l.Size, leastType)
		}
		for i, box := range boxes {
			if box.Empty() || !box.In(image.Rectangle{Max: l.Size}) || slices.ContainsFunc(boxes[:i], box.Overlaps) {
				t.Fatalf("on a canvas of %v, box %d of %v is out of place", l.Size, i, boxes)
			}
		}
	})
}

func TestEachCanvasGetsItsOwnForm(t *testing.T) {
	fit := func(panels int, r page.Request) *page.Layout {
		l, _ := page.Fit(content(panels, image.Pt(15, 15), "Maze"), r)
		return l
	}
	if slide := fit(1, page.Request{Size: image.Pt(1920, 1080)}); slide.Panels[0].Board.Dy() < 950 || slide.Legend.Box.Min.X < slide.Panels[0].Board.Max.X {
		t.Errorf("a slide has its board at %v, and its legend at %v", slide.Panels[0].Board, slide.Legend.Box)
	}
	for _, r := range []page.Request{{Size: image.Pt(1080, 1920)}, {Width: 360}} {
		if p := fit(2, r).Panels; p[1].Board.Min.Y < p[0].Board.Max.Y {
			t.Errorf("%+v does not stack %v and %v", r, p[0].Board, p[1].Board)
		}
	}
	if p := fit(2, page.Request{Size: image.Pt(1200, 630)}).Panels; p[1].Board.Min.X < p[0].Board.Max.X {
		t.Errorf("a link plaque stacks %v and %v", p[0].Board, p[1].Board)
	}
}

func TestManyWordsNeitherDwarfTheBoardsNorEnlargeTheCanvasWithoutEnd(t *testing.T) {
	for panels := 1; panels <= 12; panels++ {
		for _, sections := range [][]layer.Section{{queue}, {rival}, {queue, rival}} {
			l, _ := page.Fit(content(panels, image.Pt(15, 15), "Maze", sections...), page.Request{Strip: panels > 1})
			if l.Tile < 20 || l.Size.X*l.Size.Y > 1_500_000*panels || 45*l.Em < min(l.Size.X, l.Size.Y) {
				t.Errorf("%d panels of %d sections: tiles of %v and type of %d, on %v", panels, len(sections), l.Tile, l.Em, l.Size)
			}
		}
	}
}

func TestTilesFollowTheRequest(t *testing.T) {
	for r, want := range map[page.Request]float64{{Cell: 1}: 1, {Cell: 33}: 33, {LeastTile: 70}: 70} {
		if l, _ := page.Fit(content(1, image.Pt(21, 21), "Maze"), r); l.Tile != want || l.Panels[0].Board.Dx() != 21*int(want) {
			t.Errorf("%+v gives tiles of %v, on a board of %v", r, l.Tile, l.Panels[0].Board)
		}
	}
}
