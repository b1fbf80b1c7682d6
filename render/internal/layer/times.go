package layer

import (
	"time"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// searchTime gives the search its time. A series has many searches to show.
func searchTime(story solver.Story) Layer {
	l := Layer{Name: "search time", Stage: replay.Search, Lasts: milliseconds(3000)}
	if story == solver.Series {
		l.Lasts = milliseconds(6500)
	}
	return l
}

// tickTime gives a board that changes by ticks the time to be watched. A crowd that all moves
// at once is shown at a few frames a second: faster, it would flicker, and swell the file.
func tickTime(scene *replay.Scene) Layer {
	l := Layer{Name: "tick time", Stage: replay.Search, Lasts: milliseconds(6500)}
	if scene.MovesInCrowds() {
		l.Stride = time.Second / 6
		l.Lasts = milliseconds(5000)
	}
	return l
}

func milliseconds(n time.Duration) func() time.Duration {
	return func() time.Duration { return n * time.Millisecond }
}

// readingTime is the length of a search that has figures to be read.
var readingTime = milliseconds(6500)
