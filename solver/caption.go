package solver

// A Caption is the words around a picture. Any of them may be left empty.
type Caption struct {
	Title     string   `json:"title,omitempty"`
	Algorithm string   `json:"algorithm,omitempty"`
	Rules     string   `json:"rules,omitempty"` // such as "a turn costs 1,000"; join separate facts with " · "
	Note      string   `json:"note,omitempty"`  // shown with the answer, in the legend
	Terms     Terms    `json:"terms"`
	Figures   []Figure `json:"answers,omitempty"`
}

// Terms are a puzzle's own names for what the legend explains, in the singular.
type Terms struct {
	Cost  string `json:"cost,omitempty"`
	Level string `json:"level,omitempty"`
	Path  string `json:"path,omitempty"`
	Start string `json:"start,omitempty"`
	Goal  string `json:"goal,omitempty"`
	Turn  string `json:"turn"` // changes of facing are marked only if they have a name
}

// A Figure names a measure: Key for programs and Label for readers.
type Figure struct {
	Key     string  `json:"key"`
	Label   string  `json:"label"`
	Measure Measure `json:"measure"`
}

// A Measure is something that can be read off a [Solution].
type Measure string

// The measures.
const (
	Score     Measure = "score"    // the lowest cost of a goal
	Tiles     Measure = "tiles"    // tiles on at least one best path
	Paths     Measure = "paths"    // best paths, summed over the searches
	PathSteps Measure = "steps"    // steps along one best path
	Goals     Measure = "goals"    // tiles where best paths end, summed over the searches
	Searches  Measure = "searches" // searches run
	Settled   Measure = "settled"  // states settled
	Reached   Measure = "reached"  // tiles that any search reached
	Areas     Measure = "regions"  // searches that reached any tile
	Given     Measure = "given"    // the latest of the solver's own answers with the figure's key
)

var (
	reachedFigure = Figure{"reached", "tiles reached", Reached}

	routeFigures  = []Figure{{"score", "lowest cost", Score}, {"tiles", "best tiles", Tiles}, {"paths", "best paths", Paths}}
	surveyFigures = []Figure{{"goals", "goals reached", Goals}, {"paths", "best paths", Paths}, {"searches", "searches", Searches}}
	floodFigures  = []Figure{reachedFigure, {"settled", "states settled", Settled}}
	noPathFigures = []Figure{reachedFigure}
	regionFigures = []Figure{{"regions", "regions", Areas}, reachedFigure}
)

// onePathLabels replace those that would claim that no other path ties.
var onePathLabels = map[string]string{
	"best tiles": "path tiles",
	"best paths": "paths found",
}

// unprovenLabels replace those that would promise too much.
var unprovenLabels = map[string]string{
	"lowest cost":      "cost found",
	"lowest score":     "score found",
	"length":           "length found",
	"length in pixels": "pixels on this path",
	"best tiles":       "path tiles",
	"best paths":       "paths found",
}
