package puzzles_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/generate"
)

// A spelling writes a maze of #.SE in another way.
type spelling struct {
	name  string
	flags string // ENDS stands for the ends as positions
	write func(rows []string) string
}

// cells writes each of #.SE as one of four texts, and each row through a format.
func cells(tiles [4]string, separator, rowFormat, rowSeparator, format string) func([]string) string {
	return func(rows []string) string {
		var lines []string
		for _, row := range rows {
			var written []string
			for _, tile := range row {
				written = append(written, tiles[strings.IndexRune("#.SE", tile)])
			}
			lines = append(lines, fmt.Sprintf(rowFormat, strings.Join(written, separator)))
		}
		return fmt.Sprintf(format, strings.Join(lines, rowSeparator))
	}
}

func lines(tiles, separator string) func([]string) string {
	return cells([4]string(strings.Split(tiles, "")), separator, "%s", "\n", "%s\n")
}

var binary = [4]string{"1", "0", "0", "0"}

var spellings = []spelling{
	{"spaced", "--puzzle maze", lines("# SE", " ")},
	{"spaced widely", "--puzzle maze", lines("# SE", "   ")},
	{"spreadsheet", "--puzzle maze", cells([4]string{"#", "", "S", "E"}, ";", "%s", "\r\n", "\ufeff%s")},
	{"tabs", "--puzzle maze", cells([4]string{"#", "", "S", "E"}, "\t", "%s", "\n", "%s")},
	{"A and B", "", lines("# AB", "")},
	{"S and G", "", lines("*.SG", "")},
	{"Pacman", "--start P --goal .", lines("% P.", "")},
	{"blocks", "", cells([4]string{"█", " ", "S", "E"}, "", "    %s", "\n", "My 100%% maze\n\n%s")},
	{"box drawing", "", lines("┼ SE", "")},
	{"letters", "--wall X", cells([4]string{"X", "o", "S", "E"}, "", "%s", "\n", "Level X\n\n%s")},
	{"tildes", "--wall ~", lines("~,SE", "")},
	{"emoji", "--wall ⬛ --start 👩‍🚀 --goal 🇳🇴", cells([4]string{"⬛\ufe0f", "⬜", "👩‍🚀", "🇳🇴"}, "", "%s", "\n", "%s")},
	{"spaced script", "--wall 墙 --start 起 --goal 终", lines("墙路起终", " ")},
	{"digits", "--wall 1 --start 2 --goal 3", lines("1023", "")},
	{"zeros as walls", "--wall 0 ENDS", lines("0111", " ")},
	{"CSV", "--wall 1 ENDS", lines("1000", ",")},
	{"savetxt", "--wall 1 ENDS", cells([4]string{"1.00e+00", "0.00e+00", "0.00e+00", "0.00e+00"}, " ", "%s", "\n", "# maze\n%s")},
	{"JSON", "--wall 1 ENDS", cells(binary, ",", "[%s]", ",", `{"name":"a","size":[9,9],"maze":[%s]}`)},
	{"Python", "--wall 1 ENDS", cells(binary, ", ", "  [%s],  # a row", "\n", "import os\nmaze = [\n%s\n]\nprint(maze)")},
	{"C", "--wall 1 ENDS", cells(binary, ", ", "  {%s}", ", /* a row */\n", "#define N 9\nint maze[N][N] = {\n%s\n};")},
	{"numpy", "--wall 1 ENDS", cells([4]string{"1.", "0.", "0.", "0."}, " ", "[%s]", "\n ", "[%s]")},
	{"printed rows", "--wall 1 ENDS", cells([4]string{"True", "False", "False", "False"}, ", ", "[%s]", "\n", "%s")},
	{"characters", "", cells([4]string{"'#'", "' '", "'S'", "'E'"}, ", ", "[%s]", ", ", "[%s]")},
	{"Java", "", cells([4]string{"#", ".", "S", "E"}, ", ", "[%s]", "\n", "%s")},
	{"quoted lines", "--wall #", cells([4]string{"#", " ", "S", "E"}, "", `  "%s"`, ",\n", "Level one\n\n%s")},
	{"colons", "--wall 1 ENDS", lines("1000", ":")},
	{"Go", "--wall #", cells([4]string{"#", ".", "S", "E"}, " ", "[%s]", " ", "[%s]")},
	{"strings", "", func(rows []string) string {
		text, _ := json.MarshalIndent(rows, "", " ")
		return strings.ReplaceAll(string(text), "#", `\u2588`)
	}},
	{"bitmap", "ENDS", bitmap(1, 0)},
	{"bitmap with a margin", "ENDS", bitmap(3, 5)},
}

func bitmap(scale, margin int) func([]string) string {
	inks := map[rune]color.Color{'#': color.Black, '.': color.Transparent, 'S': color.RGBA{B: 255, A: 255}, 'E': color.RGBA{R: 255, A: 255}}
	return func(rows []string) string {
		picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*scale+2*margin, len(rows)*scale+2*margin))
		for y, row := range rows {
			for x, tile := range row {
				block := image.Rect(0, 0, scale, scale).Add(image.Pt(x*scale+margin, y*scale+margin))
				draw.Draw(picture, block, image.NewUniform(inks[tile]), image.Point{}, draw.Src)
			}
		}
		var encoded bytes.Buffer
		_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&encoded, picture) // a buffer takes every write
		return encoded.String()
	}
}

// withLines draws a maze of rooms and doors, each room so many characters wide.
func withLines(rows []string, post string, width int) string {
	var text strings.Builder
	for y, row := range rows {
		for x, tile := range row {
			drawn := strings.ReplaceAll(string(tile), ".", " ")
			switch {
			case x%2 == 0 && y%2 == 0:
				drawn = post
			case x%2 == 0:
				drawn = strings.ReplaceAll(drawn, "#", "|")
			case tile == '#':
				drawn = strings.Repeat("-", width)
			default:
				drawn += strings.Repeat(" ", width-1)
			}
			text.WriteString(drawn)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestEverySpellingGivesTheSameBoard(t *testing.T) {
	for seed := range 12 {
		side := rapid.IntRange(2, 9)
		opts := generate.Options{Width: 2*side.Example(seed) + 1, Height: 2*side.Example(seed+100) + 1, Seed: uint64(seed)}
		text, err := generate.Board(t.Context(), "maze", opts)
		if err != nil {
			t.Fatal(err)
		}
		want, err := solve(text, "")
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Fields(string(text[bytes.IndexByte(text, '#'):]))
		start, goal := want.Board.Starts[0], want.Board.Goals[0]
		ends := fmt.Sprintf("--start %d,%d --goal %d,%d", start.X, start.Y, goal.X, goal.Y)
		for _, s := range spellings {
			got, err := solve([]byte(s.write(rows)), strings.ReplaceAll(s.flags, "ENDS", ends))
			if err == nil && got.Board.Tiles[got.Board.Cell(goal)] == 'G' {
				got.Board.Tiles[got.Board.Cell(goal)] = 'E'
			}
			if err != nil || !reflect.DeepEqual(got.Board, want.Board) || values(got) != values(want) {
				t.Fatalf("%s: %v in\n%s", s.name, err, s.write(rows))
			}
		}
		checkLines(t, rows, want)
	}
}

func checkLines(t *testing.T, rows []string, want *solver.Solution) {
	t.Helper()
	wantScore, _ := want.Score()
	for _, text := range []string{withLines(rows, "+", 1), withLines(rows, "+", 2), withLines(rows, "o", 3)} {
		got, err := solve([]byte(text), "--algorithm astar")
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		walk, _ := got.BestWalk()
		if 2*walk.Cost() != wantScore || 2*walk.Steps != int(wantScore) || got.Paths().Cmp(want.Paths()) != 0 || !reflect.DeepEqual(got.BestTiles(), want.BestTiles()) {
			t.Errorf("got %s in\n%s, want %s with half the score", values(got), text, values(want))
		}
	}
}

func TestMazesAsPeopleKeepThem(t *testing.T) {
	const solved, ends = "18 19 1", " --start 1,1 --goal 5,7"
	for _, c := range []struct{ board, flags, want string }{
		{"spelt-spaced-blank-floor.txt", "--puzzle maze", solved},
		{"spelt-spaced-blank-floor-no-path.txt", "", "no path 7"},
		{"spelt-spaced-twice-dots.txt", "--puzzle maze", solved},
		{"spelt-binary.csv", "--wall 1" + ends, solved},
		{"spelt-binary-2-start-3-goal.txt", "--wall 1 --start 2 --goal 3", solved},
		{"spelt-binary-python-list.txt", "--wall 1" + ends, solved},
		{"spelt-size-line-a-and-b.txt", "", solved},
		{"spelt-box-drawing.txt", "", solved},
		{"spelt-solved-with-x.txt", "--wall #", solved},
		{"spelt-bitmap.png", ends, solved},
		{"image-thin-walls.png", "", "9 19 1"},
		{"image-soft-corners.png", "", "9 19 1"},
		{"image-rooms-resized.jpg", "", "70 141 1"},
		{"image-blocks.jpg", "", "20 21 1"},
		{"image-grey-walls.png", "", "20 21 1"},
		{"image-grey-unknown.png", "--start 1,1 --goal 5,1", "8 13 9"},
		{"image-coloured-ends.png", "", solved},
		{"image-round.png", "", "505 33303"},
		{"spelt-gap-in-right-wall.txt", "", "16 17 1"},
		{"spelt-gap-in-right-wall.txt", "--start 6,5", "16 17 1"},
		{"spelt-plus-and-bars.txt", "", "9 19 1"},
		{"spelt-warehouse-emitter.map", "--start 1,1 --goal 4,1", "5 6 1"},
		{"spelt-warehouse-emitter.map", "--start E --goal S", "5 6 1"},
		{"spelt-mapf-four-ways.map", "--puzzle maze --start 0,0 --goal 5,3", "8 20 8"},
		{"map-out-of-water.map", "--start 0,0 --goal 3,0", "no path 2"},
		{"map-out-of-water.map", "--puzzle maze --start 3,0 --goal 0,0", "no path 2"},
		{"rules-below-a-long-title.txt", "", "5 5 1"},
		{strings.Repeat("title\n", 300) + "; hoofprint --turn-cost 5\nS.\n.E", "", "7 3 1"},
		{"; hoofprint --start P\nP..\n..E", "--start 1,1", "1 2 1"},
		{"G...S.G", "", "2 3 1"},
		{"G.S.G", "--algorithm astar", "2 5 2"},
		{"1191\n9111", "--puzzle weights --goal 9 --algorithm astar", "9 2 1"},
		{"S   E", "", "4 5 1"},
		{"S# \n # \n  E", "--puzzle maze", "4 5 1"},
		{"# ###\n#   #\n### #\n#\n#####", "", "6 7 1"},
		{"#   ###\n#     #\n###   #", "", "4 7 4"},
		{"+  +--+\n|     |\n+--+  +\n|      \n+--+--+", "", "2 5 1"},
		{"+--+--+\nS     |\n+--+  +\n|     |\n+E +--+", "", "3 7 1"},
		{"o---o---o\n| G   G |\no   o---o\n| S     |\no---o---o", "", "1 3 1"},
		{"3 3\n0 1 0\n0 1 0\n0 0 0", "--wall 1 --start 0,0 --goal 2,0", "6 7 1"},
		{"0|1|0\n0|1|0\n0|1|0", "--wall 1 --start 0,0 --goal 2,0", "no path 3"},
		{"*********\n* Maze! *\n*********\n\n####\n#SE#\n####", "", "1 2 1"},
		{"#####\n#a.b#\n#SeE#\n#####", "--wall #", "2 3 1"},
	} {
		s, err := solve(board(c.board), c.flags)
		if err != nil {
			t.Errorf("%.60q %s: %v", c.board, c.flags, err)
		} else if got := values(s); got != c.want {
			t.Errorf("%.60q %s: got %s, want %s", c.board, c.flags, got, c.want)
		}
	}
}

func TestDoubtfulInputsAreRefused(t *testing.T) {
	const corners = "--wall 1 --start 0,0 --goal 2,0"
	for _, c := range []struct{ board, flags, want string }{
		{"first-row-with-note.txt", "", "1:9: "},
		{"first-row-after-quotes.txt", "", "1:1: "},
		{"first-row-numbers-columns.csv", "", "header of column numbers"},
		{"#S  # <- top\n#  E#\n#####", "", "1:7: "},
		{"digits-with-no-trail.txt", "", `"puzzle"`},
		{"spelt-falling-bytes.txt", "", `"puzzle"`},
		{"spelt-binary.csv", "--start 1,1 --goal 5,7", `"wall"`},
		{"spelt-binary.csv", "--puzzle maze", `"wall"`},
		{"spelt-binary.csv", "--wall 1", "no S and E"},
		{"spelt-solved-with-x.txt", "", `2:3: "X" is not a tile; name the walls with the option "wall"`},
		{"spelt-solved-with-x.txt", "--wall x", `none of the characters "x"`},
		{"spelt-blank-left-column.txt", "", "left column could be an indent or floor"},
		{"S#E \n ## ", "", "right column could be padding or floor"},
		{"S# \n #\n  E", "", "line 3 is 3 wide"},
		{"# # # #\n# S # #\n# #  E #\n# # # #", "", "3:6: "},
		{"###\n%S%\n#E#", "", "2:1: "},
		{"S.E.G", "", "1:5: G could be an end"},
		{"# ###\n#S  #\n### #", "", "no E"},
		{"# # #\n#   #\n### #", "", "3 gaps"},
		{"S.S.E", "", "1:3: a second S"},
		{"S.E", "--goal Q", `no "Q"`},
		{"a,b,c\n0,1,0\n0,1,0", corners, "1:1: this line could be words"},
		{"0,1,2\n0,1,0\n0,1,0", corners, "header"},
		{"0,0,0\n1,0,1\n2,0,0\n3,1,0", corners, "row numbers"},
		{"0,255,0\n0,0,0", corners, `"255" is not a tile`},
		{"0,1,0\n0,,0", corners, "2:3: a cell is empty"},
		{"S\t#\n..#\n..E", "--wall #", `"\t" is not a tile`},
		{"+--+--+ top\n|S    |\n+--+  +\n|E    |\n+--+--+", "", "1:1: the maze's top line"},
		{"+--+--+\n|S    |\n+- +  +\n|E    |\n+--+--+", "", "3:3: a wall is only partly drawn"},
		{"+--+--+\n|S  | |\n+--+  +\n|E    |\n+--+--+", "", `2:5: "|" does not belong`},
		{"+--+--+\n|S    |\n+--+  +\n|E    |", "", "4:1: the maze should end"},
		{"+-----+\n|S # E|\n+-----+", "", `"wall"`},
		{"version 1\n0\tmaps/a.map\t9\t9\t1\t1\t2\t2\t1.4", "", "scenario list"},
		{"version: 1.4.0\nviews:\n  main: []", "", "Posthoc"},
		{`{"version":"1.4.0","events":[]}`, "", "Posthoc"},
		{"GIF89a\x01\x00\x01\x00", "", "the GIF is damaged"},
		{"PK\x03\x04\x00\x00", "", "binary file"},
		{"image-occupancy.pgm", "", "PGM, PBM or PPM picture; convert it"},
		{"spelt-tiled.tmx", "", "export the layer as CSV"},
		{"%PDF-1.7\n", "", "a PDF"},
		{"<?xml version=\"1.0\"?>\n<!-- a maze -->\n<svg/>", "", "an SVG"},
		{"image-thin-walls.png", "--start 2,2", "read as 4 × 3 rooms"},
		{"####\n#SE#\n####\n\n%%%%%\n%A B%\n%%%%%", "", "board"},
		{"#X##\n#SEX\n##X#\n\n####\n#SE#\n####", "", "1:1: these lines look like a second board"},
		{"1,2,3\n0,1,0\n0,1,0", corners, "header"},
		{"; hoofprint --turn-cost 1 --turn-cost 2\nS.E", "", "1:1: in the rules line, the option \"turn-cost\" is given twice"},
		{"<html>", "", "hoofprint reads mazes"},
		{"\x89PNG\r\n\x1a\n\x00", "", "damaged"},
		// Only the header of a picture 60,000 pixels square.
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\xea\x60\x00\x00\xea\x60\x08\x00\x00\x00\x00\xa5\xb9\x2a\x9e", "", "past the limit"},
	} {
		if _, err := solve(board(c.board), c.flags); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q %s: got %v, want %s", c.board, c.flags, err, c.want)
		}
	}
}
