package typeset

import (
	"iter"
	"slices"

	levels "github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

// direction is that of the first letter, as Unicode has it.
func direction(text string) di.Direction {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

// embeddingLevels returns each character's level in Unicode's bidirectional algorithm. Odd levels run from right to left.
func embeddingLevels(text []rune, direction di.Direction) []levels.Level {
	base := levels.LeftToRight
	if direction == di.DirectionRTL {
		base = levels.RightToLeft
	}
	levelAt := make([]levels.Level, len(text))
	spans := new(levels.Paragraph).Segment(text, base)
	for i := range spans.NumRuns() {
		span := spans.Run(i)
		// The library joins a number in right-to-left words to the left-to-right text after it, which is at level 0.
		if span.Level == 2 && base == levels.LeftToRight {
			span.End = span.Start + numberLength(text[span.Start:span.End])
		}
		for k := span.Start; k < span.End; k++ {
			levelAt[k] = span.Level
		}
	}
	return levelAt
}

// numberLength returns the length of the number that a text begins with, such as "1,000" or "5%".
func numberLength(text []rune) (length int) {
	for i, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.EN, bidi.AN, bidi.ET:
			length = i + 1
		case bidi.ES, bidi.CS, bidi.NSM:
		default:
			return length
		}
	}
	return length
}

// splitByLevel yields the parts of a run that are each at one level.
func splitByLevel(run shaping.Input, levelAt []levels.Level) iter.Seq[shaping.Input] {
	return func(yield func(shaping.Input) bool) {
		for part := run; part.RunStart < run.RunEnd; part.RunStart = part.RunEnd {
			part.RunEnd = part.RunStart + 1
			for part.RunEnd < run.RunEnd && levelAt[part.RunEnd] == levelAt[part.RunStart] {
				part.RunEnd++
			}
			if !yield(part) {
				return
			}
		}
	}
}

// visualOrder returns runs from left to right, by the algorithm's rule L2. The wrapper's own
// order compares directions and not levels, and so swaps right-to-left words around a number.
func visualOrder(runs []shaping.Output, levelAt []levels.Level) []shaping.Output {
	if len(runs) < 2 {
		return runs
	}
	runs = slices.Clone(runs)
	for level := slices.Max(levelAt); level > 0; level-- {
		// Reverse each stretch of runs that are at this level or deeper.
		for first := 0; first < len(runs); first++ {
			end := first
			for end < len(runs) && levelAt[runs[end].Runes.Offset] >= level {
				end++
			}
			slices.Reverse(runs[first:end])
			first = end
		}
	}
	return runs
}
