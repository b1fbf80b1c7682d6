package layer

import (
	"image"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// featured labels the few searches of a survey whose paths are in the answer's colour.
func featured(words *caption.Captions) Layer {
	scene := words.Scene
	goals, paths := words.LabelOf(solver.Goals, "goals"), words.LabelOf(solver.Paths, "paths")
	merit := paths
	if scene.Solution.OnePath { // which has as many paths as goals, and must not speak of counting them
		merit = goals
	}
	name := "most " + merit
	if caption.Singular(merit) == merit {
		name = "high " + caption.Plural(merit)
	}
	notes := func(*replay.Player) (notes []Note) {
		for _, i := range scene.Featured {
			search := scene.DAG.Searches()[i]
			text := goals + " " + caption.Whole(scene.DAG.GoalTiles(search))
			if merit == paths {
				text += " · " + paths + " " + caption.Typeset(search.Paths.String())
			}
			notes = append(notes, Note{At: scene.DAG.Point(search.First), Text: text, From: replay.Answer})
		}
		return notes
	}
	tiles := func(yield func(image.Point) bool) {
		for _, i := range scene.Featured {
			for _, link := range scene.DAG.Links(scene.DAG.Searches()[i]) {
				if !yield(scene.DAG.Point(link.To)) {
					return
				}
			}
		}
	}
	return Layer{
		Name: "featured", Notes: notes, Protects: tiles, Legend: during(solved, entry(pathSwatch, name)),
		Stage: replay.Reveal, Lasts: milliseconds(1100),
	}
}
