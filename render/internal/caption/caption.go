// Package caption holds every word and number of a picture, as plain data.
package caption

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/unicode/norm"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A Tone is a text colour, by role.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Muted
	Highlight // the answer's
	Alarm
	Rival
)

// Captions are a scene's words, tidied and with the gaps filled.
type Captions struct {
	*replay.Scene
	// Facts make the subtitle: the size, the algorithm and the rules.
	Facts []string
	Note  string
	Terms solver.Terms
	// HidesSearch is whether the explored ground is left out.
	HidesSearch bool

	answers []solver.Answer
	// pathName and manyPaths are for the legend, which compared panels share.
	pathName  string
	manyPaths bool
	// shown picks the answers that a compared panel has room for; nil shows all.
	shown []int
	// These are by the key of a solver's own answer: whether it is given before the last step, and its longest value.
	live   map[string]bool
	widest map[string]string
}

// New words a scene.
func New(s *replay.Scene) *Captions {
	given, path := s.Solution.Caption, "best path"
	if s.Solution.Unproven {
		path = "path found"
	}
	size := fmt.Sprintf("%d × %d", s.Board.Width, s.Board.Height)
	if s.View != s.Board.Bounds() {
		size = "part of a " + size + " grid"
	}
	c := &Captions{
		Scene: s, Note: Tidy(given.Note), answers: s.Solution.Answers(),
		Facts: slices.DeleteFunc([]string{size, Tidy(given.Algorithm), Tidy(given.Rules)}, func(fact string) bool { return fact == "" }),
		Terms: solver.Terms{
			Cost: term(given.Terms.Cost, "cost"), Level: term(given.Terms.Level, "level"), Path: term(given.Terms.Path, path),
			Start: term(given.Terms.Start, "start"), Goal: term(given.Terms.Goal, "end"), Turn: term(given.Terms.Turn, ""),
		},
	}
	c.pathName, c.manyPaths = c.Terms.Path, s.MostPaths > 1
	c.scanReports()
	return c
}

// Subtitle joins facts into a line.
func Subtitle(facts []string) string { return strings.Join(facts, " · ") }

// Text returns the scene's own words around the board, for checking that a font can draw them.
func (c *Captions) Text() []string {
	text := slices.Concat(c.Facts, []string{c.Note, c.Terms.Cost, c.Terms.Level, c.Terms.Path, c.Terms.Start, c.Terms.Goal, c.Terms.Turn})
	if c.HasLevels() {
		levels := c.levelRange(NoSwatch)
		text = append(text, levels.Before, levels.After)
	}
	for _, a := range slices.Concat(c.answers, c.Solution.Reports) {
		f := figureOf(a)
		text = append(text, f.Label, f.Value)
	}
	slices.Sort(text)
	return slices.Compact(text)
}

// BoardText returns those that are drawn on the board itself.
func (c *Captions) BoardText() (text []string) {
	for _, m := range c.Solution.Marks {
		text = append(text, Tidy(m.Label))
	}
	for _, tile := range []byte(c.Board.Glyphs) {
		text = append(text, Tidy(c.Board.Char(tile)))
	}
	return text
}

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

// singular drops the first plural of a label: "tiles reached" becomes "tile reached".
func singular(label string) string {
	words := strings.Split(label, " ")
	for i, word := range words {
		for _, ending := range [][2]string{{"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"ies", "y"}, {"s", ""}} {
			if stem, found := strings.CutSuffix(word, ending[0]); found {
				words[i] = stem + ending[1]
				break
			}
		}
		if words[i] != word {
			break
		}
	}
	return strings.Join(words, " ")
}

// plural is that of a term, whose noun comes first if it ends in a participle: "paths found".
func plural(term string) string {
	if noun, found := strings.CutSuffix(term, " found"); found {
		return plural(noun) + " found"
	}
	return english.PluralWord(2, term, "")
}

func position(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

func sentence(text string) string {
	first := []rune(text + " ")[0]
	return string(unicode.ToUpper(first)) + strings.TrimPrefix(text, string(first)) + "."
}

// list joins phrases with commas and a last "and".
func list(phrases []string) string {
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
	}
	return strings.Join(phrases, "")
}
