package caption

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// A Figure is one of the large numbers in a header.
type Figure struct {
	Value, Label string
	Tone         canvas.Tone
	// Widest and WidestLabel keep its column wide enough that nothing shifts as it runs.
	Widest, WidestLabel string

	counts bool // whether the label is a plural, which a reader says after the number
}

func figureOf(a solver.Answer) Figure {
	f := Figure{Value: term(a.Value, ""), Label: term(a.Label, a.Key)}
	if !a.Text {
		f.Value = Typeset(a.Value)
	}
	f.Widest, f.WidestLabel = f.Value, f.Label
	f.counts = a.Measure != solver.Score && a.Measure != solver.Given && Singular(f.Label) != f.Label
	return f
}

// running puts a value so far in the place of the final one.
func (f Figure) running(value, final string) Figure {
	// A count may be longer in plain digits than it ends up as a power of ten.
	f.Value = value
	f.Widest = Typeset(strings.Repeat("8", min(len(final), plainDigits)))
	return f
}

// Figures returns what the header shows at a stage. The unsolved puzzle has nothing.
func (c *Captions) Figures(stage replay.Stage, t *replay.Totals) []Figure {
	var figures []Figure
	switch {
	case stage == replay.Puzzle:
		return nil
	case c.Scene.HidesResult:
		figures = c.workFigures(stage, t)
	case stage.Searching() && c.Scene.Story.HasResult():
		figures = c.searchFigures(t)
	default:
		figures = c.answerFigures(stage, t, c.shown)
	}
	if c.Compared {
		shorten(figures)
	}
	return finish(figures)
}

// AnswerFigures returns every answer, whatever the header has room for.
func (c *Captions) AnswerFigures() []Figure {
	if c.Scene.HidesResult {
		return finish(c.workFigures(replay.Answer, nil))
	}
	return finish(c.answerFigures(replay.Answer, nil, nil))
}

// workFigures say how far a search has come, and nothing of what it found.
// Where there is no goal, even the number of steps may be the answer.
func (c *Captions) workFigures(stage replay.Stage, t *replay.Totals) []Figure {
	if !c.Scene.HasSearch() || c.Scene.Solution.Outcome == solver.Flood {
		return nil
	}
	steps := c.stepsFigure(len(c.Scene.Order))
	if stage.Searching() {
		steps = c.stepsFigure(t.Steps)
	}
	steps.Tone = canvas.Muted // it must not pass for the answer
	return []Figure{steps}
}

func finish(figures []Figure) []Figure {
	for i, f := range figures {
		if f.counts && f.Value == "1" {
			figures[i].Label = Singular(f.Label)
		}
	}
	if len(figures) > 0 && figures[0].Tone == canvas.Plain {
		figures[0].Tone = canvas.Highlight
	}
	return figures
}

func (c *Captions) stepsFigure(steps int) Figure {
	label := "states " + c.StepVerb()
	return Figure{Value: Whole(steps), Label: label, Widest: Whole(len(c.Scene.Order)), WidestLabel: label, counts: true}
}

func (c *Captions) searchFigures(t *replay.Totals) (figures []Figure) {
	for _, a := range c.answers {
		if a.Measure == solver.Given && c.live[a.Key] {
			figures = append(figures, c.reported(a, t))
		}
	}
	if !c.Scene.HasSearch() {
		return append(figures, c.ticksFigure(t.Ticks)...)
	}
	if c.Scene.HasEdges && len(figures) < 2 { // a log with no edges may have no costs either
		label := c.Terms.Cost + " so far"
		cost := Figure{Label: label, WidestLabel: label}.running(Amount(t.Cost), decimal(math.Floor(c.Scene.PeakCost)))
		if c.Scene.Fractional {
			cost.Widest += ".888"
		}
		if c.Scene.PeakCost < 1 {
			cost.Widest = "0.000888" // small fractions keep three figures
		}
		figures = append(figures, cost)
	}
	return append(figures, c.stepsFigure(t.Steps))
}

// ticksFigure is the time that has passed on a board with no search, in the solver's own word for it.
func (c *Captions) ticksFigure(ticks int) []Figure {
	label := "changes"
	switch {
	case c.Scene.Ticks == 0:
		return nil
	case c.Scene.Solution.Ticks > 0:
		label = term(c.Scene.Solution.Caption.Terms.Cost, "ticks")
	}
	return []Figure{{Value: Whole(ticks), Label: label, Widest: Whole(c.Scene.Ticks), WidestLabel: label, counts: true}}
}

// reported is one of the solver's own answers, as it last gave it.
func (c *Captions) reported(a solver.Answer, t *replay.Totals) Figure {
	f := figureOf(a)
	f.Value = "…"
	f.Widest = cmp.Or(c.widest[a.Key], f.Widest)
	if t.Reports[a.Key].Key != "" {
		f.Value = figureOf(t.Reports[a.Key]).Value
	}
	return f
}

func (c *Captions) scanReports() {
	c.live = map[string]bool{}
	c.widest = map[string]string{}
	ticks := 0
	for _, cue := range c.Scene.Cues {
		if cue.Kind == solver.Tick {
			ticks++
		}
		if cue.Kind != solver.Report {
			continue
		}
		a := c.Scene.Solution.Reports[cue.Index]
		c.live[a.Key] = c.live[a.Key] || cue.Step < len(c.Scene.Order) || ticks < c.Scene.Ticks
		if value := figureOf(a).Value; len(value) >= len(c.widest[a.Key]) {
			c.widest[a.Key] = value
		}
	}
}

func (c *Captions) answerFigures(stage replay.Stage, t *replay.Totals, shown []int) (figures []Figure) {
	if c.Scene.Solution.Outcome == solver.NoPath {
		value := "No path"
		label := "from S to " + GoalLetter(c.Scene.Board)
		figures = append(figures, Figure{Value: value, Label: label, Tone: canvas.Alarm, Widest: value, WidestLabel: label})
	}
	for i, a := range c.answers {
		if shown == nil || slices.Contains(shown, i) {
			figures = append(figures, c.answerFigure(a, stage, t))
		}
	}
	if !c.Scene.HasSearch() {
		if len(figures) < solver.MaxAnswers && !c.Scene.HasPath() {
			figures = append(figures, c.ticksFigure(c.Scene.Ticks)...)
		}
		return figures
	}
	// The work done is what a comparison is about.
	if c.Compared && !slices.ContainsFunc(c.answers, func(a solver.Answer) bool { return a.Measure == solver.Settled }) {
		steps := len(c.Scene.Order)
		if stage.Searching() {
			steps = t.Steps
		}
		figures = append(figures, c.stepsFigure(steps))
	}
	return figures
}

func (c *Captions) answerFigure(a solver.Answer, stage replay.Stage, t *replay.Totals) Figure {
	f := figureOf(a)
	tracing := c.Scene.HasPath() && stage <= replay.Reveal && (a.Measure == solver.Tiles || a.Measure == solver.Paths)
	switch {
	case a.Measure == solver.Given && stage.Searching():
		return c.reported(a, t)
	case a.Measure == solver.Given || a.Measure == solver.Score && !stage.Searching():
		return f
	case stage.Searching() || tracing:
		return f.running(c.soFar(a.Measure, t), a.Value)
	case len(a.Value) <= plainDigits:
		return f.running(f.Value, a.Value)
	}
	return f
}

func (c *Captions) soFar(m solver.Measure, t *replay.Totals) string {
	switch {
	case m == solver.Tiles && t.Tiles > 0:
		return Whole(t.Tiles)
	case m == solver.Goals:
		return Whole(t.Goals)
	case m == solver.Searches || m == solver.Areas:
		return Whole(t.Searches)
	case m == solver.Settled:
		return Whole(t.Steps)
	case m == solver.Reached && c.Scene.Story == solver.Regions:
		return Whole(t.Reached)
	case m == solver.Paths && c.Scene.IsSurvey():
		return Typeset(t.Paths.String())
	}
	return "…"
}

// StepLabel names one still of a strip.
func StepLabel(m replay.Moment) string {
	switch m.Stage {
	case replay.Puzzle:
		return "The puzzle"
	case replay.Answer:
		return "The answer"
	}
	return "Step " + Whole(m.Clock)
}
