package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
)

// A Note is a callout on a tile. With no text, it only rings the tile.
type Note struct {
	At   image.Point
	Text string
	// From is the stage at which it appears.
	From replay.Stage
	// Described means that its layer's own alt text says it.
	Described bool
	// HasArrow means that its layer points at the tile. A large arrow needs no leader, which would only cross it.
	HasArrow bool
}

// notes are the user's.
func notes(given []Note) Layer {
	return Layer{Name: "notes", Notes: func(*replay.Player) []Note { return given }}
}

// endWords name a route's ends in full.
func endWords(words *caption.Captions) Layer {
	var ends []Note
	for _, at := range words.Scene.Board.Starts {
		ends = append(ends, Note{At: at, Text: words.Terms.Start, Described: true})
	}
	for _, at := range words.Scene.Board.Goals {
		ends = append(ends, Note{At: at, Text: words.Terms.Goal, Described: true})
	}
	return Layer{Name: "end words", Notes: func(*replay.Player) []Note { return ends }}
}

// marks are the notes that a solver puts up and takes down as it goes.
func marks(scene *replay.Scene) Layer {
	showing := func(p *replay.Player) (notes []Note) {
		for _, i := range p.Marks.Indices() {
			mark := scene.Solution.Marks[i]
			notes = append(notes, Note{At: mark.At, Text: caption.Tidy(mark.Label), From: replay.Search})
		}
		return notes
	}
	return Layer{Name: "marks", Notes: showing}
}

// solverNote is the solver's own line about its result.
func solverNote(words *caption.Captions) Layer {
	return Layer{Name: "solver's note", Legend: during(solved, entry(nil, words.Note))}
}
