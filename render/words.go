package render

import (
	"cmp"
	"fmt"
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

func newWords(title string, s *scene) words {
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
