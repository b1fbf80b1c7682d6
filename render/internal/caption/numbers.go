package caption

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
)

// plainDigits is the most digits that [Number] writes out.
const plainDigits = 12

// Number spells a plain decimal for readers: 7,036, 60.426 or 1.8 × 10^19.
func Number(decimal string) string { return solver.Answer{Value: decimal}.Readable() }

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// Typeset is [Number] with a raised exponent.
func Typeset(decimal string) string {
	base, exponent, _ := strings.Cut(Number(decimal), "^")
	return base + strings.Map(func(digit rune) rune { return []rune(superscripts)[digit-'0'] }, exponent)
}

func decimal(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }

// Whole spells a whole number.
func Whole(n int) string { return Typeset(strconv.Itoa(n)) }

// Amount spells a cost.
func Amount(f float64) string { return Typeset(decimal(f)) }

// Brief spells a cost where there is little room: to one decimal, or more if all the scene's costs are small.
func (c *Captions) Brief(cost float64) string {
	switch {
	case c.Scene.PeakCost < 1:
		return Amount(cost)
	case c.Scene.PeakCost < 10:
		return Amount(math.Round(cost*100) / 100)
	}
	return Amount(math.Round(cost*10) / 10)
}

// Count spells a number of paths for a tile, exactly as far as there is room.
func Count(paths float64) string {
	if paths > 9999 {
		return "10k+"
	}
	return strconv.Itoa(int(paths))
}

// Counted spells a number with its noun: "1 step", "2 steps".
func Counted(n int, noun string) string { return Whole(n) + " " + english.PluralWord(n, noun, "") }

var raised = regexp.MustCompile("× 10[" + superscripts + "]+")

// spoken lowers each raised exponent, which screen readers would run into its base.
func spoken(text string) string {
	return raised.ReplaceAllStringFunc(text, func(power string) string {
		lower := func(r rune) rune { return '0' + rune(slices.Index([]rune(superscripts), r)) }
		return "× 10^" + strings.Map(lower, strings.TrimPrefix(power, "× 10"))
	})
}
