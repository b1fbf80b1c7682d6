// Package counts adds up numbers of paths, which run to thousands of bits on open boards.
package counts

import (
	"errors"
	"math/big"
	"math/bits"
)

// ErrTooLarge stops a count whose time or memory would grow with the square of the input.
var ErrTooLarge = errors.New("the best paths are past the limit for counting: " +
	"78,000 digits between two states that they all pass through, or 512 MiB of counts at once")

const (
	maxWords     = 1 << 18 / bits.UintSize
	maxHeldWords = 512 << 23 / bits.UintSize
	// A count of more words than this is worth setting aside as a factor.
	factorWords = 4
)

var one = big.NewInt(1)

// A Slot names a count in a [Pool]. The zero Slot holds none, and stands for 0.
type Slot int32

// A Pool holds the counts that are still to be passed on, and recycles the rest.
type Pool struct {
	counts  []*big.Int // by slot, less one
	spare   []Slot
	factors []*big.Int // common to every count
}

// Start puts 1 in an empty slot.
func (p *Pool) Start(s *Slot) { p.take(s).Set(one) }

func (p *Pool) take(s *Slot) *big.Int {
	if len(p.spare) == 0 {
		p.counts = append(p.counts, new(big.Int))
		p.spare = append(p.spare, Slot(len(p.counts)))
	}
	last := len(p.spare) - 1
	*s, p.spare = p.spare[last], p.spare[:last]
	return p.counts[*s-1]
}

// Add adds a count to sum, which may be empty.
func (p *Pool) Add(sum *Slot, s Slot) error {
	ways := p.counts[s-1]
	if words := len(ways.Bits()); words > maxWords || words*len(p.counts) > maxHeldWords {
		return ErrTooLarge
	} else if words > factorWords && len(p.counts)-len(p.spare) == 1 {
		// Every path goes through here. Counting on from 1 keeps a chain of forks linear.
		p.factors = append(p.factors, new(big.Int).Set(ways))
		ways.Set(one)
	}
	if *sum == 0 {
		p.take(sum).Set(ways)
	} else {
		p.counts[*sum-1].Add(p.counts[*sum-1], ways)
	}
	return nil
}

// Free empties a slot that holds a count.
func (p *Pool) Free(s *Slot) { p.spare, *s = append(p.spare, *s), 0 }

// Finish returns the last count that the pool holds, and leaves the pool ready for reuse.
func (p *Pool) Finish(s Slot) *big.Int {
	if s == 0 {
		return new(big.Int)
	}
	total := product(append(p.factors, new(big.Int).Set(p.counts[s-1])))
	p.Free(&s)
	p.factors = p.factors[:0]
	return total
}

// product multiplies numbers of like size, which math/big does in less than quadratic time.
func product(factors []*big.Int) *big.Int {
	if len(factors) == 1 {
		return factors[0]
	}
	half := len(factors) / 2
	return new(big.Int).Mul(product(factors[:half]), product(factors[half:]))
}
