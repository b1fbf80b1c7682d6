package layer

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// How many ends of one kind get a pin, and how many are drawn at all.
const (
	mostPins   = 4
	mostBadges = 4096
)

var (
	startSwatch  = &Swatch{iconEms, func(s Sample) { s.token("S", s.Inks.Start) }}
	goalSwatches = map[string]*Swatch{"E": goalSwatch("E"), "G": goalSwatch("G")}
)

func goalSwatch(letter string) *Swatch {
	return &Swatch{iconEms, func(s Sample) { s.token(letter, s.Inks.Goal) }}
}

// A badge is the letter on one end of a route.
type badge struct {
	at     image.Point
	icon   canvas.Icon
	centre image.Point
	letter string
	ink    canvas.Ink
}

// badges show a route's ends: on their tiles, or else with pins that point from a corner where they hide little.
func badges(words *caption.Captions, detail Detail) Layer {
	return badgeLayer(words, detail == Large, nil)
}

// cornerBadges stand on their tiles until something else needs the middle.
func cornerBadges(words *caption.Captions, corner badgeCorner) Layer {
	return badgeLayer(words, true, &corner)
}

func badgeLayer(words *caption.Captions, onTiles bool, corner *badgeCorner) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		var goals []replay.End
		for _, at := range f.Scene.Board.Goals {
			goals = append(goals, replay.End{At: at})
		}
		start := badge{letter: "S", ink: b.Inks.Start}
		startBadges := placeBadges(b, f, f.Scene.Starts(), start, onTiles)
		claimBadges(f, startBadges)
		goalBadges := placeBadges(b, f, goals, badge{letter: caption.GoalLetter(f.Scene.Board), ink: b.Inks.Goal}, onTiles)
		claimBadges(f, goalBadges)
		makeWay := corner.on(b, f)
		return func() {
			shown := startBadges
			if others := f.Player.OtherStarts(); others != nil {
				shown = placeBadges(b, f, others, start, onTiles)
			}
			for _, badge := range slices.Concat(shown, goalBadges) {
				badge = makeWay(badge)
				box := badge.icon.Around(badge.centre)
				b.Outlined(badge.icon, box.Min, badge.ink)
				b.Label(badge.letter, box, max(badge.icon.Size*0.66, b.Px(10)), badge.icon.Size*0.86, b.Inks.Background)
			}
		}
	}
	return Layer{Name: "badges", Overlay: paint, Legend: func(stage replay.Stage) []Entry { return endsLegend(words, stage) }}
}

// A badgeCorner is where a badge waits while the middle of its tile is taken.
type badgeCorner struct {
	taken  func(*Frame) func(image.Point) bool
	toward compass.Direction
}

// on returns the function that moves a badge aside when it must. A nil corner moves none.
func (c *badgeCorner) on(b *canvas.Brush, f *Frame) func(badge) badge {
	if c == nil {
		return func(whole badge) badge { return whole }
	}
	isTaken := c.taken(f)
	size := max(f.Fraction(0.3), b.Px(13))
	shift := c.toward.Offset().Mul(int(f.Fraction(0.5) - min(size/2, f.Fraction(0.16))))
	if f.Cell < 40*b.Density { // the figures reach the corners, so it stands further out
		shift = c.toward.Offset().Mul(f.Cell / 2)
	}
	return func(moved badge) badge {
		if isTaken(moved.at) {
			moved.icon = f.LooseIcon(canvas.Disc, size)
			moved.centre = moved.centre.Add(shift)
		}
		return moved
	}
}

// endsLegend names the badges, before there is anything else to explain.
func endsLegend(words *caption.Captions, stage replay.Stage) (entries []Entry) {
	board := words.Scene.Board
	if stage != replay.Puzzle {
		return nil
	}
	if len(board.Starts) > 0 {
		start := words.Terms.Start
		facing := words.Scene.Starts()[0].Facing
		if facing != solver.NoFacing && len(board.Starts) == 1 {
			start += ", facing " + caption.FacingName(facing)
		}
		entries = append(entries, entry(startSwatch, start))
	}
	if len(board.Goals) > 0 {
		entries = append(entries, entry(goalSwatches[caption.GoalLetter(board)], words.Terms.Goal))
	}
	return entries
}

func placeBadges(b *canvas.Brush, f *Frame, ends []replay.End, kind badge, onTiles bool) (placed []badge) {
	starts := f.Scene.Board.Starts
	ends = firstShown(ends, mostBadges, func(end replay.End) bool { return f.InView(end.At) })
	for _, end := range ends {
		badge := kind
		badge.at = end.At
		badge.centre = f.Centre(end.At)
		switch {
		case onTiles:
			if kind.letter != "S" && len(starts) <= mostPins && slices.Contains(starts, end.At) {
				badge.letter = "S·" + kind.letter
			}
			badge.icon = tileBadge(b, f, end.Facing)
		case len(ends) <= mostPins:
			badge = pin(b, f, badge)
		default:
			badge.icon = f.LooseIcon(canvas.Disc, min(max(f.Fraction(0.8), b.Px(3)), b.Px(9)))
			badge.letter = ""
		}
		placed = append(placed, badge)
	}
	return placed
}

// claimBadges keeps later overlays off a few badges.
func claimBadges(f *Frame, badges []badge) {
	for _, badge := range badges {
		if len(badges) <= mostPins {
			f.claim(canvas.Square(badge.centre, int(badge.icon.Size)))
		}
	}
}

// tileBadge takes more of a small tile, to keep its letter readable.
func tileBadge(b *canvas.Brush, f *Frame, facing solver.Facing) canvas.Icon {
	icon := f.LooseIcon(canvas.Disc, min(f.Fraction(0.6)+b.Px(6), f.Fraction(0.9)))
	if facing != solver.NoFacing {
		icon.Symbol = canvas.Pointer
	}
	return icon.Facing(compass.Toward(facing))
}

// pin moves a badge to the best corner of its tile. With no room at any, it is a dot.
func pin(b *canvas.Brush, f *Frame, onTile badge) badge {
	size := max(float64(b.Em)*0.94, b.Px(16), f.Fraction(0.34))
	best := badge{icon: f.LooseIcon(canvas.Disc, max(f.Fraction(0.8), b.Px(4))), centre: onTile.centre, ink: onTile.ink}
	least := math.MaxInt
	gap := max(f.Fraction(0.3), b.Px(1))
	if f.isClaimed(canvas.Square(onTile.centre, 2), nil) { // by a glyph's pin, or the other end's
		gap = max(gap, size/2)
	}
	for d := range compass.Corners.All() {
		centre := onTile.centre.Add(d.Offset().Mul(int(size/2 + gap)))
		head := canvas.Square(centre, int(size))
		// All else being equal, it stands off the board.
		overBoard := head.Intersect(f.Rect)
		cost := 16*f.hides(head) + overBoard.Dx()*overBoard.Dy()
		if onTile.at.Y == f.Scene.View.Min.Y && centre.Y < onTile.centre.Y {
			const touchesHeader = 128 // as bad as having a third of it on the path
			cost += touchesHeader * head.Dx() * head.Dy()
		}
		if head.In(f.Room) && cost < least {
			best = badge{onTile.at, f.LooseIcon(canvas.Drop, size), centre, onTile.letter, onTile.ink}
			least = cost
			best.icon.Angle = 45 * float64(d.Opposite()-1)
		}
	}
	return best
}
