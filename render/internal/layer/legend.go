package layer

import (
	"cmp"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
)

// An Entry of a legend is a swatch, if not nil, with words on either side.
type Entry struct {
	Before string
	Swatch *Swatch
	After  string
}

// lowEnd and highEnd stand for a scale's numbers, where those would give an answer away.
const lowEnd, highEnd = "low", "high"

// covers reports whether an entry says all that another does, as "turn, +1,000" does "turn".
// A scale with numbers covers the same scale without them.
func (e Entry) covers(other Entry) bool {
	if name, unnumbered := strings.CutSuffix(other.Before, lowEnd); unnumbered && other.After == highEnd {
		return strings.HasPrefix(e.Before, name)
	}
	extends := e.Swatch == other.Swatch && strings.HasPrefix(e.After, other.After+",")
	return e.Before == other.Before && (e.After == other.After || extends)
}

// Legend returns what the layers of some panels say, each at its own stage. Nothing is said twice.
func Legend(stacks []*Stack, stages []replay.Stage) (entries []Entry) {
	type said struct {
		depth int
		entry Entry
	}
	var all []said
	for i, stack := range stacks {
		for _, l := range stack.Layers {
			if l.Legend == nil {
				continue
			}
			for _, e := range l.Legend(stages[i]) {
				all = append(all, said{l.depth, e})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b said) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range all {
		i := slices.IndexFunc(entries, func(old Entry) bool { return old.covers(s.entry) || s.entry.covers(old) })
		if i < 0 {
			entries = append(entries, s.entry)
		} else if !entries[i].covers(s.entry) {
			entries[i] = s.entry
		}
	}
	return entries
}

func entry(s *Swatch, text string) Entry { return Entry{Swatch: s, After: text} }

// during returns a legend that has some entries at the stages that pass a test.
func during(shows func(replay.Stage) bool, entries ...Entry) func(replay.Stage) []Entry {
	return func(stage replay.Stage) []Entry {
		if !shows(stage) {
			return nil
		}
		return entries
	}
}

// The tests for during and saying.
var (
	searching = replay.Stage.Searching
	solved    = replay.Stage.Solved
)

func always(replay.Stage) bool         { return true }
func unsolved(stage replay.Stage) bool { return stage == replay.Puzzle }
func begun(stage replay.Stage) bool    { return stage != replay.Puzzle }
