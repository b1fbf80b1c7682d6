package solver

import (
	"math"
	"strconv"
)

// A Cost is a whole number, so that ties are exact. A [Scale] gives it fractions.
type Cost int64

// A Scale is how many units of Cost make 1. Zero means 1.
type Scale int64

// Floating is the scale of costs made by [FloatCost].
const Floating Scale = -1

// FloatCost holds a cost that was computed elsewhere and is not negative. The
// bits of such floats sort as the floats do, so these costs compare, but add only by [Scale.Sum].
func FloatCost(f float64) Cost { return Cost(math.Float64bits(math.Abs(f))) }

// Float returns the number that c stands for.
func (s Scale) Float(c Cost) float64 {
	if s == Floating {
		return math.Float64frombits(uint64(c))
	}
	unit := Cost(max(s, 1))
	if c > 1<<53 { // converting it whole would round away a whole number's last digits
		return float64(c/unit) + float64(c%unit)/float64(unit)
	}
	return float64(c) / float64(unit)
}

// Equal reports whether two costs tie. It forgives the rounding in sums of
// fractions, up to a relative 1e-9. Whole numbers have none to forgive.
func Equal(a, b float64) bool {
	const tolerance = 1e-9
	if a == math.Trunc(a) && b == math.Trunc(b) {
		return a == b
	}
	return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b))
}

// Append appends c to dst in plain decimal, exactly if it is whole.
func (s Scale) Append(dst []byte, c Cost) []byte {
	if s == 0 || s == 1 {
		return strconv.AppendInt(dst, int64(c), 10)
	}
	return strconv.AppendFloat(dst, s.Float(c), 'f', -1, 64)
}

// Sum adds two costs of this scale.
func (s Scale) Sum(a, b Cost) Cost {
	if s == Floating {
		return FloatCost(s.Float(a) + s.Float(b))
	}
	return a + b
}
