package batch

import (
	"slices"
	"testing"
)

func TestOutputNamesNeverClash(t *testing.T) {
	var items []item
	for _, name := range []string{"m.txt", "m.csv", "M.TXT", "m", "m.txt.in", "a/m.txt", "é.txt", "e\u0301.txt", "plain.txt"} {
		items = append(items, item{relative: name})
	}
	nameOutputs(items)
	var stems []string
	for _, it := range items {
		stems = append(stems, it.stem)
	}
	if want := []string{"m.txt", "m.csv", "M.TXT-2", "m", "m.txt-3", "a/m", "é.txt", "e\u0301.txt-2", "plain"}; !slices.Equal(stems, want) {
		t.Errorf("got %q, want %q", stems, want)
	}
}
