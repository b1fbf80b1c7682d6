package replay

import (
	"image"
	"slices"

	"example.com/hoofprint.git/solver"
)

const mostFeatured = 3

// FeaturesAll reports whether a survey has so few searches that none needs to stand out.
func (s *Scene) FeaturesAll() bool { return s.Story == solver.Tally || len(s.Spans) == 1 }

// feature picks the searches with the most paths that lie in view and well apart.
func (s *Scene) feature() (featured []int) {
	if s.FeaturesAll() {
		return nil
	}
	var taken []image.Rectangle
	for _, i := range s.richest() {
		box := s.Extent(i)
		if len(featured) < mostFeatured && box.In(s.View) && !slices.ContainsFunc(taken, box.Overlaps) {
			// Room for a callout grows with the board, whose tiles shrink.
			featured = append(featured, i)
			taken = append(taken, box.Inset(-1-max(s.View.Dx(), s.View.Dy())/12))
		}
	}
	return featured
}

// richest returns a short list of the searches that start in view, those with the most paths first.
func (s *Scene) richest() (list []int) {
	const length = 40
	searches := s.DAG.Searches()
	for i, search := range searches {
		tooPoor := len(list) == length && search.Paths.Cmp(searches[list[length-1]].Paths) <= 0
		if search.Paths.Sign() == 0 || tooPoor || !s.DAG.Point(search.First).In(s.View) {
			continue
		}
		place := 0
		for place < len(list) && searches[list[place]].Paths.Cmp(search.Paths) >= 0 {
			place++
		}
		list = slices.Insert(list, place, i)
		list = list[:min(len(list), length)]
	}
	return list
}

// Extent returns the tiles that the best paths of one search span.
func (s *Scene) Extent(search int) (box image.Rectangle) {
	for _, link := range s.DAG.Links(s.DAG.Searches()[search]) {
		box = box.Union(around(s.DAG.Point(link.To)).Inset(1))
	}
	return box
}
