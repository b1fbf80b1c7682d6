package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/hoofprint.git/solver"
)

// words are a scene's caption, tidied and with the gaps filled.
type words struct {
	title, subtitle, note string
	solver.Terms
	labels []string // of the answers
}

func newWords(title string, s *captions) words {
	c := s.Caption
	parts := []string{fmt.Sprintf("%d × %d", s.Board.Width, s.Board.Height)}
	if v := s.view; v != s.Board.Bounds() {
		parts[0] = fmt.Sprintf("%d × %d at %d,%d of %s", v.Dx(), v.Dy(), v.Min.X, v.Min.Y, parts[0])
	}
	for _, part := range []string{c.Algorithm, c.Rules} {
		if part = tidy(part); part != "" {
			parts = append(parts, part)
		}
	}
	w := words{
		title: cmp.Or(tidy(title), "Search"), subtitle: strings.Join(parts, " · "), note: tidy(c.Note),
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

func (w words) all() string {
	return w.title + w.subtitle + w.note + w.Cost + w.Level + w.Path + w.Start + w.Goal + w.Turn + strings.Join(w.labels, "")
}

// tidy makes one line of a user's text, with each accent joined to its letter.
func tidy(text string) string {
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
	return shorten(cmp.Or(tidy(given), tidy(usual)), longest)
}

func shorten(text string, length int) string {
	if runes := []rune(text); len(runes) > length {
		return string(runes[:length-1]) + "…"
	}
	return text
}

// captions are the words and numbers of one scene.
type captions struct {
	*scene
	words    words
	answers  []solver.Answer
	compared bool
	featured int // in a comparison, the answer shown between the first and the work done
}

func newCaptions(title string, s *scene, compared bool) *captions {
	c := &captions{scene: s, answers: s.Answers(), compared: compared}
	c.words = newWords(title, c)
	return c
}

// featureDifference has each panel, which lacks the room for every answer, show the last on which they differ.
func featureDifference(scenes []*captions) {
	for _, s := range scenes {
		s.featured = 1
		for i, answer := range s.answers {
			differs := func(other *captions) bool {
				return i < len(other.answers) && other.answers[i].Key == answer.Key && other.answers[i].Value != answer.Value
			}
			if i > 0 && slices.ContainsFunc(scenes, differs) {
				s.featured = i
			}
		}
	}
}

// A tone is a text colour, by role.
type tone uint8

const (
	plainTone tone = iota
	mutedTone
	answerTone
	alarmTone
)
