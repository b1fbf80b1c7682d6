package caption

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// JoinAlt makes alt text of sentences, some of which may be empty.
func JoinAlt(sentences []string) string {
	const longest = 1500 // Mastodon's limit
	return ellipsize(spoken(strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")), longest)
}

// Introduce names the grid. A subtitle replaces all the facts but its size, since an exercise may ask for them.
func (c *Captions) Introduce(title string, subtitle *string) string {
	facts := c.Facts
	switch {
	case subtitle == nil:
	case *subtitle == "":
		facts = facts[:1]
	default:
		facts = []string{facts[0], *subtitle}
	}
	text := fmt.Sprintf("%s, a grid (%s).", title, strings.Join(facts, "; "))
	if v := c.Scene.View; v != c.Scene.Board.Bounds() {
		text += fmt.Sprintf(" It is shown from %s to %s.", Position(v.Min), Position(v.Max.Sub(image.Pt(1, 1))))
	}
	return text
}

// Describe says what the board shows at a stage, with its numbers.
func (c *Captions) Describe(stage replay.Stage, t *replay.Totals, showsExplored bool) string {
	figures := c.Figures(stage, t)
	if stage == replay.Answer {
		figures = c.AnswerFigures()
	}
	var numbers []string
	for _, f := range figures {
		switch {
		case f.Tone == canvas.Alarm:
		case f.counts:
			numbers = append(numbers, f.Value+" "+f.Label)
		default:
			numbers = append(numbers, f.Label+" "+f.Value)
		}
	}
	if len(numbers) == 0 {
		return c.Action(stage, showsExplored) + "."
	}
	return c.Action(stage, showsExplored) + ": " + strings.Join(slices.Compact(numbers), "; ") + "."
}

// Action says what the board shows at a stage, with no numbers and no full stop.
func (c *Captions) Action(stage replay.Stage, showsExplored bool) string {
	ends, inView := c.Ends(), c.InView()
	coloured := func(text string) string {
		if !showsExplored {
			return ""
		}
		return text
	}
	switch {
	case !c.Scene.HasSearch() && c.Scene.Solution.Outcome == solver.Flood:
		return boardAction(stage)
	case stage == replay.Puzzle:
		return "It is not yet solved" + only("; the start is at ", c.Scene.Board.Starts) + only("; the "+c.Terms.Goal+" is at ", c.Scene.Board.Goals)
	case stage.Searching():
		return "The search" + ends + " is under way"
	case c.Scene.HidesResult:
		return "The search" + ends + " is over, and its result is not shown"
	case c.Scene.Story == solver.Regions:
		return "It is divided into regions" + coloured(", each in a colour of its own")
	case c.Scene.IsSurvey() && c.Scene.MostPaths == 0:
		return "There is no " + c.Terms.Path
	case c.Scene.IsSurvey() && c.Scene.Solution.OnePath:
		return fmt.Sprintf("One %s is drawn from each %s to each %s that it reaches%s", c.Terms.Path, c.Terms.Start, c.Terms.Goal, inView)
	case c.Scene.IsSurvey():
		return fmt.Sprintf("Every %s from %s to %s is drawn%s", c.Terms.Path, c.Terms.Start, c.Terms.Goal, inView)
	case c.Scene.Solution.Outcome == solver.NoPath:
		return "There is no path" + ends + coloured(", and the region reached is coloured")
	case !c.Scene.HasPath():
		return "The search floods out" + only(" from ", c.Scene.Board.Starts) + coloured(", coloured by "+c.Terms.Cost)
	case c.Scene.Solution.Unproven:
		return "The " + c.Terms.Path + ends + " is highlighted" + inView
	case c.Scene.Solution.OnePath:
		return "One " + c.Terms.Path + ends + " is highlighted" + inView
	}
	return "Every " + c.Terms.Path + ends + " is highlighted" + inView
}

// boardAction describes a board that has no search.
func boardAction(stage replay.Stage) string {
	switch {
	case stage == replay.Puzzle:
		return "It is shown as it begins"
	case stage.Searching():
		return "It is changing"
	}
	return "It is shown as it ends"
}

// Ends says where the route goes, as in " from 1,13 to 13,1". It leaves out an end of which there are several.
func (c *Captions) Ends() string {
	return only(" from ", c.Scene.Board.Starts) + only(" to ", c.Scene.Board.Goals)
}

// InView qualifies a statement about what is drawn, if the board is cropped.
func (c *Captions) InView() string {
	if c.Scene.View != c.Scene.Board.Bounds() && c.Scene.Story != solver.Tally {
		return " where it is in view"
	}
	return ""
}

func only(preposition string, points []image.Point) string {
	if len(points) != 1 {
		return ""
	}
	return preposition + Position(points[0])
}
