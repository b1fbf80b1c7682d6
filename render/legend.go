package render

import (
	"image"
	"slices"

	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/solver"
)

// A legend explains, stage by stage, what is on the board.
type legend struct {
	box      image.Rectangle
	labels   [stageCount][]label
	swatches [stageCount][]placedSwatch
}

// An entry is a swatch with words on either side.
type entry struct {
	before string
	swatch swatch
	after  string
}

type placedSwatch struct {
	swatch
	box image.Rectangle
}

func newLegend(setter *raster.Typesetter, u unit, s *scene, d detail, corner image.Point, width int) legend {
	style := u.style(13, false)
	rowHeight, pad, gap := u.px(16), u.px(7), u.px(20)
	out := legend{box: image.Rectangle{corner, corner.Add(image.Pt(width, rowHeight))}}
	for at := range stageCount {
		pen := corner
		write := func(text string) {
			out.labels[at] = append(out.labels[at], label{text, style, mutedTone, pen.Add(image.Pt(0, (rowHeight+style.CapHeight())/2))})
			pen.X += setter.Width(style, text)
		}
		for _, e := range s.legendEntries(at, d) {
			swatchWidth := u.px(e.swatch.width())
			pads := pad * (min(len(e.before), 1) + min(swatchWidth, 1))
			if e.before != "" {
				e.before = wrap(setter, style, e.before, (width-swatchWidth-pads)/2, 1)[0]
			}
			used := setter.Width(style, e.before) + swatchWidth + pads
			e.after = wrap(setter, style, e.after, width-used, 1)[0]
			if pen.X+used+setter.Width(style, e.after) > corner.X+width {
				pen = image.Pt(corner.X, pen.Y+rowHeight+pad)
			}
			if e.before != "" {
				write(e.before)
				pen.X += pad
			}
			if swatchWidth > 0 {
				out.swatches[at] = append(out.swatches[at], placedSwatch{e.swatch, image.Rectangle{pen, pen.Add(image.Pt(swatchWidth, rowHeight))}})
				pen.X += swatchWidth + pad
			}
			write(e.after)
			pen.X += gap
		}
		out.box.Max.Y = max(out.box.Max.Y, pen.Y+rowHeight)
	}
	return out
}

func (s *scene) legendEntries(at stage, d detail) []entry {
	var entries []entry
	if !s.isSurvey() && at != stagePuzzle && s.highCost > s.lowCost {
		ramp := rampSwatch
		if at >= stageWalkBack && s.walksBack() {
			ramp = dimSwatch
		}
		entries = append(entries, entry{s.words.Cost + " " + typeset(decimal(s.lowCost)), ramp, typeset(decimal(s.highCost))})
	}
	if levels := s.Board.Levels; levels != "" {
		terrain := terrainSwatch
		if !s.isSurvey() && at >= stageWalkBack {
			terrain = tintSwatch
		}
		entries = append(entries, entry{tidy(s.words.Level + " " + levels[:1]), terrain, term(levels[len(levels)-1:], "top")})
	}
	if s.hasWater {
		entries = append(entries, entry{"", waterSwatch, "water"})
	}
	switch {
	case s.isSurvey():
		return append(entries, s.surveyEntries(at, d)...)
	case at == stagePuzzle:
		return append(entries, s.puzzleEntries(d)...)
	case at == stageSearch:
		return append(entries, s.searchEntries(d)...)
	case s.walksBack():
		return append(entries, s.answerEntries(d)...)
	}
	return entries
}

func (s *scene) puzzleEntries(d detail) (entries []entry) {
	if len(s.Board.Starts) > 0 {
		start := s.words.Start
		if d == marked && s.hasFacings {
			start += ", pointing the way it faces"
		}
		entries = append(entries, entry{"", startSwatch, start})
	}
	if len(s.Board.Goals) > 0 {
		entries = append(entries, entry{"", goalSwatch, s.words.Goal})
	}
	return entries
}

func (s *scene) searchEntries(d detail) []entry {
	entries := []entry{{"", frontierSwatch, "frontier"}}
	switch {
	case d != marked || !s.hasEdges:
	case s.hasFacings:
		entries = append(entries, entry{"", queuedFacingSwatch, "facing queued"}, entry{"", settledFacingSwatch, "facing settled"})
	default:
		entries = append(entries, entry{"", queuedSwatch, "queued"})
	}
	return entries
}

func (s *scene) answerEntries(d detail) []entry {
	path := entry{"", pathSwatch, s.words.Path}
	if s.mostPaths > 1 && d != flat {
		path = entry{"", taperSwatch, "share of " + s.words.Path + "s"}
	}
	entries := []entry{path}
	if d == marked && !s.compared {
		entries = append(entries, entry{"", stepSwatch, "step"})
	}
	if d == marked && s.hasFacings && s.words.Turn != "" {
		entries = append(entries, entry{"", turnSwatch, s.words.Turn})
	}
	return s.withNote(entries)
}

func (s *scene) surveyEntries(at stage, d detail) []entry {
	rising := entry{"", pathSwatch, s.words.Path}
	if s.hasLevels() {
		rising = entry{"", trailSwatch, s.words.Path + ", rising"}
	}
	if d == flat {
		return []entry{rising}
	}
	if at == stagePuzzle {
		return []entry{{"", waitingSwatch, s.words.Start}}
	}
	start, path := s.words.Start, entry{"", taperSwatch, "more " + s.words.Path + "s"}
	if d == marked && s.Story == solver.Tally {
		path = entry{"", countSwatch, s.words.Path + "s that arrive"}
	} else if d == marked {
		start += ", with " + s.words.Goal + "s reached"
	}
	entries := []entry{{"", discSwatch, start}, {"", peakSwatch, s.words.Goal}, path}
	if d == lined {
		entries = slices.Insert(entries, 2, rising)
	}
	if at == stageSearch {
		return append(entries, entry{"", climbSwatch, "searching"})
	}
	return s.withNote(entries)
}

func (s *scene) withNote(entries []entry) []entry {
	if s.words.note == "" || s.compared {
		return entries
	}
	return append(entries, entry{after: s.words.note})
}

func (st *studio) paintLegend(l *legend, s *scene, at stage) {
	st.canvas.Fill(l.box.Inset(-2), st.inks.background)
	st.write(l.labels[at]...)
	for _, placed := range l.swatches[at] {
		st.paintSwatch(placed.swatch, placed.box, s)
	}
}
