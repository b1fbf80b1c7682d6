package main

import (
	"errors"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render"
)

var errMoments = errors.New("want a number of settled states, 0% to 100%, or end; a list of those, as in 1,5,end; or a range, as in 28..36")

// setMoments reads --at: one instant, a list of them, or a range.
func setMoments(o *render.Options, text string) error {
	separator := ","
	if strings.Contains(text, "..") {
		separator = ".."
	}
	var instants []render.Instant
	for item := range strings.SplitSeq(text, separator) {
		at, ok := parseInstant(strings.TrimSpace(item))
		if !ok {
			return errMoments
		}
		instants = append(instants, at)
	}
	switch {
	case len(instants) == 1:
		o.At = &instants[0]
	case separator == ",":
		o.Strip = instants
	case len(instants) == 2 && !strings.Contains(text, "..."):
		o.Span = &render.Span{From: instants[0], To: instants[1]}
	default:
		return errMoments
	}
	return nil
}

func parseInstant(text string) (at render.Instant, ok bool) {
	if strings.EqualFold(text, "end") {
		return render.Instant{End: true}, true
	}
	if number, isPercent := strings.CutSuffix(text, "%"); isPercent {
		percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		return render.Instant{Part: percent / 100}, err == nil && percent >= 0 && percent <= 100
	}
	step, err := parseCount(text)
	return render.Instant{Step: step}, err == nil
}
