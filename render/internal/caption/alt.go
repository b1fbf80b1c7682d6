package caption

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// JoinAlt makes alt text of sentences, some of which may be empty.
func JoinAlt(sentences []string) string {
	const longest = 1500 // Mastodon's limit
	return ellipsize(spoken(strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")), longest)
}

// Introduce names the grid.
func (c *Captions) Introduce(title string) string {
	text := fmt.Sprintf("%s, a grid (%s).", title, strings.Join(c.Facts, "; "))
	if v := c.View; v != c.Board.Bounds() {
		text += fmt.Sprintf(" It is shown from %s to %s.", position(v.Min), position(v.Max.Sub(image.Pt(1, 1))))
	}
	return text
}

// Describe says what the board shows at a stage, with its numbers.
func (c *Captions) Describe(stage replay.Stage, t *replay.Totals) string {
	figures := c.Figures(stage, t)
	switch {
	case c.HasRival() && stage.Searching(): // whose header has none
		figures = finish(c.searchFigures(t))
	case !c.HasRival() && stage == replay.Answer:
		figures = c.AnswerFigures()
	}
	var numbers []string
	for _, f := range figures {
		switch {
		case f.Tone == Alarm:
		case f.counts:
			numbers = append(numbers, f.Value+" "+f.Label)
		default:
			numbers = append(numbers, f.Label+" "+f.Value)
		}
	}
	if len(numbers) == 0 {
		return c.action(stage) + "."
	}
	return c.action(stage) + ": " + strings.Join(slices.Compact(numbers), ", ") + "."
}

func (c *Captions) action(stage replay.Stage) string {
	ends := only(" from ", c.Board.Starts) + only(" to ", c.Board.Goals)
	inView := ""
	if c.View != c.Board.Bounds() && c.Story != solver.Tally {
		inView = " where it is in view"
	}
	coloured := func(text string) string {
		if c.HidesSearch {
			return ""
		}
		return text
	}
	switch {
	case stage == replay.Puzzle:
		return "It is not yet solved" + only("; the start is at ", c.Board.Starts) + only("; the end is at ", c.Board.Goals)
	case stage.Searching():
		return "The search" + ends + " is under way"
	case c.Story == solver.Regions:
		return "It is divided into regions" + coloured(", each in a colour of its own")
	case c.IsSurvey() && c.MostPaths == 0:
		return "There is no " + c.Terms.Path
	case c.IsSurvey():
		return fmt.Sprintf("Every %s from %s to %s is drawn%s", c.Terms.Path, c.Terms.Start, c.Terms.Goal, inView)
	case c.Solution.Outcome == solver.NoPath:
		return "There is no path" + ends + coloured(", and the region reached is coloured")
	case !c.HasPath():
		return "The search floods out" + only(" from ", c.Board.Starts) + coloured(", coloured by "+c.Terms.Cost)
	case c.HasRival():
		return "Two routes" + ends + " are drawn" + inView
	case c.Solution.Unproven:
		return "The " + c.Terms.Path + ends + " is highlighted" + inView
	}
	return "Every " + c.Terms.Path + ends + " is highlighted" + inView
}

func only(preposition string, points []image.Point) string {
	if len(points) != 1 {
		return ""
	}
	return preposition + position(points[0])
}

// CalloutAlt reads a callout aloud.
func CalloutAlt(at image.Point, text string) string {
	if text == "" {
		return "Tile " + position(at) + " is circled."
	}
	return "A note at " + position(at) + " says: " + strings.TrimRight(text, ".") + "."
}

// MoreNotesAlt stands for the callouts that are not read.
func MoreNotesAlt(n int) string { return "It has " + counted(n, "more note") + "." }

// DAGAlt says what the edges are.
func (c *Captions) DAGAlt(stage replay.Stage) string {
	if stage == replay.Puzzle {
		return ""
	}
	return "Arrows lead into each state from its predecessors, and a mark shows each tie."
}

// CostsAlt says what is written on the tiles.
func (c *Captions) CostsAlt(stage replay.Stage) string {
	switch {
	case stage == replay.Puzzle:
		return ""
	case c.HasFacings:
		return "Each tile shows its " + c.Terms.Cost + " for each facing: filled once settled, and outlined while queued."
	}
	return "Each tile shows its " + c.Terms.Cost + ": filled once settled, and outlined while queued."
}

// GridAlt says how to read a position.
const GridAlt = "Columns and rows are numbered from 0 at the top left."
