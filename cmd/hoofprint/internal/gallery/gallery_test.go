package gallery

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestCardsAreInNaturalOrderUnderTheirFolders(t *testing.T) {
	want := []string{
		": a.txt B.txt seed.txt seed-2.txt seed-10.txt z.txt",
		"week 2: a.txt z.txt", "week 2/deep: a.txt", "week 2b: a.txt", "week 10: a.txt", "Examples: map reindeer reindeer-2 reindeer-141",
	}
	var page Page
	for _, line := range want {
		folder, names, _ := strings.Cut(line, ":")
		for name := range strings.FieldsSeq(names) {
			if folder != "" && folder != "Examples" {
				name = folder + "/" + name
			}
			page.Entries = append(page.Entries, Entry{Path: name, Example: folder == "Examples"})
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(page.Entries), func(i, j int) { page.Entries[i], page.Entries[j] = page.Entries[j], page.Entries[i] })
	v, err := newView(page)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, g := range v.Groups {
		line := g.Heading + ":"
		for _, c := range g.Cards {
			line += " " + c.Name
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnIDFollowsItsPathAlone(t *testing.T) {
	for want, entry := range map[string]Entry{
		"a/b.txt": {Path: "a/b.txt"}, "a-b.txt": {Path: "a-b.txt"}, "a%20b.txt": {Path: "a b.txt"}, "card%3A1": {Path: "card:1"},
		"%C3%A9%2541%23": {Path: "é%41#"}, "map": {Path: "map"}, "example:map": {Path: "map", Example: true},
	} {
		if got := entry.id(); got != want {
			t.Errorf("%+v became %s, want %s", entry, got, want)
		}
	}
}

func TestAHeadingDoesNotRepeatItself(t *testing.T) {
	for title, want := range map[string]string{"Map": "", "Moors": "Moors"} {
		if c, err := (Page{}).newCard(Entry{Path: "in/map.map", Title: title}); err != nil || c.Title != want {
			t.Errorf("the title %s became %q, with %v", title, c.Title, err)
		}
	}
}

func TestThePageTitleIsNotRepeatedOnItsCards(t *testing.T) {
	v, err := newView(Page{Title: "Week 1", Entries: []Entry{{Path: "a.txt", Title: "Week 1"}}})
	if err != nil || v.Cards[0].Title != "" {
		t.Errorf("got %+v, %v", v.Cards[0], err)
	}
}
