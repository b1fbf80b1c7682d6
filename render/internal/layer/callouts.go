package layer

import (
	"image"
	"math"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// A callout is a note in its place, with a leader to its tile.
type callout struct {
	note     Note
	lines    []string
	box      image.Rectangle
	from, to image.Point
}

// callouts ring the tiles of all the layers' notes, and label them clear of each other and of the answer.
// No label covers a tile of the fixed notes. A tile that is full is framed, since a ring would cut its figures or its neighbours'.
func callouts(notesAt func(*replay.Player) []Note, fixed []Note, framed bool) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		p := &calloutPainter{brush: b, frame: f, fixed: fixed, framed: framed, ring: max(f.Fraction(0.96), b.Px(15))}
		p.style = typeset.Style{Size: min(b.Em, max(f.Rect.Dx()/36, 14*b.Density)), Bold: true}
		if framed {
			p.ring = float64(f.Cell)
		}
		return func() { p.paint(notesAt(f.Player)) }
	}
	return Layer{Name: "callouts", Overlay: paint, Alt: func(p *replay.Player) string { return calloutsAlt(notesAt(p)) }}
}

func calloutsAlt(notes []Note) string {
	const mostRead = 8
	notes = slices.DeleteFunc(notes, func(n Note) bool { return n.Described })
	var sentences []string
	for _, note := range notes[:min(len(notes), mostRead)] {
		if note.Text == "" {
			sentences = append(sentences, "Tile "+caption.Position(note.At)+" is circled.")
		} else {
			sentences = append(sentences, "A note at "+caption.Position(note.At)+" says: "+strings.TrimRight(note.Text, ".")+".")
		}
	}
	if len(notes) > mostRead {
		sentences = append(sentences, "It has "+caption.Counted(len(notes)-mostRead, "more note")+".")
	}
	return strings.Join(sentences, " ")
}

type calloutPainter struct {
	brush  *canvas.Brush
	frame  *Frame
	fixed  []Note
	style  typeset.Style
	ring   float64
	framed bool
	placed []callout
}

func (p *calloutPainter) paint(notes []Note) {
	// Those that were already up keep their places.
	kept := 0
	for kept < min(len(notes), len(p.placed)) && notes[kept] == p.placed[kept].note {
		kept++
	}
	p.placed = p.placed[:kept]
	for _, note := range notes[kept:] {
		p.placed = append(p.placed, p.place(note))
	}

	b, f := p.brush, p.frame
	ring := f.LooseIcon(canvas.Ring, math.Round(p.ring))
	ring.Stroke = max(b.Px(1.6), float64(b.Em)/10)
	for _, c := range p.placed {
		if c.from != c.to {
			b.Draw(canvas.Line{To: c.to.Sub(c.from), Width: ring.Stroke + 2*b.Px(1)}, c.from, b.Inks.Background)
			b.Draw(canvas.Line{To: c.to.Sub(c.from), Width: ring.Stroke}, c.from, b.Inks.Text)
		}
		centre := f.Centre(c.note.At)
		switch {
		case p.framed:
			square := f.Square(c.note.At)
			b.Draw(canvas.Pill{Size: square.Size(), Radius: f.Fraction(0.08), Stroke: ring.Stroke}, square.Min, b.Inks.Text)
		case c.lines != nil && f.isClaimed(canvas.Square(centre, 2), nil):
			// A badge or a pin marks the tile already.
		default:
			b.Outlined(ring, ring.Around(centre).Min, b.Inks.Text)
		}
	}
	for _, c := range p.placed {
		if c.lines != nil {
			drawTag(b, p.style, c.lines, c.box)
		}
	}
}

// place tries boxes all round a tile, further and further off, and takes the one that hides least.
func (p *calloutPainter) place(note Note) callout {
	const mostLabels, bearings, distances, mostLines, widestEms = 24, 16, 9, 4, 18
	best := callout{note: note}
	if note.Text == "" || len(p.placed) >= mostLabels {
		return best
	}
	b, f, em := p.brush, p.frame, p.style.Size
	centre, claims := f.Centre(note.At), p.claims(note)
	lines := b.Type.Wrap(p.style, note.Text, min(widestEms*em, f.Room.Dx()-2*em), mostLines)
	size := tagSize(b, p.style, lines)
	least := math.MaxInt
	for i := range bearings * distances {
		// The box's nearest side or corner is a gap beyond the ring.
		sin, cos := math.Sincos(2 * math.Pi * float64(i%bearings) / bearings)
		gap := p.ring/2 + float64(em)*(0.6+1.1*float64(i/bearings))
		along := func(fraction float64, side int) int {
			return int(fraction*gap + max(-1, min(fraction*1.5, 1))*float64(side)/2)
		}
		middles := []image.Point{centre.Add(image.Pt(along(sin, size.X), -along(cos, size.Y)))}
		if f.Detail == Large && middles[0].In(f.Rect) { // it may fit between two rows of writing
			row := f.Square(f.tileAt(middles[0].Add(image.Pt(0, f.Cell/2))))
			middles = append(middles, image.Pt(middles[0].X, row.Min.Y))
		}
		slanted := min(i%(bearings/4), 1)
		for _, middle := range middles {
			box := within(image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2))), f.Room.Inset(b.Em/3))
			c := p.lead(callout{note: note, lines: lines, box: box})
			if cost := p.cost(c, claims) + 40*slanted; cost < least {
				best = c
				least = cost
			}
		}
	}
	return best
}

// lead gives a callout the shortest leader from its ring to its box.
func (p *calloutPainter) lead(c callout) callout {
	centre, inner := p.frame.Centre(c.note.At), c.box.Inset(p.style.Size/4)
	c.to = image.Pt(max(inner.Min.X, min(centre.X, inner.Max.X)), max(inner.Min.Y, min(centre.Y, inner.Max.Y)))
	if c.note.HasArrow && p.frame.Detail == Large {
		c.from = c.to
		return c
	}
	way := c.to.Sub(centre)
	reach := p.ring / 2 / max(math.Hypot(float64(way.X), float64(way.Y)), 1)
	if p.framed {
		reach = p.ring / 2 / float64(max(way.X, -way.X, way.Y, -way.Y, 1))
	}
	c.from = centre.Add(image.Pt(int(float64(way.X)*reach), int(float64(way.Y)*reach)))
	return c
}

// cost weighs what a callout hides, and how far it stands from its tile.
func (p *calloutPainter) cost(c callout, claims []image.Rectangle) int {
	f, em := p.frame, p.style.Size
	length := canvas.PointOf(c.to).Distance(canvas.PointOf(f.Centre(c.note.At)))
	cost := f.hides(c.box, claims...) + int(length)*3/p.brush.Density + p.straying(c)
	for _, dot := range samples(c.from, c.to, em/2) {
		// A leader may cross a claim, at a price.
		if !dot.Overlaps(claims[0].Inset(-em / 4)) {
			cost += min(2*f.hides(dot, claims...), 1<<13)
		}
	}
	return cost
}

// straying is the price of a label's corners that lie on regions of other letters, which it would seem to name.
func (p *calloutPainter) straying(c callout) (cost int) {
	const perCorner = 1 << 14
	f, board := p.frame, p.frame.Scene.Board
	if f.Scene.Story != solver.Regions {
		return 0
	}
	own := board.Tiles[board.Cell(c.note.At)]
	for _, corner := range []image.Point{c.box.Min, {c.box.Max.X, c.box.Min.Y}, {c.box.Min.X, c.box.Max.Y}, c.box.Max} {
		if corner.In(f.Rect) && board.Tiles[board.Cell(f.tileAt(corner))] != own {
			cost += perCorner
		}
	}
	return cost
}

// claims returns what a note's label must keep off, its own ring first.
func (p *calloutPainter) claims(note Note) []image.Rectangle {
	ring := func(n Note) image.Rectangle { return canvas.Square(p.frame.Centre(n.At), int(p.ring)) }
	claims := []image.Rectangle{ring(note)}
	for _, other := range p.fixed {
		claims = append(claims, ring(other))
	}
	for _, c := range p.placed {
		claims = append(claims, c.box.Inset(-p.style.Size/4), ring(c.note))
		claims = append(claims, samples(c.from, c.to, p.style.Size/2)...)
	}
	return claims
}

// samples are small boxes along a line.
func samples(from, to image.Point, pitch int) (boxes []image.Rectangle) {
	way := to.Sub(from)
	n := max(way.X, -way.X, way.Y, -way.Y) / pitch
	for i := 1; i <= n; i++ {
		boxes = append(boxes, canvas.Square(from.Add(way.Mul(i).Div(n)), 2))
	}
	return boxes
}
