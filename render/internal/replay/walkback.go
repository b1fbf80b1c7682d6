package replay

import (
	"image"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

// A Tie is a tile with several best ways in, and how far along the Reveal stage it is met.
type Tie struct {
	At       image.Point
	Progress float64
}

// A walkBack is how much of a route's result has been traced.
type walkBack struct {
	shown   int // the searches that have ended
	begun   bool
	laid    int    // the links, or the stops of one walk, that are on the board
	counted []bool // by cell
}

// revealedBy is the progress at which the paths are whole, which leaves time to see the last of them arrive.
const revealedBy = 0.88

// Revealed returns the moment at which so many parts of the paths have been traced.
func Revealed(part, parts int) Moment {
	return Moment{Stage: Reveal, Progress: revealedBy * float64(part) / float64(parts)}
}

func (r *route) reveal(m Moment) {
	oneWalk := r.opts.Track&TrackOneWalk != 0
	journey := r.opts.Track&TrackJourney != 0
	if !r.walk.begun {
		r.walk.begun = true
		r.walk.counted = make([]bool, len(r.scene.Board.Tiles))
		result, _ := r.scene.Solution.Result()
		r.field.beginPaths(result, r.scene.Links())
		if oneWalk || journey {
			r.field.clearSearch()
		}
	}
	progress := 1.0
	if m.Stage == Reveal {
		progress = min(m.Progress/revealedBy, 1)
	}
	if journey {
		r.revealJourney(progress)
		return
	}
	if oneWalk {
		r.revealWalk(r.scene.Walk().Stops, progress)
		return
	}
	links := r.scene.Links()
	end := max(int(progress*float64(len(links))), r.walk.laid)
	r.field.layPaths(links[r.walk.laid:end], r.countTiles)
	ringsTies := m.Stage == Reveal && r.opts.Track&TrackBand == 0
	for i := r.walk.laid; i < end && ringsTies; i++ {
		if r.scene.IsTie(i) {
			r.field.Ties = append(r.field.Ties, Tie{r.scene.DAG.Point(links[i].To), revealedBy * float64(i) / float64(len(links))})
		}
	}
	r.walk.laid = end
}

// beginPaths clears the way for a search's best paths.
func (f *Field) beginPaths(search solver.Summary, links []solver.Link) {
	f.clearPath()
	if f.track&TrackBand != 0 {
		f.route = routeThrough(links, search.Goals[0], f.track&TrackMiddle != 0)
	}
}

// layPaths adds the next of those paths' links, and passes each move to count.
func (f *Field) layPaths(links []solver.Link, count func(segment)) {
	if f.track&TrackBand != 0 {
		f.layBand(links, count)
		return
	}
	for s := range f.segments(links, 1) {
		f.laySegment(s)
		count(s)
	}
}

func (r *route) countTiles(s segment) {
	r.countTile(r.scene.Board.Cell(s.to))
	if r.scene.HasRuns && !s.jump {
		for p := range solver.Covered(s.from, s.to) {
			r.countTile(r.scene.Board.Cell(p))
		}
	}
}

func (r *route) countTile(cell int) {
	if !r.walk.counted[cell] && !r.scene.IsDoor(cell) {
		r.walk.counted[cell] = true
		r.totals.Tiles++
	}
}

// revealWalk lays one path from its end.
func (r *route) revealWalk(stops []solver.Stop, progress float64) {
	for end := int(progress * float64(len(stops))); r.walk.laid < end; r.walk.laid++ {
		i := len(stops) - 1 - r.walk.laid
		from, to := stops[max(i-1, 0)], stops[i]
		s := segment{from: from.At, to: to.At, jump: to.Jump, load: 1, turns: turnCorners(from.Facing, to.Facing, to.Turns)}
		for i > 1 && stops[i-1].At == stops[i-2].At { // back past any turns in place
			i--
		}
		if i > 1 && !stops[i-1].Jump {
			back, _ := solver.Heading(from.At, stops[i-2].At)
			s.entries = compass.DirectionOf(back).Bit()
		}
		r.field.laySegment(s)
	}
}
