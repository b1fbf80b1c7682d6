package solver

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// plainDigits is the length past which a number is given as a power of ten.
const plainDigits = 12

// Readable returns the value as pictures spell it: 7,036, 60.426 or 1.8 × 10^19.
func (a Answer) Readable() string {
	if a.Text {
		return a.Value
	}
	if size, negative := strings.CutPrefix(a.Value, "-"); negative {
		return "-" + readableNumber(size)
	}
	return readableNumber(a.Value)
}

func readableNumber(decimal string) string {
	whole, _, fractional := strings.Cut(decimal, ".")
	if len(whole) > plainDigits {
		return powerOfTen(whole)
	}
	value, _ := strconv.ParseFloat(decimal, 64)
	if fractional && value < 0.1 {
		return strconv.FormatFloat(value, 'g', 3, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', 3, 64), 64)
	return humanize.Commaf(rounded)
}

// powerOfTen parses only the leading digits, since a count of paths may have thousands.
func powerOfTen(digits string) string {
	lead, _ := strconv.ParseFloat(digits[:1]+"."+digits[1:plainDigits], 64)
	mantissa, exponent := strconv.FormatFloat(lead, 'f', 1, 64), len(digits)-1
	if mantissa == "10.0" {
		mantissa, exponent = "1.0", exponent+1
	}
	return fmt.Sprintf("%s × 10^%d", mantissa, exponent)
}
