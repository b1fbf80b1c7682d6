package reader_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver/internal/reader"
)

// A spelling is one way to write a board, drawn at random from every habit that the reader knows.
type spelling struct {
	tiles     map[rune]string
	separator string
	rowFormat string
	trim      bool   // as an editor removes trailing blanks
	prefix    string // of each row; %d is its number
	firstRow  int    // the number of the first row
	above     string
	below     string
	ending    string
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// seldom picks nothing more often than not, so that most texts have few habits at once.
func seldom(r *rand.Rand, from ...string) string { return pick(r, "", "", pick(r, from...)) }

func randomSpelling(r *rand.Rand, width, height int) spelling {
	s := spelling{
		separator: seldom(r, " ", " ", "  ", ",", ", ", ";", "\t", "|"),
		rowFormat: pick(r, "%s", "%s", "%s", "%s", "%s", "%s", "%s", `"%s",`, "`%s`"),
		trim:      r.IntN(2) == 0,
		prefix:    seldom(r, "    ", "\t", "> ", "> > ", ">", "// ", "%d ", "%2d: ", "%d,", "%6d\t", "%d. "),
		firstRow:  r.IntN(2),
		above:     seldom(r, "My own board, day 16\n\n", fmt.Sprintf("%d %d\n", width, height), "\n"),
		ending:    pick(r, "\n", "\n", "\r\n", "\r", "\n\n"),
	}
	if s.rowFormat != "%s" {
		s.separator = ""
	}
	if r.IntN(3) == 0 {
		s.above += pick(r, "```\n", "```text\n", "```")
		s.below = pick(r, "\n```", "```")
	}
	return s
}

func (s spelling) rows(board []string) []string {
	var rows []string
	for y, row := range board {
		var cells []string
		for _, tile := range row {
			cell, respelt := s.tiles[tile]
			if !respelt {
				cell = string(tile)
			}
			cells = append(cells, cell)
		}
		text := strings.Replace(s.rowFormat, "%s", strings.Join(cells, s.separator), 1)
		if strings.Contains(s.prefix, "%") {
			text = fmt.Sprintf(s.prefix, y+s.firstRow) + text
		} else {
			text = s.prefix + text
		}
		if s.trim {
			text = strings.TrimRight(text, " ")
		}
		rows = append(rows, text)
	}
	return rows
}

func (s spelling) write(board []string) string {
	return strings.ReplaceAll(s.above+strings.Join(s.rows(board), "\n")+s.below+"\n", "\n", s.ending)
}

// randomRows makes at least three each way, the fewest in which numbering or a size can be told from tiles.
func randomRows(r *rand.Rand, tiles string) [][]byte {
	rows := make([][]byte, 3+r.IntN(10))
	width := 3 + r.IntN(10)
	for y := range rows {
		for range width {
			rows[y] = append(rows[y], tiles[r.IntN(len(tiles))])
		}
	}
	return rows
}

func randomMaze(r *rand.Rand) (board []string) {
	rows := randomRows(r, pick(r, "#.", "#...", "#"+strings.Repeat(".", 20)))
	width, height := len(rows[0]), len(rows)
	bordered := r.IntN(2) == 0
	for y, row := range rows {
		for x := range row {
			if bordered && (x == 0 || y == 0 || x == width-1 || y == height-1) {
				row[x] = '#'
			}
		}
	}
	for i, cell := range r.Perm(width * height)[:2] {
		rows[cell/width][cell%width] = "SE"[i]
	}
	for _, row := range rows {
		board = append(board, string(row))
	}
	return board
}

func rowsOf(g *reader.Grid) (rows []string) {
	tiles := slices.Clone(g.Tiles)
	for _, p := range g.Starts {
		tiles[g.Cell(p)] = 'S'
	}
	for _, p := range g.Goals {
		tiles[g.Cell(p)] = 'E'
	}
	for row := range slices.Chunk(tiles, g.Width) {
		rows = append(rows, string(row))
	}
	return rows
}

func readMaze(text string, key reader.Key) ([]string, error) {
	lines, err := reader.ReadText(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	maze, err := lines.Maze(key)
	if err != nil {
		return nil, err
	}
	return rowsOf(maze.Grid), nil
}

// alsoSpells reports whether a board's rows, as written, are byte for byte those of another:
// with the same separator, or with blank floor and none.
func (s spelling) alsoSpells(board, other []string) bool {
	// After a bare >, a blank left column is the space that the usual mark has.
	if s.prefix == ">" && s.separator == "" && strings.Trim(transposed(board)[0], ".") == "" {
		board = transposed(transposed(board)[1:])
	}
	s.prefix = ""
	written := func(s spelling, board []string) string { return strings.Trim(strings.Join(s.rows(board), "\n"), "\n") }
	plain := s
	plain.separator = ""
	plain.tiles = map[rune]string{'#': s.tiles['#'], '.': " "}
	// Around a border, blanks are an indent and empty lines.
	if strings.HasPrefix(s.tiles['.'], " ") && isBordered(other) && slices.Equal(cropped(board), cropped(other)) {
		return true
	}
	return written(s, board) == written(s, other) || written(s, board) == written(plain, other)
}

func transposed(board []string) []string {
	columns := make([]string, len(board[0]))
	for _, row := range board {
		for x, tile := range row {
			columns[x] += string(tile)
		}
	}
	return columns
}

func isBordered(board []string) bool {
	columns := transposed(board)
	sides := []string{board[0], board[len(board)-1], columns[0], columns[len(columns)-1]}
	return !slices.ContainsFunc(sides, func(side string) bool { return 2*strings.Count(side, "#") <= len(side) })
}

// cropped removes the outer rows and columns that are all floor.
func cropped(board []string) []string {
	for range 2 {
		for strings.Trim(board[0], ".") == "" {
			board = board[1:]
		}
		for strings.Trim(board[len(board)-1], ".") == "" {
			board = board[:len(board)-1]
		}
		board = transposed(board)
	}
	return board
}

func TestAMazeReadsBackOrIsRefused(t *testing.T) {
	const boards = 20_000
	read := 0
	for seed := range uint64(boards) {
		r := rand.New(rand.NewPCG(seed, 0))
		board := randomMaze(r)
		s := randomSpelling(r, len(board[0]), len(board))
		wall, floor := pick(r, "#", "#", "%", "█", "┼", "X"), pick(r, ".", " ")
		s.tiles = map[rune]string{'#': wall, '.': floor}
		if wall == "█" && s.separator == "" && r.IntN(2) == 0 {
			s.tiles = map[rune]string{'#': "██", '.': floor + floor, 'S': "S" + floor, 'E': "EE"}
		}
		var key reader.Key
		if wall == "X" || r.IntN(4) == 0 {
			key.Walls = wall
		}
		got, err := readMaze(s.write(board), key)
		if err != nil {
			continue
		}
		read++
		if !slices.Equal(got, board) && !s.alsoSpells(board, got) {
			t.Errorf("seed %d, walls %q: %q\nwas read as %q\n        not %q", seed, key.Walls, s.write(board), got, board)
		}
	}
	if read < boards/2 {
		t.Errorf("only %d of %d were read", read, boards)
	}
}

func TestDigitsReadBackOrAreRefused(t *testing.T) {
	const boards, digits = 10_000, "0123456789"
	read := 0
	for seed := range uint64(boards) {
		r := rand.New(rand.NewPCG(seed, 0))
		var board []string
		for _, row := range randomRows(r, digits+seldom(r, ".....")) {
			board = append(board, string(row))
		}
		s := randomSpelling(r, len(board[0]), len(board))
		lines, err := reader.ReadText(strings.NewReader(s.write(board)))
		if err != nil {
			t.Fatal(err)
		}
		g, err := lines.Grid(digits + ".")
		if err != nil {
			continue
		}
		read++
		if got := rowsOf(g); !slices.Equal(got, board) && !s.alsoSpells(board, got) {
			t.Errorf("seed %d: %q\nwas read as %q\n        not %q", seed, s.write(board), got, board)
		}
	}
	if read < boards/2 {
		t.Errorf("only %d of %d were read", read, boards)
	}
}
