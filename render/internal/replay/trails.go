package replay

import (
	"slices"

	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/solver"
)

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
	case r.opts.Track&TrackShapes == 0: // where no edge is drawn, the tiles are enough
		best := s.Best()
		for n := search.First; n < search.End; n++ {
			if best[s.DAG.Cell(n)] {
				r.eachTile(n, func(tile int) { r.addTrail(tile, n) })
			}
		}
	default:
		for _, link := range s.DAG.Links(search) {
			r.eachTile(link.To, func(tile int) { r.addTrail(tile, link.To) })
			if from, to, isLine := r.scene.move(link.From, link.To); isLine {
				r.field.cross(from, to, func(tile int, d compass.Direction, _ bool) { r.field.change(tile).Trail |= d.Bit() })
			}
		}
	}
}

// addTrail keeps a tile's lowest shade, so that the order of the searches does not show.
func (r *survey) addTrail(tile int, n solver.Node) {
	shade := r.scene.Shade(r.scene.Cost(n))
	t := &r.field.Tiles[tile]
	if !t.Is(OnTrail) || shade < t.TrailShade {
		t.Flags |= OnTrail
		t.TrailShade = shade
		r.field.change(tile)
		r.field.changeAround(tile)
	}
}

// addCounts adds, to each tile, the paths that come onto it.
func (r *survey) addCounts(links []solver.Link) {
	ways := map[solver.Node]float64{solver.None: 1}
	for _, link := range slices.Backward(links) {
		ways[link.To] += ways[link.From]
		if tile := r.tileEntered(link.From, link.To); tile != Outside {
			r.field.Counts[tile] += ways[link.From]
		}
	}
}

// tileEntered returns the tile that an edge comes onto, or Outside if it only turns in place.
func (r *survey) tileEntered(pred, n solver.Node) int {
	from, to, _ := r.scene.move(pred, n)
	if from == to && pred != solver.None {
		return Outside
	}
	return r.field.Index(to)
}

func (r *survey) layFeatured(i int, links []solver.Link) {
	search := r.scene.DAG.Searches()[i]
	r.flag(i, Featured)
	r.field.lay(links, float32(pathCount(search)))
	for _, link := range links {
		if isGoal(search, link.To) {
			r.flagNode(link.To, Featured)
		}
	}
}

// reveal climbs the featured searches again, side by side, in the answer's colour.
func (r *survey) reveal(m Moment) {
	const climbedBy = 0.8
	s, progress := r.scene, 1.0
	if m.Stage < Reveal {
		return
	}
	if m.Stage == Reveal {
		progress = min(m.Progress/climbedBy, 1)
	}
	for _, i := range s.Featured[len(r.featured):] {
		links := s.DAG.Links(s.DAG.Searches()[i])
		slices.Reverse(links)
		r.featured = append(r.featured, links)
	}
	for k, links := range r.featured {
		highest, reached := progress*s.PeakCost, 0
		for reached < len(links) && (progress == 1 || s.Cost(links[reached].To) <= highest) {
			reached++
		}
		r.layFeatured(s.Featured[k], links[:reached])
		r.featured[k] = links[reached:]
	}
}
