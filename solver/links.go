package solver

import (
	"math"
	"slices"
)

// A Link is an edge of the DAG that lies on a best path.
type Link struct {
	From, To Node    // From is None on the link into a start
	Share    float32 // the part of the search's best paths that take this link
}

// Links returns the edges on the best paths of one of d's searches, from the
// goals back: every link out of a node comes before any link into it.
// It takes time in proportion to the size of that search.
func (d *DAG) Links(s Summary) []Link {
	if len(s.best) == 0 {
		return nil
	}
	type tally struct {
		logWays float64 // a logarithm, since the counts themselves overflow
		share   float64
	}
	tallies := make([]tally, len(s.best)+1)
	slots := make([]int32, s.End-s.First+1)
	// None has slot 0, whose one way in is what each start inherits.
	of := func(n Node) *tally { return &tallies[slots[max(n-s.First+1, 0)]] }

	count := 0
	for i, n := range slices.Backward(s.best) {
		slots[n-s.First+1] = int32(i + 1)
		logWays := math.Inf(-1)
		for pred := range d.Preds(n) {
			logWays = addLogs(logWays, of(pred).logWays)
			count++
		}
		of(n).logWays = logWays
	}
	logPaths := math.Inf(-1)
	for _, goal := range s.Goals {
		logPaths = addLogs(logPaths, of(goal).logWays)
	}
	for _, goal := range s.Goals {
		of(goal).share = math.Exp(of(goal).logWays - logPaths)
	}

	links := make([]Link, 0, count)
	for _, n := range s.best {
		to := of(n)
		for pred := range d.Preds(n) {
			from := of(pred)
			share := to.share * exp(from.logWays-to.logWays)
			from.share += share
			links = append(links, Link{pred, n, float32(share)})
		}
	}
	return links
}

// exp spares the usual case, a node with one way in, the work of math.Exp.
func exp(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Exp(x)
}

// addLogs returns log(exp(a) + exp(b)).
func addLogs(a, b float64) float64 {
	if math.IsInf(a, -1) {
		return b
	}
	return max(a, b) + math.Log1p(exp(-math.Abs(a-b)))
}
