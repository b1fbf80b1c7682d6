package replay

import (
	"math/big"
	"slices"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// A tally is the running count of the one search that is climbing in its turn.
type tally struct {
	ways         map[solver.Node]float64
	goals, paths int64 // added to the totals, until the exact results replace them
}

// count adds up the ways into a node, so that a small survey's numbers grow cell by cell.
func (r *survey) count(search int, n solver.Node) {
	const exactBelow = 1 << 40
	s := r.scene
	if !s.FeaturesAll() {
		return
	}
	if _, again := r.ways[n]; again {
		return
	} else if r.ways == nil {
		r.ways = map[solver.Node]float64{}
	}
	for pred := range s.DAG.Preds(n) {
		ways := max(r.ways[pred], 1)
		r.ways[n] += ways
		if from, to, _ := r.move(pred, n); r.Index(to) != Outside && (from != to || pred == solver.None) {
			r.Ways[r.Index(to)] += ways
			r.change(r.Index(to))
		}
	}
	if _, isGoal := slices.BinarySearch(s.DAG.Searches()[search].Goals, n); isGoal && r.ways[n] < exactBelow {
		r.flagNode(n, Summit)
		r.goals, r.paths = r.goals+1, r.paths+int64(r.ways[n])
		r.Totals.Goals++
		r.Totals.Paths.Add(&r.Totals.Paths, big.NewInt(int64(r.ways[n])))
	}
}

func (r *survey) uncount() {
	if r.ways == nil {
		return
	}
	r.Totals.Goals -= int(r.goals)
	r.Totals.Paths.Sub(&r.Totals.Paths, big.NewInt(r.paths))
	for tile := range r.Ways {
		r.change(tile)
	}
	clear(r.Ways)
	r.tally = tally{}
}

// layTrails draws a finished search's best paths: quietly, unless every search is featured.
func (r *survey) layTrails(i int) {
	s := r.scene
	search := s.DAG.Searches()[i]
	for _, goal := range search.Goals {
		r.flagNode(goal, Summit)
	}
	switch {
	case len(search.Goals) == 0:
	case s.FeaturesAll():
		links := s.DAG.Links(search)
		r.layFeatured(i, links)
		r.addCounts(links)
	case r.track&TrackShapes == 0: // where no edge is drawn, the tiles are enough
		best := s.Best()
		for n := search.First; n < search.End; n++ {
			if best[s.DAG.Cell(n)] {
				r.eachTile(n, func(tile int) { r.addTrail(tile, n) })
			}
		}
	default:
		for _, link := range s.DAG.Links(search) {
			r.eachTile(link.To, func(tile int) { r.addTrail(tile, link.To) })
			if from, to, isLine := r.move(link.From, link.To); isLine {
				r.cross(from, to, func(tile int, d scene.Direction, _ bool) { r.change(tile).Trail |= d.Bit() })
			}
		}
	}
}

// addTrail keeps a tile's lowest shade, so that the order of the searches does not show.
func (r *survey) addTrail(tile int, n solver.Node) {
	shade := r.scene.Shade(r.scene.Cost(n))
	if t := &r.Tiles[tile]; !t.Is(OnTrail) || shade < t.TrailShade {
		t.Flags, t.TrailShade = t.Flags|OnTrail, shade
		r.change(tile)
		r.changeAround(tile)
	}
}

// addCounts adds, to each tile, the paths that come onto it.
func (r *survey) addCounts(links []solver.Link) {
	ways := map[solver.Node]float64{solver.None: 1}
	for _, link := range slices.Backward(links) {
		ways[link.To] += ways[link.From]
		if from, to, _ := r.move(link.From, link.To); r.Index(to) != Outside && (from != to || link.From == solver.None) {
			r.Counts[r.Index(to)] += ways[link.From]
		}
	}
}

func (r *survey) layFeatured(i int, links []solver.Link) {
	search := r.scene.DAG.Searches()[i]
	r.flag(i, Featured)
	r.lay(links, float32(scene.PathCount(search)))
	for _, link := range links {
		if _, isGoal := slices.BinarySearch(search.Goals, link.To); isGoal {
			r.flagNode(link.To, Featured)
		}
	}
}

// reveal climbs the featured searches again, side by side, in the answer's colour.
func (r *survey) reveal(m timeline.Moment) {
	const climbedBy = 0.8
	s, part := r.scene, 1.0
	if m.Stage < timeline.Reveal {
		return
	} else if m.Stage == timeline.Reveal {
		part = min(m.Part/climbedBy, 1)
	}
	for _, i := range s.Featured[len(r.featured):] {
		links := s.DAG.Links(s.DAG.Searches()[i])
		slices.Reverse(links)
		r.featured = append(r.featured, links)
	}
	for k, links := range r.featured {
		highest, reached := part*s.PeakCost, 0
		for reached < len(links) && (part == 1 || s.Cost(links[reached].To) <= highest) {
			reached++
		}
		r.layFeatured(s.Featured[k], links[:reached])
		r.featured[k] = links[reached:]
	}
}
