package encode_test

import (
	"cmp"
	"errors"
	"io"
	"testing"

	"example.com/hoofprint.git/render/internal/encode"
)

// modelBytes is a model in which bytes follow the tile and the frame rate.
func modelBytes(q encode.Quality) int {
	bytes := int(cmp.Or(q.Tile, 30)) * (20 + 4*cmp.Or(q.FPS, 20)) * 100
	if q.Plain {
		bytes = bytes * 4 / 5
	}
	return bytes
}

func TestFitUsesMostOfAnyBudgetThatCanBeMet(t *testing.T) {
	least := modelBytes(encode.Quality{Tile: 4, FPS: 4, Plain: true})
	for bytes := least / 2; bytes < 2*modelBytes(encode.Quality{}); bytes += bytes / 20 {
		limits := encode.Limits{Bytes: bytes, FPS: 20, Tile: 30, LeastTile: 4}
		tries := 0
		last := encode.Quality{}
		best, file, err := encode.Fit(limits, func(q encode.Quality, w io.Writer) error {
			tries++
			_, err := w.Write(make([]byte, modelBytes(q)))
			if err == nil {
				last = q
			}
			return err
		})
		fits := file != nil
		switch full := modelBytes(encode.Quality{}); {
		case err != nil || fits != (bytes >= least) || best != last || tries > 10:
			t.Errorf("%d bytes: got %+v, %v, %v in %d tries", bytes, best, fits, err, tries)
		case fits && modelBytes(best) < min(bytes*7/10, full):
			t.Errorf("%d bytes: %+v uses only %d", bytes, best, modelBytes(best))
		case fits && len(limits.Losses(best)) == 0 != (bytes >= full):
			t.Errorf("%d bytes: the losses are %q", bytes, limits.Losses(best))
		}
	}
}

func TestFitStopsAtAnError(t *testing.T) {
	failure, tries := errors.New("interrupted"), 0
	_, _, err := encode.Fit(encode.Limits{Bytes: 1, FPS: 20, Tile: 30, LeastTile: 4}, func(_ encode.Quality, w io.Writer) error {
		tries++
		if tries == 3 {
			return failure
		}
		_, err := w.Write(make([]byte, 2))
		return err
	})
	if !errors.Is(err, failure) || tries != 3 {
		t.Errorf("got %v after %d tries", err, tries)
	}
}
