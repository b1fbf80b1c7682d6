package report

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver"
)

// A Start is the answers of one of several searches: a trailhead's score and rating.
type Start struct {
	At      image.Point
	Answers Answers
}

// Each splits the answers that add up over a solution's searches.
func Each(s *solver.Solution) (starts []Start) {
	answers := s.Answers()
	for _, search := range s.DAG.Searches() {
		if search.First == search.End {
			continue
		}
		start := Start{At: s.DAG.Point(search.First)}
		for _, a := range answers {
			a.Value = measure(s.DAG, search, a.Measure)
			if a.Value != "" {
				start.Answers = append(start.Answers, a)
			}
		}
		starts = append(starts, start)
	}
	return starts
}

// measure returns one search's part of an answer, or nothing if it has none.
func measure(d *solver.DAG, search solver.Summary, m solver.Measure) string {
	switch m {
	case solver.Goals:
		return strconv.Itoa(d.GoalTiles(search))
	case solver.Paths:
		return search.Paths.String()
	case solver.Reached:
		tiles := map[int]bool{}
		for n := search.First; n < search.End; n++ {
			tiles[d.Cell(n)] = true
		}
		return strconv.Itoa(len(tiles))
	}
	return ""
}

// MarshalJSON implements [json.Marshaler].
func (s Start) MarshalJSON() ([]byte, error) {
	fields := append([]string{`"at":[` + position(s.At) + "]"}, s.Answers.fields()...)
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}

// String gives a line that sort and awk can split: "3,0 score 4 rating 13".
func (s Start) String() string {
	words := []string{position(s.At)}
	for _, a := range s.Answers {
		words = append(words, console.Printable(a.Key), a.Value)
	}
	return strings.Join(words, " ")
}

func position(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }
