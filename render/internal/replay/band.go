package replay

import (
	"image"

	"example.com/hoofprint.git/solver"
)

// FullBand is the [Tile].Band of one that every best path crosses.
const FullBand = 255

// layBand is layPaths where ties are a band. Every link adds to the band, and only those of one
// route are drawn. Links come from the goals back, and the first into a node is the one that BestWalk takes.
func (f *Field) layBand(links []solver.Link, count func(segment)) {
	for s := range f.segments(links, 1) {
		count(s)
		if s.jump {
			f.addToBand(s.to, s.load)
			continue
		}
		for p := range solver.Covered(s.from, s.to) {
			f.addToBand(p, s.load)
		}
	}
	for _, link := range links {
		if link.From == solver.None {
			f.addToBand(f.scene.DAG.Point(link.To), link.Share)
		}
		if link.To == f.routeEnd {
			s := f.segment(link, 1)
			s.load = 1
			f.laySegment(s)
			f.routeEnd = link.From
		}
	}
}

func (f *Field) addToBand(p image.Point, share float32) {
	i := f.Index(p)
	if i == Outside {
		return
	}
	t := f.change(i)
	if t.Band == 0 {
		f.inBand = append(f.inBand, int32(i))
		f.changeNeighbours(i) // whose outline moves
	}
	t.Band = uint8(min(int(t.Band)+max(int(share*FullBand+0.5), 1), FullBand))
}
