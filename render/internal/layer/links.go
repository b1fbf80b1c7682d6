package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

var (
	linkSwatch     = &Swatch{lineEms, func(s Sample) { s.link(s.Inks.Rival, 0.12, 0.62) }}
	bestLinkSwatch = &Swatch{lineEms, func(s Sample) { s.link(s.Inks.Answer, 0.26, 0.85) }}
)

// link draws an arrow whose width and head are fractions of the height.
func (s Sample) link(ink canvas.Ink, width, head float64) {
	arrow := canvas.StraightArrow(image.Pt(s.Box.Dx(), 0), width*s.height(), head*s.height())
	s.Brush.Draw(arrow, s.Box.Min.Add(image.Pt(0, s.Box.Dy()/2)), ink)
}

// links are arrows into each state's card, from that of its first predecessor or, with ties, from those of all.
func links(words *caption.Captions, form cardForm, ties bool) Layer {
	key := wayName(words)
	alt := "An arrow leads into each state from its predecessor."
	if ties && !words.Scene.Solution.OnePath {
		key += ", two for a tie"
		alt = "Arrows lead into each state from its predecessors, so a tie has two or more."
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		p := &linkPainter{cards: form.on(b, f), ties: ties}
		return p.paint
	}
	legend := func(stage replay.Stage) []Entry {
		switch {
		case stage == replay.Puzzle:
			return nil
		case !stage.Solved() || form.choice.explored:
			return []Entry{entry(linkSwatch, key)}
		}
		return nil
	}
	return Layer{Name: "links", Track: replay.TrackEdges | replay.TrackSpills, Tiles: paint, Legend: legend, Alt: saying(begun, alt)}
}

func wayName(words *caption.Captions) string {
	if words.Scene.Solution.Unproven {
		return "way in"
	}
	return "cheapest way in"
}

type linkPainter struct {
	cards *cardPainter
	ties  bool
}

func (p *linkPainter) paint(t *Tile) {
	for _, slot := range &p.cards.frame.Player.States.Slots[t.Index] {
		if p.cards.isShown(t.Index, slot) {
			p.drawWaysInto(t.Index, slot)
		}
	}
}

func (p *linkPainter) drawWaysInto(tile int, slot replay.Slot) {
	b, f := p.cards.brush, p.cards.frame
	dag := f.Scene.DAG
	current, _ := f.Player.Current()
	for i, from := range f.Player.States.Ways(slot.Node) {
		source := f.Field.Index(dag.Point(from))
		if source == replay.Outside {
			continue
		}
		sourceSlot := f.Player.States.Slots[source][f.Scene.SlotOf(from)]
		best := p.cards.isBest(tile, slot) && p.cards.isBest(source, sourceSlot) && p.pathJoins(source, from, slot.Node)
		switch {
		case best:
			p.draw(from, slot.Node, b.Inks.Answer, true)
		case p.cards.isBest(tile, slot) && !p.ties || i > 0 && !p.ties:
		case from == current || p.cards.isShown(source, sourceSlot):
			p.draw(from, slot.Node, b.Inks.Rival, false)
		}
	}
}

// pathJoins reports whether the path that is drawn goes from one state's tile to another's.
func (p *linkPainter) pathJoins(source int, from, to solver.Node) bool {
	f := p.cards.frame
	d := compass.DirectionOf(f.Scene.DAG.Point(to).Sub(f.Scene.DAG.Point(from)))
	return d == compass.Centre || f.Field.Paths[source].Out.Has(d)
}

func (p *linkPainter) draw(from, to solver.Node, ink canvas.Ink, bold bool) {
	b, f := p.cards.brush, p.cards.frame
	dag := f.Scene.DAG
	source, target := p.cards.box(from), p.cards.box(to)
	step := dag.Point(to).Sub(dag.Point(from))
	if source == target {
		return
	}
	start := p.edge(source, target, step)
	end := p.edge(target, source, step.Mul(-1))
	if !p.cards.form.stacked() { // its tip keeps clear of the card's figures
		end = end.Sub(step.Mul(f.Cell / 48))
	}
	width := max(b.Px(1.4), f.Fraction(0.026))
	head := min(max(b.Px(6), f.Fraction(0.1)), float64(f.Cell-source.Dx())+b.Px(1))
	if !p.cards.form.stacked() {
		head = max(head, min(f.Fraction(0.17), float64(f.Cell-source.Dx())*0.7))
		if bold {
			width *= 2.4
			head = min(head*1.5, float64(f.Cell-source.Dx())*0.8)
		}
	}
	arrow := canvas.StraightArrow(end.Sub(start), width, head)
	if step.X == 0 && p.cards.form.stacked() {
		start, arrow = p.roundStack(from, to, arrow)
	}
	b.Draw(arrow, start, ink)
}

// edge returns where an arrow meets the side or corner of a card that faces another. On a side it leans towards that other.
func (p *linkPainter) edge(card, other image.Rectangle, step image.Point) image.Point {
	reach := card.Size().Div(2)
	if step.X != 0 && step.Y != 0 {
		inset := int(p.cards.plate().Radius * 0.3)
		reach = reach.Sub(image.Pt(inset, inset))
	}
	at := card.Min.Add(card.Size().Div(2)).Add(image.Pt(step.X*reach.X, step.Y*reach.Y))
	if step.Y == 0 {
		lean := card.Dy() / 4
		at.Y += max(-lean, min(other.Min.Y-card.Min.Y, lean))
	}
	return at
}

// roundStack routes an arrow between strips of one column. It keeps to its right, and goes round any strips in its way.
func (p *linkPainter) roundStack(from, to solver.Node, arrow canvas.Arrow) (image.Point, canvas.Arrow) {
	f := p.cards.frame
	dag := f.Scene.DAG
	down := 1
	if p.cards.box(to).Min.Y < p.cards.box(from).Min.Y {
		down = -1
	}
	exposed := func(n solver.Node, toward int) bool {
		row, rows := p.cards.stack(n)
		return dag.Point(from) != dag.Point(to) && (toward < 0 && row == 0 || toward > 0 && row == rows-1)
	}
	straight := exposed(from, down) && exposed(to, -down)
	// port gives where the arrow meets a strip, and the way that it heads out from there.
	port := func(n solver.Node, toward int) (at, control image.Point) {
		box := p.cards.box(n)
		middle := box.Min.Add(box.Size().Div(2))
		switch {
		case straight:
			at = middle.Add(image.Pt(0, toward*box.Dy()/2))
			return at, at.Add(image.Pt(0, toward*box.Dy()/2))
		case exposed(n, toward):
			at = middle.Add(image.Pt(-down*box.Dx()*3/10, toward*box.Dy()/2))
			return at, at.Add(image.Pt(-down*box.Dy()/3, toward*box.Dy()))
		}
		at = middle.Add(image.Pt(-down*box.Dx()/2, toward*box.Dy()/4))
		return at, at.Add(image.Pt(-down*min((f.Cell-box.Dx())*2/3, box.Dy()), toward*box.Dy()))
	}
	start, leaving := port(from, down)
	end, arriving := port(to, -down)
	arrow.Leaving = leaving.Sub(start)
	arrow.Arriving = arriving.Sub(start)
	arrow.To = end.Sub(start)
	return start, arrow
}
