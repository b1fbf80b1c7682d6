package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"strings"
)

// A spelling writes a maze, given as rows of #.SE, in another way. Its rules may name START and GOAL.
type spelling struct {
	name, rules string
	write       func(rows []string) []byte
}

var spellings = []spelling{
	{"`#.SE`", "--puzzle maze", asCharacters()},
	{"blocks and spaces", "", asCharacters("#", "█", ".", " ", "S", "A", "E", "B")},
	{"emoji", "--wall 🌲", asCharacters("#", "🌲", ".", "⬜")},
	{"spaced", "--puzzle maze", asCharacters("#", "# ", ".", ". ", "S", "S ", "E", "E ")},
	{"CSV of 0 and 1", "--wall 1 --start START --goal GOAL", asMatrix("", "\n", "\n")},
	{"JSON matrix", "--wall 1 --start START --goal GOAL", asMatrix("[[", "],\n[", "]]\n")},
	{"walls as lines", "", asLines},
	{"bitmap", "--start START --goal GOAL", asBitmap},
}

func (b *bench) spellings() {
	sides := []int{141, tenthSide + 1, largeSide} // odd, as walls and rooms take turns
	table("Solving one maze in each spelling: command / library", "spelling", "141 × 141", "a tenth of the tiles", "1411 × 1411", "÷ a tenth", "its score")
	for _, s := range spellings {
		var entrants []func()
		var solve process
		for _, side := range sides {
			rows := strings.Fields(string(rulesLine.ReplaceAll(generated("maze", side, b.seed), nil)))
			board := save(fmt.Sprint("spelt-", side), s.write(rows))
			rules := strings.Fields(strings.NewReplacer("START", find(rows, "S"), "GOAL", find(rows, "E")).Replace(s.rules))
			solve = append(b.command("solve", board), rules...)
			entrants = append(entrants, solve.run, func() { must(readBoard(board, rules...).Answer(context.Background())).Answers() })
		}
		t, cells := b.race(entrants...), []string{s.name}
		for i := range sides {
			cells = append(cells, millis(t[2*i])+" / "+millis(t[2*i+1]))
		}
		row(append(cells, times(t[4], t[2]), strings.Fields(string(solve.output()))[1])...)
	}
}

// find returns the X,Y of a tile.
func find(rows []string, tile string) string {
	i := strings.Index(strings.Join(rows, ""), tile)
	return fmt.Sprintf("%d,%d", i%len(rows[0]), i/len(rows[0]))
}

func asCharacters(pairs ...string) func([]string) []byte {
	return func(rows []string) []byte {
		return []byte(strings.NewReplacer(pairs...).Replace(strings.Join(rows, "\n") + "\n"))
	}
}

func asMatrix(opening, between, closing string) func([]string) []byte {
	cells := strings.NewReplacer("#", "1,", ".", "0,", "S", "0,", "E", "0,")
	return func(rows []string) []byte {
		var lines []string
		for _, row := range rows {
			lines = append(lines, strings.TrimSuffix(cells.Replace(row), ","))
		}
		return []byte(opening + strings.Join(lines, between) + closing)
	}
}

// asLines makes a room of each tile in an odd row and column, so its score is half the others'.
func asLines(rows []string) []byte {
	var text bytes.Buffer
	for y, row := range rows {
		for x, tile := range row {
			wall, floor := [2][2]string{{"+", "---"}, {"|", "   "}}[y%2][x%2], [2][2]string{{"+", "   "}, {" ", "   "}}[y%2][x%2]
			switch tile {
			case '#':
				text.WriteString(wall)
			case '.':
				text.WriteString(floor)
			default:
				fmt.Fprintf(&text, " %c ", tile)
			}
		}
		text.WriteByte('\n')
	}
	return text.Bytes()
}

func asBitmap(rows []string) []byte {
	m := image.NewGray(image.Rect(0, 0, len(rows[0]), len(rows)))
	for i, tile := range []byte(strings.Join(rows, "")) {
		if tile != '#' {
			m.Pix[i] = 0xff
		}
	}
	var file bytes.Buffer
	check(png.Encode(&file, m))
	return file.Bytes()
}
