package trace

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

func (h *header) board() (*solver.Board, *narrower, error) {
	b := &solver.Board{Walls: "#", Stride: h.Stride, Starts: h.points(h.Starts), Goals: h.points(h.Goals)}
	letters := &narrower{board: b, codes: map[rune]rune{}}
	if err := layRows(b, h.Grid, letters); err != nil {
		return nil, nil, err
	}
	if h.Walls != nil {
		b.Walls = letters.narrow(*h.Walls)
	}
	b.Water = letters.narrow(h.Water)
	b.Glyphs = letters.narrow(h.Glyphs)
	if err := addKinds(b, h.Kinds, letters); err != nil {
		return nil, nil, err
	}
	b.Levels = usualLevels(b)
	if h.Levels != nil {
		b.Levels = letters.narrow(*h.Levels)
	}
	if err := addNames(b, h.Names, letters); err != nil {
		return nil, nil, err
	}
	if letters.err != nil {
		return nil, nil, letters.err
	}
	return b, letters, b.Validate()
}

// layRows fills a board's tiles. Short rows are padded with blanks, which editors strip.
func layRows(b *solver.Board, grid []string, letters *narrower) error {
	rows := make([]string, len(grid))
	for y, row := range grid {
		// Rows from readlines() and its like still have their line ends.
		rows[y] = letters.narrow(strings.TrimRight(row, "\r\n"))
		b.Width = max(b.Width, len(rows[y]))
		if rows[y] != "" {
			b.Height = y + 1
		}
	}
	if b.Height == 0 {
		return errors.New(`the header needs a "grid": a list of rows, each a string`)
	}
	if b.Width > solver.MaxTiles/b.Height {
		return b.Validate() // which gives the limit
	}
	b.Tiles = bytes.Repeat([]byte{' '}, b.Width*b.Height)
	for y, row := range rows[:b.Height] {
		copy(b.Tiles[y*b.Width:], row)
	}
	return nil
}

func addKinds(b *solver.Board, kinds []kind, letters *narrower) error {
	if len(kinds) > solver.MaxKinds {
		return fmt.Errorf("a header names at most %d kinds", solver.MaxKinds)
	}
	for _, k := range kinds {
		chars := letters.narrow(k.Chars)
		if chars == "" {
			return errors.New(`a kind needs its "chars", as in {"chars":"O","label":"box"}`)
		}
		if !(amount{value: k.Cost}).valid() {
			return costError(fmt.Sprint(k.Cost))
		}
		for _, tile := range []byte(chars) {
			if b.KindOf(tile) >= 0 && letters.err == nil {
				return fmt.Errorf("two kinds have the character %q", b.Char(tile))
			}
		}
		if err := checkLength("label", k.Label, maxLabelRunes); err != nil {
			return err
		}
		b.Kinds = append(b.Kinds, solver.TileKind{Chars: chars, Label: k.Label, Cost: k.Cost})
	}
	return nil
}

// addNames gives tiles the text that is shown in place of their characters.
func addNames(b *solver.Board, names map[string]string, letters *narrower) error {
	for _, char := range slices.Sorted(maps.Keys(names)) {
		tile := letters.narrow(char)
		if len(tile) != 1 {
			return fmt.Errorf(`each key of "names" is one character, not %.30q`, char)
		}
		if err := checkLength("name", names[char], maxLabelRunes); err != nil {
			return err
		}
		if b.Chars == nil {
			b.Chars = map[byte]string{}
		}
		b.Chars[tile[0]] = names[char]
	}
	return nil
}

// usualLevels guesses that a grid made mostly of digits, or of small letters, is terrain.
// The tiles of a kind do not count.
func usualLevels(b *solver.Board) string {
	var counts [256]int
	for _, tile := range b.Tiles {
		counts[tile]++
	}
	for _, levels := range []string{"0123456789", "abcdefghijklmnopqrstuvwxyz"} {
		count := 0
		for _, tile := range []byte(levels) {
			if b.KindOf(tile) < 0 {
				count += counts[tile]
			}
		}
		if 3*count > len(b.Tiles) {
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
	n.codes[r] = code
	n.board.Chars[byte(code)] = string(r)
	return code
}
