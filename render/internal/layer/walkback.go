package layer

import (
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// pathsDrawn says which of the best paths have a line.
type pathsDrawn uint8

const (
	everyPath pathsDrawn = iota
	onePath
	oneThroughBand
)

// walkBack is the time in which a route's paths are traced from the goal, and their name.
func walkBack(words *caption.Captions, detail Detail, drawn pathsDrawn, line *Swatch) Layer {
	legend := func(stage replay.Stage) []Entry {
		many := words.ManyPaths && drawn == everyPath
		switch {
		case !stage.Solved() && (words.Scene.Story != solver.Series || stage == replay.Puzzle):
			return nil
		case drawn == oneThroughBand:
			return []Entry{entry(line, "one "+words.PathName)}
		case many && stage.Solved() && detail > Flat:
			return []Entry{entry(taperSwatch, "share of "+caption.Plural(words.PathName))}
		case many:
			return []Entry{entry(line, caption.Plural(words.PathName))}
		}
		return []Entry{entry(line, words.PathName)}
	}
	l := Layer{Name: "walk back", Legend: legend, Stage: replay.Reveal, Lasts: milliseconds(2200)}
	if detail == Large { // where the paths are short
		l.Lasts = milliseconds(1200)
	}
	return l
}
