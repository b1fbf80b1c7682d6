package replay

import (
	"cmp"
	"slices"
)

// A glow gives the tiles that a search has just come to their ages. Those follow from
// the clock alone, so a moment looks the same however the player came to it.
type glow struct {
	field *Field
	// ticked is whether the clock is the solver's. All that the search does in the present tick is then lit, and nothing else.
	ticked bool
	// A visit at freshFrom or later is fresh, and one between recentFrom and that is recent.
	recentFrom, freshFrom int
	// gained are the first visits to tiles and revisited the others, in order, since recentFrom.
	gained, revisited []visit

	lit, wasLit []int32 // the tiles that are fresh or recent, now and at the moment before
	ages        []Age   // by tile; all Unseen between calls
}

type visit struct{ tile, clock int32 }

// aim sets which beats count as fresh and recent, before the search plays on from clock to a moment. See [Moment].Depth.
func (g *glow) aim(clock int, m Moment) {
	g.recentFrom, g.freshFrom = g.freshFrom, clock
	if m.Depth > 0 {
		g.recentFrom = m.Clock - 2*m.Depth
		g.freshFrom = m.Clock - m.Depth
	}
	if g.ticked {
		g.recentFrom, g.freshFrom = m.Clock-1, m.Clock-1
	}
	g.gained = forgetBefore(g.gained, g.recentFrom)
	g.revisited = forgetBefore(g.revisited, g.recentFrom)
}

// forgetBefore moves the later visits to the front, so that the list's memory is used again.
func forgetBefore(visits []visit, clock int) []visit {
	_, since := splitVisits(visits, clock)
	return append(visits[:0], since...)
}

func splitVisits(visits []visit, clock int) (before, since []visit) {
	i, _ := slices.BinarySearchFunc(visits, clock, func(v visit, clock int) int { return cmp.Compare(int(v.clock), clock) })
	return visits[:i], visits[i:]
}

func (g *glow) gain(tile, clock int) {
	if clock >= g.recentFrom {
		g.gained = append(g.gained, visit{int32(tile), int32(clock)})
	}
}

func (g *glow) revisit(tile, clock int) {
	if clock >= g.recentFrom {
		g.revisited = append(g.revisited, visit{int32(tile), int32(clock)})
	}
}

// show is called after the search has played on. It changes only the tiles whose age is now another.
func (g *glow) show() {
	if g.ages == nil {
		g.ages = make([]Age, len(g.field.Tiles))
	}
	g.wasLit, g.lit = g.lit, g.wasLit[:0]
	recentGains, freshGains := splitVisits(g.gained, g.freshFrom)
	recentReturns, freshReturns := splitVisits(g.revisited, g.freshFrom)
	if g.field.track&TrackAfterglow != 0 {
		g.light(recentGains, recentReturns, Recent)
	}
	g.light(freshGains, freshReturns, Fresh)
	for _, i := range g.wasLit {
		if g.ages[i] == Unseen {
			g.setAge(i, Old)
		}
	}
	for _, i := range g.lit {
		g.setAge(i, g.ages[i])
		g.ages[i] = Unseen
	}
}

// showOnly takes the place of aim and show. It makes one tile fresh, unless that is [Outside], and all others old.
func (g *glow) showOnly(tile int) {
	g.end()
	if tile != Outside {
		g.lit = []int32{int32(tile)}
		g.setAge(g.lit[0], Fresh)
	}
}

// light picks the tiles that the search has gained. When it gains few, it is going over old ground
// in new states. The latest of that glows too, so that it is seen to move, but never enough to hide the rest.
func (g *glow) light(gained, revisited []visit, age Age) {
	const few, oneIn = 8, 60
	f := g.field
	// Gains are few if revisits outnumber them ten times. Filling a block revisits it for each of its tiles, which does not count.
	rarely := 10 * len(f.columns) * len(f.rows) / len(f.Tiles)
	switch {
	case g.ticked:
		g.give(revisited, Recent)
	case age == Fresh && len(gained)*rarely < len(revisited):
		g.give(revisited[max(len(revisited)-len(f.Tiles)/oneIn, 0):], Recent)
		g.give(revisited[max(len(revisited)-few, 0):], Fresh)
	}
	g.give(gained, age)
}

// give notes the age that the tiles of some visits are to have.
func (g *glow) give(visits []visit, age Age) {
	for _, v := range visits {
		if g.ages[v.tile] == Unseen {
			g.lit = append(g.lit, v.tile)
		}
		g.ages[v.tile] = age
	}
}

// setAge leaves a tile alone if the search has since been taken off it.
func (g *glow) setAge(tile int32, age Age) {
	if now := g.field.Tiles[tile].Age; now != Unseen && now != age {
		g.field.change(int(tile)).Age = age
	}
}

// end makes every tile old.
func (g *glow) end() {
	for _, i := range g.lit {
		g.setAge(i, Old)
	}
	*g = glow{field: g.field, ticked: g.ticked}
}
