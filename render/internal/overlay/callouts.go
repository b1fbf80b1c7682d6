package overlay

import (
	"image"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/board"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/shape"
)

// A callout is a note in its place, with a leader to its tile.
type callout struct {
	board.Note
	lines    []string
	box      image.Rectangle
	from, to image.Point
}

// How many notes get their text, and how many at least a ring.
const (
	mostLabels = 24
	mostRings  = 2000
)

// Notes returns those that show at a moment. The ones that stay longest come first, so that later ones never move them.
func Notes(spec *board.Spec, p *replay.Player) []board.Note {
	notes, m := slices.Clone(spec.Notes), p.Moment
	if r := spec.Solution.Rival; r != nil && r.Through != nil {
		notes = append(notes, board.Note{At: *r.Through})
	}
	for _, i := range p.Marks.Indices() {
		notes = append(notes, board.Note{At: spec.Solution.Marks[i].At, Text: caption.Tidy(spec.Solution.Marks[i].Label)})
	}
	if d := spec.Difference; d != nil && d.At != nil && m.Stage.Solved() {
		notes = append(notes, board.Note{At: *d.At, Text: caption.DifferenceLabel(d)})
	}
	if m.Stage == replay.Answer {
		for _, search := range spec.Featured {
			notes = append(notes, board.Note{At: spec.DAG.Point(spec.DAG.Searches()[search].First), Text: spec.FeaturedLabel(search)})
		}
	}
	notes = slices.DeleteFunc(notes, func(n board.Note) bool { return !n.At.In(spec.View) })
	return notes[:min(len(notes), mostRings)]
}

// Callouts ring tiles and label them, clear of each other and of the answer.
func Callouts(s *Compositor) Overlay {
	style := raster.Style{Size: min(s.Em, max(s.Rect.Dx()/36, 14*s.Density)), Bold: true}
	size, stroke := max(s.Part(0.96), s.Px(15)), max(s.Px(1.6), float64(s.Em)/10)
	if s.ShowsCosts { // clear of the costs, and of a tie in the corner
		size = s.Part(1.3)
	}
	var placed []callout
	return func() {
		notes := Notes(s.Spec, s.Player)
		kept := 0
		for kept < min(len(notes), len(placed)) && notes[kept] == placed[kept].Note {
			kept++
		}
		for placed = placed[:kept]; len(placed) < len(notes); {
			placed = append(placed, s.place(notes[len(placed)], placed, style, size))
		}
		for _, c := range placed {
			if c.lines != nil {
				s.Draw(shape.Line{To: c.to.Sub(c.from), Width: stroke + 2*s.Px(1)}, c.from, s.Inks.Background)
				s.Draw(shape.Line{To: c.to.Sub(c.from), Width: stroke}, c.from, s.Inks.Text)
			}
			s.ring(s.Centre(c.At), size, stroke, s.Inks.Text)
		}
		for _, c := range placed {
			s.tag(style, c.lines, c.box)
		}
	}
}

// place tries boxes all round a tile, further and further off, and takes the one that hides least.
func (s *Compositor) place(note board.Note, earlier []callout, style raster.Style, ring float64) callout {
	const bearings, distances, mostLines, widest = 16, 9, 4, 18
	best := callout{Note: note}
	if note.Text == "" || len(earlier) >= mostLabels {
		return best
	}
	centre := s.Centre(note.At)
	claims := []image.Rectangle{square(centre, int(ring))}
	for _, other := range s.Notes {
		claims = append(claims, square(s.Centre(other.At), int(ring)))
	}
	for _, c := range earlier {
		claims = append(claims, c.box.Inset(-style.Size/4), square(s.Centre(c.At), int(ring)))
		claims = append(claims, samples(c.from, c.to, style.Size/2)...)
	}
	lines := s.Type.Wrap(style, note.Text, min(widest*style.Size, s.Room.Dx()-2*style.Size), mostLines)
	size, least := s.tagSize(style, lines), math.MaxInt
	for i := range bearings * distances {
		// The box's nearest side or corner is a gap beyond the ring.
		sin, cos := math.Sincos(2 * math.Pi * float64(i%bearings) / bearings)
		gap := ring/2 + float64(style.Size)*(0.6+1.1*float64(i/bearings))
		along := func(part float64, side int) int { return int(part*gap + max(-1, min(part*1.5, 1))*float64(side)/2) }
		middle := centre.Add(image.Pt(along(sin, size.X), -along(cos, size.Y)))
		c := callout{Note: note, lines: lines, box: within(image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2))), s.Room.Inset(s.Em/3))}
		inner := c.box.Inset(style.Size / 4)
		c.to = image.Pt(max(inner.Min.X, min(centre.X, inner.Max.X)), max(inner.Min.Y, min(centre.Y, inner.Max.Y)))
		way := c.to.Sub(centre)
		length := max(math.Hypot(float64(way.X), float64(way.Y)), 1)
		c.from = centre.Add(image.Pt(int(float64(way.X)*ring/2/length), int(float64(way.Y)*ring/2/length)))
		cost := s.hides(c.box, claims...) + int(length)*3/s.Density + 40*min(i%(bearings/4), 1)
		for _, dot := range samples(c.from, c.to, style.Size/2) {
			// A leader may cross a claim, at a price.
			if !dot.Overlaps(claims[0].Inset(-style.Size / 4)) {
				cost += min(2*s.hides(dot, claims...), 1<<13)
			}
		}
		if cost < least {
			best, least = c, cost
		}
	}
	return best
}

// samples are small boxes along a line.
func samples(from, to image.Point, pitch int) (boxes []image.Rectangle) {
	way := to.Sub(from)
	n := max(way.X, -way.X, way.Y, -way.Y) / pitch
	for i := 1; i <= n; i++ {
		boxes = append(boxes, square(from.Add(way.Mul(i).Div(n)), 2))
	}
	return boxes
}

// within moves a box as little as it takes to be inside another.
func within(box, room image.Rectangle) image.Rectangle {
	return box.Add(image.Pt(
		max(room.Min.X-box.Min.X, min(room.Max.X-box.Max.X, 0)),
		max(room.Min.Y-box.Min.Y, min(room.Max.Y-box.Max.Y, 0))))
}

func (s *Compositor) tagSize(style raster.Style, lines []string) (size image.Point) {
	for _, line := range lines {
		size.X = max(size.X, s.Type.Width(style, line))
	}
	return image.Pt(size.X+style.Size, len(lines)*style.Size*5/4+style.Size*2/5)
}

// tag writes lines on a plate of the text's colour.
func (s *Compositor) tag(style raster.Style, lines []string, box image.Rectangle) {
	if len(lines) == 0 {
		return
	}
	radius, border := float64(style.Size)*0.36, box.Inset(-s.Density)
	s.Draw(shape.Pill{Size: border.Size(), Radius: radius + s.Px(1)}, border.Min, s.Inks.Background)
	s.Draw(shape.Pill{Size: box.Size(), Radius: radius}, box.Min, s.Inks.Text)
	pitch := style.Size * 5 / 4
	for i, line := range lines {
		top := box.Min.Y + (box.Dy()-len(lines)*pitch)/2 + i*pitch
		s.Type.Centre(s.Canvas, style, line, image.Rect(box.Min.X, top, box.Max.X, top+pitch), s.Inks.Background)
	}
}
