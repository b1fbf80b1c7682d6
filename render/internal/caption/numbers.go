package caption

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// plainDigits is the length past which a number is given as a power of ten.
const plainDigits = 12

// Number spells a plain decimal for readers: 7,036, 60.426 or 1.8 × 10^19.
func Number(decimal string) string {
	if size, negative := strings.CutPrefix(decimal, "-"); negative {
		return "-" + Number(size)
	}
	whole, _, fractional := strings.Cut(decimal, ".")
	if len(whole) > plainDigits {
		// The leading digits decide the rounding; a count may have thousands more.
		lead, _ := strconv.ParseFloat(whole[:1]+"."+whole[1:plainDigits], 64)
		mantissa, exponent := strconv.FormatFloat(lead, 'f', 1, 64), len(whole)-1
		if mantissa == "10.0" {
			mantissa, exponent = "1.0", exponent+1
		}
		return fmt.Sprintf("%s × 10^%d", mantissa, exponent)
	}
	fraction := ""
	if value, _ := strconv.ParseFloat(decimal, 64); fractional && value < 0.1 {
		return strconv.FormatFloat(value, 'g', 3, 64)
	} else if fractional {
		whole, fraction, _ = strings.Cut(strconv.FormatFloat(value, 'f', 3, 64), ".")
		fraction = strings.TrimRight("."+fraction, ".0")
	}
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return whole + fraction
}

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

// Brief spells a cost where there is little room: to one decimal, unless all the scene's costs are small.
func (c *Captions) Brief(cost float64) string {
	if c.Scene.PeakCost < 10 {
		return Amount(cost)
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
