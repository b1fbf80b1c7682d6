package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

// A terrainForm is how a board's levels are coloured.
type terrainForm uint8

const (
	noTerrain     terrainForm = iota
	plainTerrain              // under lines
	tintedTerrain             // in the search's colours, since lines would hide the levels
	softTerrain               // full at first, and then softer under trails
	fadingTerrain             // full at first, and then almost gone under trails that give the height themselves
)

var (
	terrainSwatch  = &Swatch{barEms, func(s Sample) { s.bar(s.Inks.Terrain[:]) }}
	tintSwatch     = &Swatch{barEms, func(s Sample) { s.bar(s.Inks.Tint[canvas.Levels*2/3][:]) }}
	exploredSwatch = &Swatch{iconEms, func(s Sample) { s.pill(1, 0.12, 0, s.Inks.DimTint[canvas.Levels/3]) }}
	// dimTintSwatch is one scale of levels, in both their colours: unexplored over explored.
	dimTintSwatch = &Swatch{barEms, func(s Sample) {
		top, bottom := s, s
		top.Box.Max.Y = s.Box.Min.Y + s.Box.Dy()/2
		bottom.Box.Min.Y = top.Box.Max.Y
		top.fillWith(s.Inks.Terrain[:])
		bottom.fillWith(s.Inks.DimTint[:])
	}}
)

type groundOptions struct {
	terrain    terrainForm
	ink        inker
	slabs      bool // its tiles stand apart
	underLines bool // the layers above draw lines, which the replay must track
}

// ground is the floor, terrain and water.
func ground(words *caption.Captions, opts groundOptions) Layer {
	l := Layer{Name: "ground", Flat: opts.ink, Ramps: canvas.TerrainRamp | canvas.FlowRamp}
	l.Tiles = func(b *canvas.Brush, f *Frame) func(*Tile) { return paintGround(b, f, opts.ink(b, f), opts.slabs) }
	if opts.underLines {
		l.Track = replay.TrackShapes
	}
	switch opts.terrain {
	case noTerrain:
		l.Ramps = canvas.FlowRamp
	case tintedTerrain:
		l.Ramps = canvas.TerrainRamp | canvas.TintRamps
	case plainTerrain:
		l.Legend = during(always, levelRange(words, terrainSwatch))
	case fadingTerrain, softTerrain:
		l.Legend = during(unsolved, levelRange(words, terrainSwatch))
	}
	return l
}

func paintGround(b *canvas.Brush, f *Frame, inkOf func(*replay.Tile) canvas.Ink, slabs bool) func(*Tile) {
	if !slabs {
		return func(t *Tile) { b.Canvas.Fill(t.Square, inkOf(t.State)) }
	}
	fill := slabFiller(b, f)
	return func(t *Tile) { fill(t, inkOf(t.State)) }
}

// groundInk colours the ground. With a bright edge, tinted tiles that were just settled take the flow's ink.
func groundInk(form terrainForm, search searchOptions) inker {
	return func(b *canvas.Brush, f *Frame) func(*replay.Tile) canvas.Ink {
		plain, full := charInks(b.Inks, f, form)
		switch form {
		case fadingTerrain, softTerrain:
			return func(t *replay.Tile) canvas.Ink {
				if f.Stage() == replay.Puzzle {
					return full[t.Char]
				}
				return plain[t.Char]
			}
		case tintedTerrain:
			edgeInk := flowInk(search.brightEdge)(b, f)
			return func(t *replay.Tile) canvas.Ink {
				switch {
				case t.Age == replay.Unseen:
					return plain[t.Char]
				case f.Dim > 1:
					return b.Inks.DimTint[f.chars[t.Char].level]
				case t.Age > replay.Old && search.brightEdge:
					return edgeInk(t)
				}
				return b.Inks.Tint[f.chars[t.Char].level][t.Shade]
			}
		}
		return func(t *replay.Tile) canvas.Ink { return plain[t.Char] }
	}
}

// charInks returns each character's ink as a form shows it, and at full strength. Walls are left to their own layer.
func charInks(inks *canvas.Inks, f *Frame, form terrainForm) (plain, full [256]canvas.Ink) {
	for i, c := range f.chars {
		full[i] = inks.Terrain[c.level]
		switch {
		case c.water:
			plain[i], full[i] = inks.Water, inks.Water
		case form == noTerrain || c.wall:
			plain[i], full[i] = inks.Background, inks.Background
		case form == fadingTerrain:
			plain[i] = inks.Terrain[c.level/5]
		case form == softTerrain:
			plain[i] = inks.Terrain[(2*c.level+1)/3]
		default:
			plain[i] = full[i]
		}
	}
	return plain, full
}

// tints explains terrain that the search colours: by cost at first and, if it stays behind the answer, in one hue.
func tints(words *caption.Captions, search searchOptions) Layer {
	legend := func(stage replay.Stage) []Entry {
		if stage.Solved() && words.Scene.HasPath() && search.stays {
			return []Entry{levelRange(words, dimTintSwatch), entry(exploredSwatch, words.TileVerb)}
		}
		return append([]Entry{levelRange(words, terrainSwatch)}, costRange(words, stage, tintSwatch, search)...)
	}
	return Layer{Name: "tints", Legend: legend}
}

func levelRange(words *caption.Captions, s *Swatch) Entry {
	low, high := words.LevelRange()
	return Entry{low, s, high}
}
