package layer

import (
	"cmp"
	"image"
	"time"

	"example.com/hoofprint.git/palettes"
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/theme"
	"example.com/hoofprint.git/solver"
)

var (
	settledCardSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.22, 0, settledCardInk(s.Inks)) }}
	currentCardSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.22, 0, s.Inks.Current) }}
	queuedCardSwatch  = &Swatch{iconEms, func(s Sample) {
		outline := canvas.DashedPill{Size: s.Box.Size(), Radius: 0.28 * s.height(), Stroke: 0.09 * s.height(), Pitch: 0.3 * s.height()}
		s.Brush.Draw(outline, s.Box.Min, s.Inks.Muted)
	}}
	facingSwatch = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Dart, Size: 0.6, Angle: east}, s.Inks.Text) }}
	axisSwatch   = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.DoubleArrow, Size: 0.9, Angle: east}, s.Inks.Text) }}
)

func settledCardColor(p *theme.Palette) palettes.Color { return settledColors(p)[evenShade] }

func settledCardInk(inks *canvas.Inks) canvas.Ink { return inks.Of(settledCardColor(inks.Palette)) }

// cardColors are a settled card's, and those of the edges of the text on it.
func cardColors(p *theme.Palette) []palettes.Color {
	colors := []palettes.Color{settledCardColor(p)}
	for _, mix := range []float64{0.2, 0.4, 0.6, 0.8} {
		colors = append(colors, theme.Blend(mix, colors[0], p.Text))
	}
	return colors
}

// A cardChoice says which states have cards.
type cardChoice struct {
	explored bool // every state that has been reached, and not only the queue's and the answer's
	best     bool // those of the best paths, in the answer's colour
}

// on returns the tests of whether a tile's state is drawn as part of the answer, and whether it is drawn at all.
func (c cardChoice) on(f *Frame) (isBest, isShown func(tile int, slot replay.Slot) bool) {
	best := map[solver.Node]bool{}
	if c.best {
		for _, link := range f.Scene.Links() {
			if f.Field.Index(f.Scene.DAG.Point(link.To)) != replay.Outside {
				best[link.To] = true
			}
		}
	}
	isBest = func(tile int, slot replay.Slot) bool {
		// A slot holds the cheapest of its states, and the path may go through another.
		return slot.Known && f.Field.Tiles[tile].Is(replay.OnPath) && best[slot.Node]
	}
	isShown = func(tile int, slot replay.Slot) bool {
		switch {
		case !slot.Known || f.Stage() == replay.Puzzle:
			return false
		case c.explored:
			return true
		}
		return f.Field.Tiles[tile].Is(replay.OnPath) && (!c.best || best[slot.Node]) || !slot.Settled && f.Stage().Searching()
	}
	return isBest, isShown
}

// cards write figures on each state. A queued state's card is only an outline, so that its ground shows through.
func cards(words *caption.Captions, form cardForm, ground inker) Layer {
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) {
		p, groundInk := form.on(b, f), ground(b, f)
		settledInk := settledCardInk(b.Inks)
		plate := p.plate()
		dashes := canvas.DashedPill{Size: plate.Size, Radius: plate.Radius, Stroke: max(b.Px(1), f.Fraction(0.018)), Pitch: max(b.Px(5), f.Fraction(0.1))}
		rim := canvas.Pill{Size: plate.Size, Radius: plate.Radius, Stroke: b.Px(1)}
		return func(t *Tile) {
			for _, slot := range &f.Player.States.Slots[t.Index] {
				switch {
				case !p.isShown(t.Index, slot):
				case p.isBest(t.Index, slot):
					p.draw(slot, b.Inks.Answer)
				case slot.Settled:
					p.draw(slot, settledInk)
					if form.topped { // some level is as light as the card
						b.Draw(rim, p.box(slot.Node).Min, b.Inks.Legible(groundInk(t.State)))
					}
				default:
					p.draw(slot, groundInk(t.State))
					b.Draw(dashes, p.box(slot.Node).Min, b.Inks.Legible(groundInk(t.State)))
				}
			}
		}
	}
	return Layer{
		Name: form.figures.all[form.figures.main].name, Track: replay.TrackStates, Tiles: paint, LeastTile: form.leastTile,
		Legend: cardsLegend(words, form), Alt: cardsAlt(words, form), Colors: cardColors,
	}
}

func cardsLegend(words *caption.Captions, form cardForm) func(replay.Stage) []Entry {
	// A search that goes straight to its goal ends with every settled card in the answer's colour.
	scene := words.Scene
	oneCardATile := !form.stacked() && !scene.Names().Numbered()
	allBest := form.choice.best && scene.MostPaths == 1 && oneCardATile && scene.SettlesOnlyBest()
	return func(stage replay.Stage) (entries []Entry) {
		if stage == replay.Puzzle {
			return nil
		}
		if form.choice.explored && (!stage.Solved() || !allBest) {
			entries = append(entries, entry(settledCardSwatch, words.StepVerb()))
		}
		if scene.StepKind == solver.Settle && (stage.Searching() || form.choice.explored && scene.InView().Unsettled) {
			entries = append(entries, entry(queuedCardSwatch, "queued"))
		}
		if scene.HasFacings {
			entries = append(entries, entry(facingSwatch, "facing"))
		}
		if scene.HasAxes() {
			entries = append(entries, entry(axisSwatch, "axis of the way in"))
		}
		if scene.Names().Numbered() {
			entries = append(entries, entry(nil, "a card is the cheapest of its tile's states"))
		}
		return entries
	}
}

// cardTiles keeps callouts off the tiles that have cards by some step. A step of 0 is the last.
func cardTiles(scene *replay.Scene, lastStep int) Layer {
	tiles := func(yield func(image.Point) bool) {
		settled := make([]bool, scene.DAG.Len())
		for _, n := range scene.Order[:min(cmp.Or(lastStep, len(scene.Order)), len(scene.Order))] {
			settled[n] = true
		}
		for n := range solver.Node(len(settled)) {
			pred := scene.DAG.FirstPred(n)
			if (pred == solver.None || settled[pred]) && !yield(scene.DAG.Point(n)) {
				return
			}
		}
	}
	return Layer{Name: "card tiles", Protects: tiles}
}

// cardKey says what the figures on the cards are, and gives time to read them.
func cardKey(figures cardFigures, watched bool) Layer {
	var entries []Entry
	for _, figure := range figures.all {
		if figure.key != "" {
			entries = append(entries, entry(nil, figure.key))
		}
	}
	l := Layer{Name: "card key", Legend: during(begun, entries...)}
	if watched {
		l.Stage = replay.Search
		l.Lasts = readingTime
		l.Stride = 600 * time.Millisecond
	}
	return l
}

func cardsAlt(words *caption.Captions, form cardForm) func(*replay.Player) string {
	var figures []string
	for _, figure := range form.figures.all {
		if figure.alt != "" {
			figures = append(figures, figure.alt)
		}
	}
	subject := "Each tile shows "
	switch {
	case words.Scene.HasFacings:
		subject = "For each facing, a tile shows "
	case words.Scene.HasAxes():
		subject = "For each axis that it is entered along, a tile shows "
	case words.Scene.Names().Numbered():
		subject = "For the cheapest of its states, a tile shows "
	}
	return saying(begun, subject+caption.List(figures)+": on a filled card once "+words.StepVerb()+", and in a dashed one while queued.")
}

// currentCard fills the card of the state that is being settled.
func currentCard(words *caption.Captions, form cardForm) Layer {
	paint := func(b *canvas.Brush, f *Frame) func() {
		p, dag := form.on(b, f), f.Scene.DAG
		return func() {
			n, ok := f.Player.Current()
			if ok && f.InView(dag.Point(n)) {
				slot := replay.Slot{Node: n, Cost: dag.Cost(n), Step: int32(f.Player.Totals.Steps)}
				p.draw(slot, b.Inks.Current)
			}
		}
	}
	return Layer{Name: "current card", Overlay: paint, Legend: during(searching, entry(currentCardSwatch, "being "+words.StepVerb()))}
}

// boxes is a [stateBoxer] that gives each state's card.
func (form cardForm) boxes(b *canvas.Brush, f *Frame) func(solver.Node) image.Rectangle {
	return form.on(b, f).box
}

// covers returns the test of whether a tile's middle is taken by a card.
func (c cardChoice) covers(f *Frame) func(image.Point) bool {
	_, isShown := c.on(f)
	return func(at image.Point) bool {
		tile := f.Field.Index(at)
		for _, slot := range &f.Player.States.Slots[tile] {
			if isShown(tile, slot) {
				return true
			}
		}
		n, ok := f.Player.Current()
		return ok && f.Scene.DAG.Point(n) == at
	}
}
