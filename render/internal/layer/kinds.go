package layer

import (
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
)

// kindForms sorts a board's kinds and glyphs by how they are drawn.
type kindForms struct {
	ground []groundKind
	// Quiet pieces lie under the paths, and shaped ones over them. The rest are characters, on their tiles or on pins.
	quiet, shaped, written, pinned []piece
	// letters are the tiles that are written, where there is room.
	letters string
	// visits are numbered on their pins.
	visits []visit
}

func (s *style) sortKinds() kindForms {
	scene := s.scene
	// A kind that is never on the board still takes its colour, so that the others keep theirs from board to board.
	isAbsent := func(chars string) bool { return scene.Census.Most(chars) == 0 }
	var forms kindForms
	forms.ground = slices.DeleteFunc(groundKinds(scene.Board), func(k groundKind) bool { return isAbsent(k.kind.Chars) })
	// A journey leaves the answer's colour free, unless it has glyphs to number.
	answerTaken := s.walksBack() || s.survey || s.result == journeyResult && scene.Board.Glyphs != ""
	pieces := slices.DeleteFunc(choosePieces(scene, !answerTaken), func(p piece) bool { return isAbsent(p.chars) })
	forms.letters = allChars(slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return !p.lettered }))
	forms.visits = s.visits(forms.letters)
	for _, p := range pieces {
		switch {
		case p.lettered && len(forms.visits) > 0:
			forms.pinned = append(forms.pinned, p)
		case !s.large && (p.rare || p.lettered && scene.Census.Most(forms.letters) <= mostGlyphPins(scene.Board)):
			forms.pinned = append(forms.pinned, p)
		case p.lettered && s.medium:
			forms.written = append(forms.written, p)
		case p.crowded:
			forms.quiet = append(forms.quiet, p)
		default:
			forms.shaped = append(forms.shaped, p)
		}
	}
	return forms
}

// visits returns a journey's stops on letters, if they are several, stay put and leave room for numbers.
func (s *style) visits(letters string) []visit {
	if s.result != journeyResult || s.scene.HasMovers || s.scene.Census.Most(letters) > mostVisits {
		return nil
	}
	if visits := findVisits(s.scene, letters); len(visits) > 1 {
		return visits
	}
	return nil
}

func drawnKinds(b *solver.Board) []solver.TileKind {
	return b.Kinds[:min(len(b.Kinds), solver.MaxKinds)]
}

// wallsAreKinds reports whether the solver has named every wall itself, so that they are drawn as its kinds.
func wallsAreKinds(b *solver.Board) bool {
	for _, wall := range b.Walls {
		if !slices.ContainsFunc(drawnKinds(b), func(k solver.TileKind) bool { return strings.ContainsRune(k.Chars, wall) }) {
			return false
		}
	}
	return b.Walls != ""
}
