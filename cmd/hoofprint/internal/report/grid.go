package report

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/solver"
)

// MapRows returns the board with each tile on a best path as O.
func MapRows(s *solver.Solution) []string {
	marks := make([]rune, len(s.Board.Tiles))
	for cell, best := range s.BestTiles() {
		switch {
		case best:
			marks[cell] = 'O'
		case s.Board.Tiles[cell] == 'O': // a map's own O is an obstacle, as @ is
			marks[cell] = '@'
		}
	}
	return rows(boardAtResult(s), marks)
}

var arrows = map[image.Point]rune{
	{0, -1}: '^', {1, 0}: '>', {0, 1}: 'v', {-1, 0}: '<',
	{1, -1}: '↗', {1, 1}: '↘', {-1, 1}: '↙', {-1, -1}: '↖',
}

// RouteRows marks each tile of one best path with the last way out of it, but keeps its S.
func RouteRows(s *solver.Solution) []string {
	r := route{s.Board, make([]rune, len(s.Board.Tiles)), map[ray]int{}}
	walk, _ := s.BestWalk()
	for i := len(walk.Stops) - 1; i > 0; i-- {
		from, to := walk.Stops[i-1].At, walk.Stops[i]
		step, straight := solver.Heading(from, to.At)
		if straight && !to.Jump {
			r.markRun(ray{from, step}, solver.Steps(from, to.At))
		} else if from != to.At {
			r.mark(from, '*')
		}
	}
	if len(walk.Stops) > 0 {
		start := s.Board.Cell(walk.Stops[0].At)
		if s.Board.Tiles[start] == 'S' {
			r.marks[start] = 0
		}
	}
	return rows(boardAtResult(s), r.marks)
}

// A route is marked from its end back, so a tile keeps the first mark that it gets.
type route struct {
	board *solver.Board
	marks []rune
	// marked is how many tiles along a ray are known to have marks. With it, a path
	// that crosses one long row again and again costs no more than the row.
	marked map[ray]int
}

type ray struct{ from, step image.Point }

func (r route) mark(at image.Point, mark rune) {
	cell := r.board.Cell(at)
	r.marks[cell] = cmp.Or(r.marks[cell], mark)
}

func (r route) markRun(run ray, length int) {
	after := func(steps int) ray { return ray{run.from.Add(run.step.Mul(steps)), run.step} }
	var visited []int
	done := 0
	for ; done < length; done += max(r.marked[after(done)], 1) {
		r.mark(after(done).from, arrows[run.step])
		visited = append(visited, done)
	}
	for _, steps := range visited {
		if done-steps > 1 {
			r.marked[after(steps)] = done - steps
		}
	}
}

// boardAtResult returns the board with the changes made before the search that follows the result.
func boardAtResult(s *solver.Solution) *solver.Board {
	if len(s.Changes) == 0 {
		return s.Board
	}
	board := *s.Board
	changes := s.Changes
	searches := s.DAG.Searches()
	board.Tiles = slices.Clone(board.Tiles)
	result, found := s.Result()
	for event := range s.Log.Events() {
		switch {
		case event.Kind == solver.Change:
			board.Tiles[board.Cell(changes[0].At)] = changes[0].Tile
			changes = changes[1:]
		case event.Kind != solver.Begin:
		case found && s.Story == solver.Series && searches[0].First >= result.End:
			return &board
		default:
			searches = searches[1:]
		}
	}
	return &board
}

// numberWidth returns the length of a board's longest weight, if any has several characters, and otherwise 0.
func numberWidth(board *solver.Board) int {
	longest := 0
	for _, level := range []byte(board.Levels) {
		name := board.Char(level)
		if len(name) > 1 && unicode.IsDigit(rune(name[0])) {
			longest = max(longest, utf8.RuneCountInString(name))
		}
	}
	return longest
}

// rows writes each tile as its mark, or with none as the user wrote it.
func rows(board *solver.Board, marks []rune) (lines []string) {
	// Among emoji, a mark must take two columns too.
	first, _ := width.LookupString(board.Char(board.Tiles[0]))
	column := numberWidth(board)
	var line strings.Builder
	for cell, tile := range board.Tiles {
		mark := marks[cell]
		switch {
		case column > 0:
			text := board.Char(tile)
			if mark != 0 {
				text = string(mark)
			}
			fmt.Fprintf(&line, "%*s", column+min(cell%board.Width, 1), text)
		case mark == 0:
			line.WriteString(board.Char(tile))
		case first.Kind() == width.EastAsianWide:
			line.WriteString(width.Widen.String(string(mark)))
		default:
			line.WriteRune(mark)
		}
		if (cell+1)%board.Width == 0 {
			lines = append(lines, console.Printable(line.String()))
			line.Reset()
		}
	}
	return lines
}
