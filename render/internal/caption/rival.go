package caption

import (
	"cmp"
	"math"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

func (c *Captions) rivalName() string {
	if at := c.Solution.Rival.Through; at != nil {
		return "the cheapest through " + position(*at)
	}
	return "the fewest steps"
}

// RivalSection prices a best path and its rival, and says which wins and why. With no player it is the full form.
func (c *Captions) RivalSection(p *replay.Player) Section {
	s := Section{Longest: c.verdict()}
	solved := p == nil || p.Moment.Stage.Solved()
	if solved {
		s.Text = s.Longest
	}
	if !c.HasRival() {
		return s
	}
	best := "a " + c.Terms.Path
	if c.Solution.Unproven {
		best = "the " + c.Terms.Path
	}
	for i, walk := range []solver.Walk{c.Solution.Rival.Best, c.Solution.Rival.Walk} {
		heading := strings.TrimSuffix(sentence([]string{best, c.rivalName()}[i]), ".")
		card := Card{Heading: heading, Value: "…", Tone: []Tone{Highlight, Rival}[i]}
		if solved {
			card.Value = Amount(c.Scale.Float(walk.Cost()))
			card.Detail = cmp.Or(walk.Breakdown, counted(walk.Steps, "step"))
		}
		s.Cards = append(s.Cards, card)
	}
	return s
}

func (c *Captions) verdict() string {
	r := c.Solution.Rival
	switch {
	case r.Verdict == solver.RivalOnWall:
		return position(*r.Through) + " is a wall, so no route goes through it."
	case r.Verdict == solver.RivalUnreachable && r.Through != nil:
		return "No route from S to E can go through " + position(*r.Through) + "."
	case r.Verdict == solver.RivalUnreachable:
		return "No route leads from S to E, however long."
	case r.Verdict == solver.RivalTies && c.Solution.Unproven:
		return "A tie: both cost the same."
	case r.Verdict == solver.RivalTies && r.Through != nil:
		return "A tie: " + position(*r.Through) + " is on a " + c.Terms.Path + "."
	case r.Verdict == solver.RivalTies:
		return "A tie: no route has fewer steps than this " + c.Terms.Path + "."
	}
	steps := r.Walk.Steps - r.Best.Steps
	turns := r.Walk.Turns - r.Best.Turns
	gap := c.Scale.Float(r.Walk.Cost()) - c.Scale.Float(r.Best.Cost())
	reasons, joiner := difference(steps, "step"), " and "
	if steps*turns < 0 {
		joiner = ", but "
	}
	if c.Terms.Turn != "" {
		reasons = append(reasons, difference(turns, "turn")...)
	}
	outcome := "it costs " + Amount(math.Abs(gap)) + " more"
	if gap < 0 {
		outcome = "it costs " + Amount(-gap) + " less"
	}
	if len(reasons) == 1 && float64(steps+turns)*gap < 0 {
		return sentence(reasons[0] + ", but " + outcome)
	}
	return sentence(cmp.Or(strings.Join(reasons, joiner), "as many steps") + ": " + outcome)
}

func difference(n int, noun string) []string {
	number, plural, _ := strings.Cut(counted(max(n, -n), noun), " ")
	switch {
	case n < 0:
		return []string{number + " fewer " + plural}
	case n > 0:
		return []string{number + " more " + plural}
	}
	return nil
}

// RivalLegend names the dotted route.
func (c *Captions) RivalLegend(stage replay.Stage) []Entry {
	return when(stage.Solved() && c.HasRival(), entry(RivalSwatch, strings.TrimPrefix(c.rivalName(), "the ")))
}

// TurnCountLegend names the numbered circles.
func (c *Captions) TurnCountLegend(stage replay.Stage) []Entry {
	return when(stage.Solved(), entry(TurnCountSwatch, "turns, counted"))
}

// RivalAlt reads the rival's section aloud.
func (c *Captions) RivalAlt(stage replay.Stage) string {
	if !stage.Solved() {
		return ""
	}
	s, text := c.RivalSection(nil), ""
	for _, card := range s.Cards {
		text += card.Heading
		if card.Tone == Rival {
			text += ", dotted,"
		}
		text += " costs " + card.Value + " (" + card.Detail + "). "
	}
	return text + s.Text
}
