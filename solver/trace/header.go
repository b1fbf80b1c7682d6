package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/solver"
)

func (h *header) parse(line []byte) error {
	h.Terms.Turn = "turn" // unless the header says that turns are not worth a mark
	err := json.Unmarshal(line, h)
	switch {
	// A newer version comes first: its other fields may well have changed.
	case h.Version != nil && *h.Version > Version:
		return fmt.Errorf("this trace is version %v, and this hoofprint reads up to version %d; upgrade it", *h.Version, Version)
	case err != nil && line[0] == '{':
		return err
	case h.Version == nil || *h.Version != Version:
		return errors.New(`a trace opens with a header such as {"hoofprint":1,"grid":["S.E"]}, and has one JSON object a line`)
	case !slices.Contains([]solver.Story{solver.Route, solver.Survey, solver.Tally}, h.Story):
		return fmt.Errorf(`the story %q is neither "survey" nor "tally"`, h.Story)
	}
	return h.checkFigures()
}

const maxFigures = 4

var measures = []solver.Measure{
	solver.Score, solver.Tiles, solver.Paths, solver.Goals, solver.Searches, solver.Settled, solver.Reached,
}

func (h *header) checkFigures() error {
	if len(h.Figures) > maxFigures {
		return fmt.Errorf("a header names at most %d answers", maxFigures)
	}
	keys := map[string]bool{}
	for i := range h.Figures {
		f := &h.Figures[i]
		if !slices.Contains(measures, f.Measure) {
			return fmt.Errorf("an answer's measure is one of %v, not %q", measures, f.Measure)
		}
		if f.Key == "" {
			f.Key = string(f.Measure)
		}
		if f.Label == "" {
			f.Label = f.Key
		}
		if keys[f.Key] {
			return fmt.Errorf("two answers have the key %q", f.Key)
		}
		keys[f.Key] = true
	}
	return nil
}

func (h *header) board() (*solver.Board, error) {
	if len(h.Grid) == 0 {
		return nil, errors.New(`the header needs a "grid": a list of rows, each a string`)
	}
	var letters narrower
	b := &solver.Board{Height: len(h.Grid), Walls: "#", Starts: points(h.Starts), Goals: points(h.Goals)}
	for y, row := range h.Grid {
		// Rows from readlines() and its like still have their line ends.
		row = letters.narrow(strings.TrimRight(row, "\r\n"))
		if y == 0 {
			b.Width = len(row)
		}
		if row == "" && y == len(h.Grid)-1 && y > 0 {
			b.Height--
		} else if len(row) != b.Width {
			return nil, fmt.Errorf("row %d of the grid is %d wide where row 1 is %d", y+1, len(row), b.Width)
		}
		b.Tiles = append(b.Tiles, row...)
	}
	if h.Walls != nil {
		b.Walls = letters.narrow(*h.Walls)
	}
	b.Water = letters.narrow(h.Water)
	if b.Levels = usualLevels(b.Tiles); h.Levels != nil {
		b.Levels = letters.narrow(*h.Levels)
	}
	if len(letters) > maxWideLetters {
		return nil, fmt.Errorf("the grid has more than %d different characters outside ASCII", maxWideLetters)
	}
	return b, b.Validate()
}

// usualLevels guesses that a grid made mostly of digits, or of small letters, is terrain.
func usualLevels(tiles []byte) string {
	for _, levels := range []string{"0123456789", "abcdefghijklmnopqrstuvwxyz"} {
		count := 0
		for _, tile := range tiles {
			if tile >= levels[0] && tile <= levels[len(levels)-1] {
				count++
			}
		}
		if 3*count > len(tiles) {
			return levels
		}
	}
	return ""
}

func points(list []position) []image.Point {
	if list == nil {
		return nil
	}
	converted := make([]image.Point, len(list))
	for i, p := range list {
		converted[i] = image.Pt(p[0], p[1])
	}
	return converted
}

const maxWideLetters = 31

// A narrower gives each character outside ASCII, such as █, a control code of its
// own, since a board's tiles are single bytes.
type narrower []rune

func (n *narrower) narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return r
		}
		i := slices.Index(*n, r)
		if i < 0 && len(*n) <= maxWideLetters {
			i, *n = len(*n), append(*n, r)
		}
		return rune(i + 1)
	}, text)
}
