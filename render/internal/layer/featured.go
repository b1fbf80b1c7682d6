package layer

import (
	"image"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// featured labels the few searches of a survey whose paths are in the answer's colour.
// Among digits, which a label would cover, it only rings them, and gives their figures in the legend.
func featured(words *caption.Captions, digits digitPlace) Layer {
	scene := words.Scene
	goals := words.LabelOf(solver.Goals, "goals")
	paths := words.LabelOf(solver.Paths, "paths")
	merit := paths
	if scene.Solution.OnePath { // which has as many paths as goals, and must not speak of counting them
		merit = goals
	}
	name := "most " + merit
	if caption.Singular(merit) == merit {
		name = "high " + caption.Plural(merit)
	}
	var notes []Note
	var said []string
	key := []Entry{entry(pathSwatch, name)}
	for _, i := range scene.Featured {
		search := scene.DAG.Searches()[i]
		note := Note{At: scene.DAG.Point(search.First), Text: goals + " " + caption.Whole(scene.DAG.GoalTiles(search)), From: replay.Answer}
		if merit == paths {
			note.Text += " · " + paths + " " + caption.Typeset(search.Paths.String())
		}
		if digits != noDigits {
			text := caption.Position(note.At) + ": " + note.Text
			key = append(key, entry(ringSwatch, text))
			said = append(said, "Circled is "+text+".")
			note.Text, note.Described = "", true
		}
		notes = append(notes, note)
	}
	alt := func(p *replay.Player) string {
		if p.Moment.Stage != replay.Answer {
			return ""
		}
		return strings.Join(said, " ")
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
		Name: "featured", Notes: func(*replay.Player) []Note { return notes }, Protects: tiles, Legend: during(solved, key...), Alt: alt,
		Stage: replay.Reveal, Lasts: milliseconds(1100),
	}
}
