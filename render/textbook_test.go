package render_test

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
)

func TestTiesOnOpenGroundAreABandWithOneRoute(t *testing.T) {
	s := solved("wall", puzzles.Rules{})
	walk, _ := s.BestWalk()
	onRoute := map[int]bool{}
	for _, stop := range walk.Stops {
		onRoute[s.Board.Cell(stop.At)] = true
	}
	answer := color.RGBAModel.Convert(must(palettes.Named("")).Answer)
	for _, cell := range []int{3, 6, 14, 40} {
		m := must(render.New(s, render.Options{Bare: true, Cell: cell})).Image()
		drawn := map[int]bool{}
		for y := range m.Rect.Dy() {
			for x := range m.Rect.Dx() {
				if m.At(x, y) == answer {
					drawn[y/cell*s.Board.Width+x/cell] = true
				}
			}
		}
		for tile := range drawn {
			if cell >= 10 && !onRoute[tile] { // smaller tiles have a route of their own, through the middle
				t.Errorf("at %d px, %v is off the route but has its colour", cell, s.Board.Point(tile))
			}
		}
		if len(drawn) < len(onRoute)/2 || len(drawn) > len(onRoute) { // badges cover a few
			t.Errorf("at %d px, the route has %d tiles", cell, len(drawn))
		}
	}
}

func TestTiesThatCanBeFollowedStayLines(t *testing.T) {
	for board, want := range map[string]bool{"crucible": false, "maze": false, "swamp": true, "map": true} {
		alt := must(render.New(solved(board, puzzles.Rules{}), render.Options{})).Alt()
		if strings.Contains(alt, "band") != want {
			t.Errorf("%s: a band is %v, but the alt text is %q", board, want, alt)
		}
	}
}

func TestAWallOnOpenGroundFillsItsTileAtEverySize(t *testing.T) {
	s := solved("wall", puzzles.Rules{})
	var want color.Color
	for _, cell := range []int{40, 14, 6, 3} {
		m := must(render.New(s, render.Options{Bare: true, Cell: cell})).Image()
		at := s.Board.Point(bytes.LastIndexByte(s.Board.Tiles, '#')).Mul(cell)
		if want == nil {
			want = m.At(at.X, at.Y)
		}
		for i := range cell {
			if got := m.At(at.X+i, at.Y+i); got != want {
				t.Errorf("at %d px, pixel %d of a wall is %v, want %v", cell, i, got, want)
			}
		}
	}
}

func TestAComparisonCountsTheTilesThatOneSearchAloneSettled(t *testing.T) {
	var panels []render.Panel
	for _, algorithm := range []solver.Algorithm{solver.Dijkstra, solver.AStar} {
		panels = append(panels, render.Panel{Solution: solved("swamp", puzzles.Rules{Algorithm: &algorithm, Paths: puzzles.OnePath})})
	}
	want := fmt.Sprintf("It alone settled %d tiles.", panels[0].Solution.Settled()-panels[1].Solution.Settled())
	if alt := must(render.Compare(panels, render.Options{})).Alt(); !strings.Contains(alt, want) || strings.Count(alt, "alone") != 1 {
		t.Errorf("the alt text is %q, want one %q", alt, want)
	}
}

func TestPartOneGivesNothingOfPartTwoAway(t *testing.T) {
	for _, c := range []struct {
		board string
		rules puzzles.Rules
	}{
		{"reindeer", puzzles.Rules{}},
		{"trails", puzzles.Rules{}},
		{"trails-55", puzzles.Rules{}},
		{"trails-55", puzzles.Rules{FocusBest: true}},
	} {
		c.rules.Paths = puzzles.OnePath
		s := solved(c.board, c.rules)
		words := fmt.Sprint(must(render.New(s, render.Options{})).Alt(), s.Caption, s.Answers())
		for _, spoiler := range []string{"rating", "Every", "best tiles", "best paths", "most trails"} {
			if strings.Contains(words, spoiler) {
				t.Errorf("%s says %q: %s", c.board, spoiler, words)
			}
		}
	}
}
