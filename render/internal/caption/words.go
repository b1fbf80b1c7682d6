// Package caption holds every word and number of a picture, as plain data.
package caption

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/solver"
)

// Words are a scene's caption, tidied and with the gaps filled.
type words struct {
	Title, Subtitle, note string
	solver.Terms
	labels []string // of the answers
}

func newWords(title string, s *Captions) words {
	c := s.Caption
	parts := []string{fmt.Sprintf("%d × %d", s.Board.Width, s.Board.Height)}
	if v := s.View; v != s.Board.Bounds() {
		parts[0] = fmt.Sprintf("%d × %d at %d,%d of %s", v.Dx(), v.Dy(), v.Min.X, v.Min.Y, parts[0])
	}
	for _, part := range []string{c.Algorithm, c.Rules} {
		if part = Tidy(part); part != "" {
			parts = append(parts, part)
		}
	}
	w := words{
		Title: cmp.Or(Tidy(title), "Search"), Subtitle: strings.Join(parts, " · "), note: Tidy(c.Note),
		Terms: solver.Terms{
			Cost:  term(c.Terms.Cost, "cost"),
			Level: term(c.Terms.Level, "level"),
			Path:  term(c.Terms.Path, "best path"),
			Start: term(c.Terms.Start, "start"),
			Goal:  term(c.Terms.Goal, "end"),
			Turn:  term(c.Terms.Turn, ""),
		},
	}
	for _, answer := range s.answers {
		w.labels = append(w.labels, term(answer.Label, answer.Key))
	}
	return w
}

func (w words) All() string {
	return w.Title + w.Subtitle + w.note + w.Cost + w.Level + w.Path + w.Start + w.Goal + w.Turn + strings.Join(w.labels, "")
}

// Tidy makes one line of a user's text, with each accent joined to its letter.
func Tidy(text string) string {
	const longest = 400 // more than any header can show
	fields := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return shorten(norm.NFC.String(strings.Join(fields, " ")), longest)
}

// singular drops a label's plural, where that is certain to be a plain s.
func singular(label string) string {
	if strings.HasSuffix(label, "ss") || strings.HasSuffix(label, "es") && !strings.HasSuffix(label, "les") {
		return label
	}
	return strings.TrimSuffix(label, "s")
}

func term(given, usual string) string {
	const longest = 32
	return shorten(cmp.Or(Tidy(given), Tidy(usual)), longest)
}

func shorten(text string, length int) string {
	if runes := []rune(text); len(runes) > length {
		return string(runes[:length-1]) + "…"
	}
	return text
}

// Captions are the words and numbers of one scene.
type Captions struct {
	*scene.Scene
	Words    words
	answers  []solver.Answer
	compared bool
	featured int // in a comparison, the answer shown between the first and the work done
}

func NewCaptions(title string, s *scene.Scene, compared bool) *Captions {
	c := &Captions{Scene: s, answers: s.Answers(), compared: compared}
	c.Words = newWords(title, c)
	return c
}

// FeatureDifference has each panel, which lacks the room for every answer, show the last on which they differ.
func FeatureDifference(scenes []*Captions) {
	for _, s := range scenes {
		s.featured = 1
		for i, answer := range s.answers {
			differs := func(other *Captions) bool {
				return i < len(other.answers) && other.answers[i].Key == answer.Key && other.answers[i].Value != answer.Value
			}
			if i > 0 && slices.ContainsFunc(scenes, differs) {
				s.featured = i
			}
		}
	}
}

// A Tone is a text colour, by role.
type Tone uint8

const (
	PlainTone Tone = iota
	MutedTone
	AnswerTone
	AlarmTone
)
