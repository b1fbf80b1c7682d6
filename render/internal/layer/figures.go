package layer

import (
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A cardFigure is a number that is written on every state's card.
type cardFigure struct {
	name string
	// text gives a state's number, or "" if it has none yet. widest is as wide as any in view.
	text   func(replay.Slot) string
	widest func() string
	// key explains it in the legend, and alt in the alt text.
	key, alt string
}

// hiddenCost stands for the goal's cost in an exercise.
const hiddenCost = "?"

// brief spells an amount that includes a state's cost.
func brief(words *caption.Captions, slot replay.Slot, amount float64) string {
	if words.Scene.HidesCost(slot.Node) {
		return hiddenCost
	}
	return words.Brief(amount)
}

// cardFigures are those of a card, in order. The main one is large.
type cardFigures struct {
	all  []cardFigure
	main int
}

// chooseFigures picks the figures that were asked for. Where there are no estimates, costs stand in for them.
func chooseFigures(spec *Spec) (chosen cardFigures) {
	words := spec.Captions
	switch {
	case spec.Shows(Estimates) && words.Scene.HasEstimates():
		chosen.all = estimateFigures(words)
	case spec.Shows(Estimates):
		cost := costFigure(words)
		cost.name = Estimates
		cost.key += ", with no estimate"
		chosen.all = []cardFigure{cost}
	case spec.Shows(Costs):
		chosen.all = []cardFigure{costFigure(words)}
	case spec.Shows(Order):
		return cardFigures{all: []cardFigure{orderFigure(words, "")}}
	default:
		return cardFigures{all: []cardFigure{costFigure(words)}}
	}
	if spec.Shows(Order) {
		chosen.all = append([]cardFigure{orderFigure(words, "#")}, chosen.all...)
		chosen.main = 1
	}
	return chosen
}

func costFigure(words *caption.Captions) cardFigure {
	scene := words.Scene
	return cardFigure{
		name: Costs, key: "number: " + words.Terms.Cost + " so far", alt: "its " + words.Terms.Cost + " so far",
		text:   func(slot replay.Slot) string { return brief(words, slot, scene.Scale.Float(slot.Cost)) },
		widest: func() string { return widestOf(words, scene.InView().Cost, scene.Fractional) },
	}
}

// orderFigure is the step that settled a state. Beside other figures, it needs a prefix.
func orderFigure(words *caption.Captions, prefix string) cardFigure {
	text := func(slot replay.Slot) string {
		if slot.Step == 0 {
			return ""
		}
		return prefix + caption.Whole(int(slot.Step))
	}
	key := "number: order " + words.StepVerb()
	if prefix != "" {
		key = prefix + ": order " + words.StepVerb()
	}
	return cardFigure{
		name: Order, text: text, key: key, alt: "the step at which it was " + words.StepVerb(),
		widest: func() string { return prefix + caption.Whole(len(words.Scene.Order)) },
	}
}

// estimateFigures are what the queue goes by, and its parts: f over g + h or, for greedy search, h over g.
func estimateFigures(words *caption.Captions) []cardFigure {
	scene, cost := words.Scene, costFigure(words)
	estimateOf := func(slot replay.Slot) float64 {
		estimate, _ := scene.Solution.Estimate(slot.Node)
		return scene.Scale.Float(estimate)
	}
	estimate := cardFigure{
		name: Estimates, key: "estimate h, over " + words.Terms.Cost + " so far g", alt: "its estimate h over its " + words.Terms.Cost + " so far g",
		text:   func(slot replay.Slot) string { return words.Brief(estimateOf(slot)) },
		widest: func() string { return widestOf(words, scene.InView().Estimate, scene.InView().Fractional) },
	}
	if scene.Solution.Order() == solver.Greedy {
		return []cardFigure{estimate, {
			text:   func(slot replay.Slot) string { return "g " + cost.text(slot) },
			widest: func() string { return "g " + cost.widest() },
		}}
	}
	sum := cardFigure{
		name: Estimates, key: "f = " + words.Terms.Cost + " so far g + estimate h",
		alt: "f, over its " + words.Terms.Cost + " so far g plus its estimate h",
		text: func(slot replay.Slot) string {
			return brief(words, slot, scene.Scale.Float(slot.Cost)+estimateOf(slot))
		},
		widest: func() string {
			return widestOf(words, scene.InView().Sum, scene.Fractional || scene.InView().Fractional)
		},
	}
	if scene.Fractional {
		sum.key += ", each rounded"
	}
	parts := cardFigure{
		text:   func(slot replay.Slot) string { return cost.text(slot) + " + " + estimate.text(slot) },
		widest: func() string { return cost.widest() + " + " + estimate.widest() },
	}
	return []cardFigure{sum, parts}
}

// widestOf is as wide as any amount up to a limit.
func widestOf(words *caption.Captions, limit float64, fractional bool) string {
	switch {
	case !fractional:
		return words.Brief(limit)
	case words.Scene.PeakCost < 1:
		return "0.0888"
	}
	whole, _, _ := strings.Cut(words.Brief(limit), ".")
	return whole + strings.TrimPrefix(words.Brief(0.888), "0")
}
