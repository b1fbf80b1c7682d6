package batch

import (
	"strings"
	"testing"
)

func TestOutputNamesNeverClash(t *testing.T) {
	for _, c := range []struct {
		inputs, want string
		dark         bool
	}{
		{"m.txt m.csv M.TXT m m.txt.in a/m.txt é.txt e\u0301.txt plain.txt", "m.txt m.csv M.TXT-2 m m.txt-3 a/m é.txt e\u0301.txt-2 plain", false},
		{"a.PNG b.png b-solved.txt", "a-solved b-solved b-solved-2", false},
		{"Index.txt a/index.txt", "Index-2 a/index", false},
		{"m.txt m-dark.txt", "m m-dark", false},
		{"m.txt m-dark.txt n-DARK.txt n.txt", "m m-dark-2 n-DARK n-2", true},
	} {
		var items []item
		for name := range strings.FieldsSeq(c.inputs) {
			items = append(items, item{relative: name})
		}
		nameOutputs(items, c.dark, true)
		var stems []string
		for _, it := range items {
			stems = append(stems, it.stem)
		}
		if got := strings.Join(stems, " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
