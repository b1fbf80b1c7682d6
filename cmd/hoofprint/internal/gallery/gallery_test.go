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

func TestAnchorsFollowPathsAndNeverClash(t *testing.T) {
	taken := anchors{}
	for _, c := range [][2]string{{"a/b.txt", "a-b.txt"}, {"a b.txt", "a-b.txt-2"}, {"card:1", "card-1"}, {"é%41#", "é-41-"}} {
		if got := taken.make(c[0]); got != c[1] {
			t.Errorf("%s became %s, want %s", c[0], got, c[1])
		}
	}
}

func TestAHeadingDoesNotRepeatItself(t *testing.T) {
	for title, want := range map[string]string{"Map": "", "Moors": "Moors"} {
		if c, err := newCard(".", Entry{Path: "in/map.map", Title: title}); err != nil || c.Title != want {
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
