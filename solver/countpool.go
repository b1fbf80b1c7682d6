package solver

import (
	"errors"
	"math/big"
	"math/bits"
)

// ErrTooManyPaths is the error of a search whose best paths would take too long to count.
var ErrTooManyPaths = errors.New("the best paths are past the limit for counting: " +
	"78,000 digits between two states that they all pass through, or 512 MiB of counts at once")

const (
	maxWords     = 1 << 18 / bits.UintSize
	maxHeldWords = 512 << 23 / bits.UintSize
	// A count of more words than this is worth setting aside as a factor.
	factorWords = 4
)

// A countSlot names a count in a countPool. The zero countSlot holds none, and stands for 0.
type countSlot int32

// A countPool holds the counts that are still to be passed on, and recycles the rest.
// On open boards they run to thousands of bits.
type countPool struct {
	counts  []*big.Int // by slot, less one
	spare   []countSlot
	factors []*big.Int // common to every count
}

// start puts 1 in an empty slot.
func (p *countPool) start(s *countSlot) { p.take(s).SetInt64(1) }

func (p *countPool) take(s *countSlot) *big.Int {
	if len(p.spare) == 0 {
		p.counts = append(p.counts, new(big.Int))
		p.spare = append(p.spare, countSlot(len(p.counts)))
	}
	last := len(p.spare) - 1
	*s = p.spare[last]
	p.spare = p.spare[:last]
	return p.counts[*s-1]
}

// add adds a count to sum, which may be empty.
func (p *countPool) add(sum *countSlot, s countSlot) error {
	ways := p.counts[s-1]
	words := len(ways.Bits())
	if words > maxWords || words*len(p.counts) > maxHeldWords {
		return ErrTooManyPaths
	}
	if words > factorWords && len(p.counts)-len(p.spare) == 1 {
		// Every path goes through here. Counting on from 1 keeps a chain of forks linear.
		p.factors = append(p.factors, new(big.Int).Set(ways))
		ways.SetInt64(1)
	}
	if *sum == 0 {
		p.take(sum).Set(ways)
	} else {
		p.counts[*sum-1].Add(p.counts[*sum-1], ways)
	}
	return nil
}

// free empties a slot that holds a count.
func (p *countPool) free(s *countSlot) {
	p.spare = append(p.spare, *s)
	*s = 0
}

// finish returns the last count that the pool holds, and leaves the pool ready for reuse.
func (p *countPool) finish(s countSlot) *big.Int {
	if s == 0 {
		return new(big.Int)
	}
	total := product(append(p.factors, new(big.Int).Set(p.counts[s-1])))
	p.free(&s)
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
