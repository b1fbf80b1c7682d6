package build

import (
	"errors"
	"fmt"
	"strings"

	"example.com/hoofprint.git/solver"
)

func (s *Setup) board() (*solver.Board, *narrower, error) {
	if len(s.Grid) == 0 {
		return nil, nil, errors.New(`the header needs a "grid": a list of rows, each a string`)
	}
	b := &solver.Board{Height: len(s.Grid), Walls: "#", Starts: s.Starts, Goals: s.Goals}
	letters := &narrower{board: b, codes: map[rune]rune{}}
	for y, row := range s.Grid {
		// Rows from readlines() and its like still have their line ends.
		row = letters.narrow(strings.TrimRight(row, "\r\n"))
		if y == 0 {
			b.Width = len(row)
		}
		if row == "" && y == len(s.Grid)-1 && y > 0 {
			b.Height--
		} else if len(row) != b.Width {
			return nil, nil, fmt.Errorf("row %d of the grid is %d wide where row 1 is %d", y+1, len(row), b.Width)
		}
		b.Tiles = append(b.Tiles, row...)
	}
	if s.Walls != nil {
		b.Walls = letters.narrow(*s.Walls)
	}
	b.Water, b.Glyphs = letters.narrow(s.Water), letters.narrow(s.Glyphs)
	if b.Levels = usualLevels(b.Tiles); s.Levels != nil {
		b.Levels = letters.narrow(*s.Levels)
	}
	if letters.err != nil {
		return nil, nil, letters.err
	}
	return b, letters, b.Validate()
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

const maxWideLetters = 31

var errWideLetters = fmt.Errorf("the grid has more than %d different characters outside printable ASCII", maxWideLetters)

// A narrower gives each character such as █ a control code of its own, since a
// board's tiles are single bytes, and notes in the board what the code stands for.
type narrower struct {
	board *solver.Board
	codes map[rune]rune
	err   error
}

func (n *narrower) narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= ' ' && r <= '\x7f' {
			return r
		}
		code, known := n.codes[r]
		if !known {
			code = n.add(r)
		}
		return code
	}, text)
}

func (n *narrower) add(r rune) rune {
	if len(n.codes) == maxWideLetters {
		n.err = errWideLetters
		return '?'
	}
	if n.board.Chars == nil {
		n.board.Chars = map[byte]string{}
	}
	code := rune(len(n.codes) + 1)
	n.codes[r], n.board.Chars[byte(code)] = code, string(r)
	return code
}
