package layer

import (
	"strconv"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

var (
	trailheadSwatch      = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Size: 0.75}, s.Inks.Start) }}
	summitSwatch         = &Swatch{iconEms, func(s Sample) { s.Icon(canvas.Icon{Symbol: canvas.Peak, Size: 0.8, DY: 0.06}, s.Inks.Goal) }}
	quietTrailheadSwatch = &Swatch{lineEms, func(s Sample) { s.pair(canvas.Disc, s.Inks.Faint, s.Inks.Start) }}
	quietSummitSwatch    = &Swatch{lineEms, func(s Sample) { s.pair(canvas.Peak, s.Inks.Flow[0][canvas.Shades-1], s.Inks.Goal) }}
)

// pair draws a symbol as most are drawn, and as the few that stand out.
func (s Sample) pair(symbol canvas.Symbol, quiet, loud canvas.Ink) {
	s.Icon(canvas.Icon{Symbol: symbol, Size: 0.44, DX: -0.52, DY: 0.04}, quiet)
	s.Icon(canvas.Icon{Symbol: symbol, Size: 0.76, DX: 0.32, DY: 0.04}, loud)
}

type surveyEndOptions struct {
	scored     bool // a start has room for its score
	keepDigits bool // no count will cover them, so they show their tiles' levels
}

// surveyEnds are where a survey's searches start, and where their paths end.
func surveyEnds(words *caption.Captions, opts surveyEndOptions) Layer {
	legend := func(stage replay.Stage) []Entry {
		start := entry(quietTrailheadSwatch, words.Terms.Start)
		goal := entry(quietSummitSwatch, words.Terms.Goal)
		if words.Scene.FeaturesAll() {
			start.Swatch = trailheadSwatch
			goal.Swatch = summitSwatch
		}
		if stage == replay.Puzzle || words.Scene.HidesResult {
			return []Entry{start}
		}
		if opts.scored && !words.Scene.FeaturesAll() {
			start.After += ", with its " + words.LabelOf(solver.Goals, "goals")
		}
		if opts.keepDigits {
			return []Entry{start, goal, entry(pathSwatch, words.PathName)}
		}
		return []Entry{start, goal}
	}
	paint := func(b *canvas.Brush, f *Frame) func(*Tile) { return paintSurveyEnds(b, f, opts.keepDigits) }
	return Layer{Name: "survey ends", Tiles: paint, Legend: legend}
}

func paintSurveyEnds(b *canvas.Brush, f *Frame, keepDigits bool) func(*Tile) {
	quiet, loud, quietStart := 0.4, 0.84, b.Inks.Faint
	if f.Detail == Large {
		quiet, loud, quietStart = 0.5, 0.6, b.Inks.Muted
	}
	return func(t *Tile) {
		if !t.State.Is(replay.Trailhead | replay.Summit) {
			return
		}
		size := quiet
		start := quietStart
		goal := b.Inks.Flow[0][canvas.Shades-1]
		if t.State.Is(replay.Featured) || f.Scene.FeaturesAll() {
			size, start, goal = loud, b.Inks.Start, b.Inks.Goal
		}
		icon := f.Icon(canvas.Disc, f.Fraction(size))
		ink := start
		if t.State.Is(replay.Summit) {
			icon = f.Icon(canvas.Peak, f.Fraction(size*0.95+0.08))
			ink = goal
		}
		if size < 0.5 {
			b.Draw(icon, t.Square.Min, ink)
		} else {
			b.Outlined(icon, t.Square.Min, ink)
		}
		if f.Detail == Large && (keepDigits || f.Stage() == replay.Puzzle) { // the symbol covers the tile's own digit
			b.Label(f.levelText(t), t.Square, max(b.Px(9), f.Fraction(size*0.7)), f.Fraction(size*0.86), b.Inks.Background)
		}
		if f.Detail == Large && t.State.Is(replay.Climbed) && !t.State.Is(replay.Summit) && !f.Scene.FeaturesAll() {
			score := strconv.Itoa(f.Field.Scores[t.Index])
			b.Label(score, t.Square, max(b.Px(9), f.Fraction(size*0.7)), f.Fraction(size*0.86), b.Inks.Background)
		}
	}
}
