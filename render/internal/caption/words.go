package caption

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/unicode/norm"

	"example.com/hoofprint.git/solver"
)

// Tidy makes one line of a user's text, with each accent joined to its letter.
func Tidy(text string) string {
	const longest = 400 // more than any header can show
	fields := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return ellipsize(norm.NFC.String(strings.Join(fields, " ")), longest)
}

func term(given, usual string) string {
	const longest = 32
	return ellipsize(cmp.Or(Tidy(given), Tidy(usual)), longest)
}

// ellipsize ends a text with an ellipsis if it has more than so many characters.
func ellipsize(text string, length int) string {
	if runes := []rune(text); len(runes) > length {
		return string(runes[:length-1]) + "…"
	}
	return text
}

// endings are tried in order. The first few only look like plurals.
var endings = []struct{ plural, singular string }{
	{"ss", "ss"}, {"us", "us"}, {"is", "is"},
	{"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"ies", "y"}, {"s", ""},
}

// Singular drops the first plural of a label: "tiles reached" becomes "tile reached".
func Singular(label string) string {
	words := strings.Split(label, " ")
	for i, word := range words {
		for _, ending := range endings {
			if stem, found := strings.CutSuffix(word, ending.plural); found {
				words[i] = stem + ending.singular
				break
			}
		}
		if words[i] != word {
			break
		}
	}
	return strings.Join(words, " ")
}

// Plural is that of a term, whose noun comes first if it ends in a participle: "paths found".
func Plural(term string) string {
	if noun, found := strings.CutSuffix(term, " found"); found {
		return Plural(noun) + " found"
	}
	return english.PluralWord(2, term, "")
}

// Position spells a tile's column and row.
func Position(p image.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// StateNumbers explains the numbers that tell a tile's states apart, where nothing else does.
const StateNumbers = "#2 is the second state reached on its tile"

// Sentence gives a text a capital and a full stop.
func Sentence(text string) string {
	first := []rune(text + " ")[0]
	return string(unicode.ToUpper(first)) + strings.TrimPrefix(text, string(first)) + "."
}

// List joins phrases with commas and a last "and".
func List(phrases []string) string {
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
	}
	return strings.Join(phrases, "")
}

// FacingName names a facing, such as "north".
func FacingName(f solver.Facing) string {
	return [...]string{solver.North: "north", solver.East: "east", solver.South: "south", solver.West: "west"}[f]
}
