package reader

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// The box-drawing characters, and the last of the block elements that follow them.
const firstBox, lastBox, lastBlock = '\u2500', '\u257f', '\u259f'

// boxDrawing returns all the box-drawing characters.
func boxDrawing() string {
	var all strings.Builder
	for r := firstBox; r <= lastBox; r++ {
		all.WriteRune(r)
	}
	return all.String()
}

// firstChar returns the first character as a person sees it: an emoji or an accented
// letter is one character, although it may be several runes.
func firstChar(text []byte) []byte {
	_, size := utf8.DecodeRune(text)
	// Most runes are followed by one that can join nothing, which is quick to see.
	if next, _ := utf8.DecodeRune(text[size:]); next < utf8.RuneSelf || next >= firstBox && next <= lastBlock {
		return text[:size]
	}
	char, _, _, _ := uniseg.FirstGraphemeCluster(text, -1)
	return char
}

// chars yields each character of a text with its offset.
func chars(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for offset := 0; offset < len(text); {
			char := firstChar(text[offset:])
			if !yield(offset, char) {
				return
			}
			offset += len(char)
		}
	}
}

// isOneChar reports whether a text is one character.
func isOneChar(text []byte) bool { return len(text) > 0 && len(firstChar(text)) == len(text) }

var invisibles = strings.NewReplacer("\ufe0e", "", "\ufe0f", "", "\u00a0", " ")

// canonical gives one spelling to the characters that look the same, but for their width.
func canonical(char []byte) string {
	return norm.NFC.String(width.Fold.String(invisibles.Replace(string(char))))
}

// isSpace includes the no-break space.
func isSpace(char []byte) bool { return string(char) == " " || string(char) == "\u00a0" }

// asDigit returns the digit that a cell such as 1.0, 1e+00 or true stands for, or else the cell.
func asDigit(cell []byte) []byte {
	if len(cell) < 2 {
		return cell
	}
	value := -1.0
	switch {
	case bytes.EqualFold(cell, []byte("false")):
		value = 0
	case bytes.EqualFold(cell, []byte("true")):
		value = 1
	case bytes.ContainsAny(cell, ".eE"): // 01 is two tiles run together, and no number
		if number, err := strconv.ParseFloat(string(cell), 64); err == nil {
			value = number
		}
	}
	n := int(value)
	if value >= 0 && value <= 9 && float64(n) == value {
		return digitCells[n : n+1]
	}
	return cell
}

var digitCells = []byte("0123456789")
