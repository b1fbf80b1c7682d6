package encode

import (
	"errors"
	"fmt"
	"io"
	"math"
)

// A Quality is one version of a GIF. Its zero fields are as in the full version.
type Quality struct {
	RampSteps int
	Plain     bool // without its extras
	FPS       int
	Tile      float64
}

// Limits are a GIF's budget in bytes, its full version, and how far that may be reduced.
type Limits struct {
	Bytes           int
	FPS, LeastFPS   int
	Tile, LeastTile float64
	// Extras name the motion that a plain version lacks.
	Extras []string
}

const (
	// The frame rate falls to smoothFPS before extras go, to leanFPS before the picture shrinks, and last to leastFPS.
	smoothFPS, leanFPS, leastFPS = 15, 7, 4
	// Each step down in frame rate keeps about this part of the bytes. So a version
	// that uses this much of the budget is the best, and the search can stop.
	stepRatio = 0.85
)

// A Try encodes a version. The writer fails at the first byte too many, and Try returns that error like any other.
type Try func(Quality, io.Writer) error

// A fitter searches for the best version within the limits.
type fitter struct {
	limits Limits
	try    Try
	best   Quality
	file   []byte // of best, or nil until a version fits
}

// Fit returns the best version of a GIF that fits, and its file, which is nil if none does.
// That version is the last that try finished.
//
// It keeps the size of tile if it can. Otherwise it finds the largest tile that fits at a
// low frame rate, and then raises the rate as far as the spare bytes allow.
func Fit(limits Limits, try Try) (Quality, []byte, error) {
	s := &fitter{limits: limits, try: try}
	err := s.run()
	return s.best, s.file, err
}

func (s *fitter) run() error {
	if fits, err := s.fits(Quality{}); fits || err != nil {
		return err
	}
	rates := s.rates(leanFPS)
	lean, richer := rates[len(rates)-1], rates[:len(rates)-1]
	fits, err := s.fits(lean)
	if err != nil {
		return err
	}
	if fits {
		return s.bisect(richer, s.affordable)
	}

	smaller := s.smallerTiles(lean)
	if err := s.bisect(smaller, middle); err != nil {
		return err
	}
	if s.file == nil {
		slower := s.rates(leastFPS)[len(rates):]
		return s.bisect(withTile(slower, smaller[len(smaller)-1].Tile), s.affordable)
	}
	fullFirst := append([]Quality{{}}, richer...)
	return s.bisect(withTile(fullFirst, s.best.Tile), s.affordable)
}

func withTile(list []Quality, tile float64) []Quality {
	for i := range list {
		list[i].Tile = tile
	}
	return list
}

func (s *fitter) fits(q Quality) (bool, error) {
	buffer := &cappedBuffer{limit: s.limits.Bytes}
	err := s.try(q, buffer)
	if errors.Is(err, errOverBudget) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	s.best, s.file = q, buffer.data
	return true, nil
}

var errOverBudget = errors.New("over budget")

type cappedBuffer struct {
	data  []byte
	limit int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if len(b.data)+len(data) > b.limit {
		return 0, errOverBudget
	}
	b.data = append(b.data, data...)
	return len(data), nil
}

// rates lists the versions that keep the tile size, down to a frame rate, the least visible loss first.
func (s *fitter) rates(downTo int) (list []Quality) {
	q, fps := Quality{RampSteps: 12}, s.limits.FPS
	slowDownTo := func(least int) {
		for fps*4/5 >= max(least, s.limits.LeastFPS) {
			fps = fps * 4 / 5
			q.FPS = fps
			list = append(list, q)
		}
	}
	// Fewer shades alone save too little to be worth a try, so some frames go with them.
	slowDownTo(max(leastFPS, min(smoothFPS, fps*4/5)))
	q.Plain, q.RampSteps = true, 8
	list = append(list, q)
	slowDownTo(downTo)
	return list
}

// smallerTiles lists a version at each smaller size of tile, or else just the version.
func (s *fitter) smallerTiles(q Quality) []Quality {
	list := []Quality{q}
	for q.Tile = s.limits.Tile; q.Tile > s.limits.LeastTile; {
		q.Tile *= 6.0 / 7
		if q.Tile >= 2 { // tiles this large are whole pixels
			q.Tile = math.Floor(q.Tile)
		}
		q.Tile = max(q.Tile, s.limits.LeastTile)
		list = append(list, q)
	}
	return list[min(1, len(list)-1):]
}

// bisect searches a list of ever smaller versions, trying the one that pick chooses from what is left.
func (s *fitter) bisect(list []Quality, pick func(length int) int) error {
	for len(list) > 0 && s.used() < stepRatio {
		i := pick(len(list))
		fits, err := s.fits(list[i])
		if err != nil {
			return err
		}
		if fits {
			list = list[:i]
		} else {
			list = list[i+1:]
		}
	}
	return nil
}

func (s *fitter) used() float64 { return float64(len(s.file)) / float64(s.limits.Bytes) }

func middle(length int) int { return length / 2 }

// affordable estimates how many steps up the spare bytes pay for. Rich versions are slow to try, so halving would take too long.
func (s *fitter) affordable(length int) int {
	if s.file == nil {
		return middle(length)
	}
	return max(length-max(int(math.Log(s.used())/math.Log(stepRatio)), 1), 0)
}

// Losses names what a version lacks.
func (l Limits) Losses(q Quality) (lost []string) {
	if q.RampSteps > 0 {
		lost = append(lost, "some shades of the cost ramp")
	}
	if q.Plain {
		lost = append(lost, l.Extras...)
	}
	if q.FPS > 0 {
		lost = append(lost, fmt.Sprintf("frames (%d a second, from %d)", q.FPS, l.FPS))
	}
	if q.Tile > 0 {
		lost = append(lost, fmt.Sprintf("size (%.3g px a tile, from %.3g)", q.Tile, l.Tile))
	}
	return lost
}
