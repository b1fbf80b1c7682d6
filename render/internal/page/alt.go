package page

import (
	"fmt"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
)

// Alt describes a page, each of whose panels is at a step. Of a range it describes only the two ends.
func (s *Subject) Alt(page *Page, steps []int, isRange bool) string {
	compared, pacings := len(s.Specs) > 1, page.Pacings()
	sentences := []string{s.Specs[0].Captions.Introduce(s.Title, s.Subtitle)}
	if compared {
		sentences[0] = fmt.Sprintf("%s: %d searches compared.", s.Title, len(s.Specs))
	}
	for i, pacing := range pacings {
		moment := pacing.At(steps[i])
		said := sentences // of the panels before
		switch {
		case compared:
			sentences = append(sentences, s.Specs[i].Captions.Introduce(s.Labels[i], s.Subtitle))
		case isRange && i > 0 && i < len(pacings)-1:
			continue
		case isRange && i > 0 && steps[i] > steps[0]+1:
			sentences = append(sentences, "The search goes on. "+caption.StepLabel(moment)+":")
		case len(pacings) > 1:
			sentences = append(sentences, caption.StepLabel(moment)+":")
		}
		for k, sentence := range page.Stacks[i].Describe(moment) {
			// A strip says what is happening once, and then only its figures.
			action, figures, _ := strings.Cut(sentence, ": ")
			sameAction := func(old string) bool { return strings.HasPrefix(old, action+": ") }
			if k == 0 && !compared && slices.ContainsFunc(said, sameAction) {
				sentence = figures
			}
			if k == 0 || !slices.Contains(said, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return caption.JoinAlt(sentences)
}
