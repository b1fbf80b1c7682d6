package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/compass"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// The least sizes on a card, in logical pixels.
const (
	leastMainType  = 11
	leastMinorType = 9
	leastCardGap   = 3
)

// A cardForm says what a panel's cards hold, and what they leave room for.
//
// A tile with one state has one square card. Where states have facings or axes, each has a strip
// no taller than its figures, and a tile's strips are stacked.
type cardForm struct {
	scene   *replay.Scene
	figures cardFigures
	choice  cardChoice
	linked  bool // arrows go between the cards
	topped  bool // a digit is in each tile's top corner
}

// A cardSize is the measure of the cards, at one size of type.
type cardSize struct {
	// styles and heights are by figure.
	styles  []typeset.Style
	heights []int
	size    image.Point
	// lead is the room for a strip's facing, and between that from one strip to the next.
	lead, pad, between int
}

// stacksCards reports whether a tile may have several cards.
func stacksCards(scene *replay.Scene) bool { return scene.HasFacings || scene.HasAxes() }

func (form cardForm) stacked() bool { return stacksCards(form.scene) }

// measure returns the least card that holds its figures in some sizes of type.
func (form cardForm) measure(setter *typeset.Typesetter, typeSize, minorSize int) cardSize {
	c := cardSize{pad: typeSize / 4, between: max(typeSize/7, 2)}
	for i, figure := range form.figures.all {
		style := typeset.Style{Size: minorSize}
		if i == form.figures.main {
			style = typeset.Style{Size: typeSize, Bold: true}
		}
		width := setter.Width(style, figure.widest())
		height := style.CapHeight() + max(typeSize/4, 3)
		c.size.X = max(c.size.X, width+c.pad)
		c.size.Y += height
		c.styles = append(c.styles, style)
		c.heights = append(c.heights, height)
	}
	c.size = c.size.Add(image.Pt(c.pad, 2*c.pad))
	if form.stacked() {
		c.lead = typeSize * 5 / 6
		c.size.X += c.lead
	}
	return c
}

// top is the height that a tile's corner digit takes from it.
func (form cardForm) top(side int) int {
	if form.topped {
		return max(side*27/100, leastMinorType)
	}
	return 0
}

// clearance is how far down its tile a card must start, to leave the corner digit in sight. A narrow one passes beside it.
func (form cardForm) clearance(c cardSize, side int) int {
	if form.stacked() && !form.scene.HasDiagonals() && c.size.X+2*form.top(side) <= side {
		return 0
	}
	return form.top(side)
}

// fits reports whether a tile holds all its cards, with a gap to the next tile's.
func (form cardForm) fits(c cardSize, side, gap int) bool {
	height := c.size.Y
	if form.stacked() {
		height = form.scene.InView().Slots*(c.size.Y+c.between) - c.between
	}
	if form.topped || form.stacked() { // a full stack is rare, and may come close to the next
		return c.size.X+gap <= side && height+form.clearance(c, side)+min(gap/2, side/8) <= side
	}
	return max(c.size.X, height)+gap <= side
}

func (form cardForm) leastTile(setter *typeset.Typesetter) int {
	gap := leastCardGap
	if form.linked && form.stacked() {
		gap = leastMainType * 3 / 2
	}
	c := form.measure(setter, leastMainType, leastMinorType)
	side := largeFrom
	for !form.fits(c, side, gap) {
		side++
	}
	return side
}

// gap is the room from one card to the next that a tile would like, for its ground and its arrows.
func (form cardForm) gap(side int) int {
	const roomy = 56
	switch {
	case side < roomy || form.topped:
		return side / 4
	case side >= 2*roomy && form.stacked() && form.linked:
		return side * 2 / 5
	}
	return side * 3 / 10
}

// on returns the cards for a board: in the largest type that leaves its ground and arrows in sight.
func (form cardForm) on(b *canvas.Brush, f *Frame) *cardPainter {
	side := f.Cell / b.Density
	gap := form.gap(side)
	if len(form.figures.all) > 1 { // a long line of small type has used up the gap already, so the main figure may as well grow
		gap = max(min(gap, side-form.measure(b.Type, leastMinorType*5/3, leastMinorType).size.X), leastCardGap)
	}
	main, minor := leastMainType, leastMinorType
	for main < min(side*2/5, (side-form.top(side))/2) {
		// The main figure grows on alone once the others cannot keep up.
		grown := max(minor, (main+1)*5/8)
		if !form.fits(form.measure(b.Type, main+1, grown), side, gap) {
			grown = minor
		}
		if len(form.figures.all) > 1 && main >= 2*grown || !form.fits(form.measure(b.Type, main+1, grown), side, gap) {
			break
		}
		main, minor = main+1, grown
	}
	c := form.measure(b.Type, main, minor)
	if !form.stacked() {
		width := max(c.size.X, side-gap)
		c.size = image.Pt(width+(side-width)%2, max(c.size.Y, min(width, side-2*form.top(side))))
	}
	top := form.clearance(c, side) * b.Density
	for i := range c.styles {
		c.styles[i].Size *= b.Density
		c.heights[i] *= b.Density
	}
	c.size = c.size.Mul(b.Density)
	c.lead *= b.Density
	c.pad *= b.Density
	c.between *= b.Density
	p := &cardPainter{brush: b, frame: f, form: form, card: c, top: top}
	p.isBest, p.isShown = form.choice.on(f)
	return p
}

// A cardPainter places and draws cards on one board.
type cardPainter struct {
	brush *canvas.Brush
	frame *Frame
	form  cardForm
	card  cardSize
	top   int

	isBest, isShown func(tile int, slot replay.Slot) bool
}

// stackOrder puts a strip at the end of its stack that its state is entered from, so that its arrow has a clear way in.
var stackOrder = [...]int{solver.South: 0, solver.East: 1, solver.NoFacing: 2, solver.West: 3, solver.North: 4}

// stack returns a state's place among the cards of its tile, and how many those are.
func (p *cardPainter) stack(n solver.Node) (row, rows int) {
	scene := p.frame.Scene
	tile := p.frame.Field.Index(scene.DAG.Point(n))
	own := scene.SlotOf(n)
	for other, slot := range &p.frame.Player.States.Slots[tile] {
		// While the search runs, a hidden card keeps its place, so that the others do not jump.
		if !p.isShown(tile, slot) && (!slot.Known || p.frame.Stage().Solved()) {
			continue
		}
		rows++
		if stackOrder[other] < stackOrder[own] {
			row++
		}
	}
	return row, max(rows, 1)
}

// box returns where a state's card is.
func (p *cardPainter) box(n solver.Node) image.Rectangle {
	f, size := p.frame, p.card.size
	row, rows := p.stack(n)
	pitch := size.Y + p.card.between
	// Cards keep to the middle, where paths run, unless that would hide the corner digit.
	top := max((f.Cell-rows*pitch+p.card.between)/2, p.top)
	corner := f.Square(f.Scene.DAG.Point(n)).Min.Add(image.Pt((f.Cell-size.X)/2, top+row*pitch))
	return image.Rectangle{corner, corner.Add(size)}
}

func (p *cardPainter) plate() canvas.Pill {
	return canvas.Pill{Size: p.card.size, Radius: cardRadius(p.frame, p.card.size.Y)}
}

func cardRadius(f *Frame, height int) float64 { return min(float64(height)*0.22, f.Fraction(0.1)) }

// draw writes a state's figures on a card of an ink.
func (p *cardPainter) draw(slot replay.Slot, ground canvas.Ink) {
	b, card := p.brush, p.card
	box, ink := p.box(slot.Node), b.Inks.Strongest(ground)
	b.Draw(p.plate(), box.Min, ground)
	if facing := p.form.scene.SlotOf(slot.Node); facing != solver.NoFacing {
		mark := canvas.Icon{Symbol: canvas.Dart, Box: card.size.Y, Size: float64(card.lead) * 0.64}
		mark.DX = float64(card.lead+2*card.pad-card.size.Y) / 2
		if p.form.scene.HasAxes() {
			mark.Symbol = canvas.DoubleArrow
			mark.Size = float64(card.lead) * 0.9
		}
		b.Draw(mark.Facing(compass.Toward(facing)), box.Min, ink)
	}
	top := box.Min.Y + box.Dy()/2
	texts := make([]string, len(card.heights))
	for i, figure := range p.form.figures.all {
		texts[i] = figure.text(slot)
		if texts[i] != "" {
			top -= card.heights[i] / 2
		}
	}
	for i, text := range texts {
		if text == "" {
			continue
		}
		height := card.heights[i]
		line := image.Rect(box.Min.X+card.lead+card.pad/2, top, box.Max.X-card.pad/2, top+height)
		b.Centre(b.Type.Fit(card.styles[i], text, line.Dx()), text, line, ink)
		top += height
	}
}
