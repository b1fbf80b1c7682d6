package layer

import (
	"cmp"
	"math"
	"strings"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// rivalVerdict prices a best path and its rival, and says which wins and why.
func rivalVerdict(words *caption.Captions) Layer {
	v := verdict{words, words.Scene.Solution.Rival}
	return Layer{Name: "verdict", Section: v.section, Alt: v.alt, Notes: v.notes}
}

type verdict struct {
	words *caption.Captions
	rival *solver.Rival
}

func rivalName(rival *solver.Rival) string {
	if rival.Through != nil {
		return "cheapest through " + caption.Position(*rival.Through)
	}
	return "fewest steps"
}

func (v verdict) notes(*replay.Player) []Note {
	if v.rival.Through == nil {
		return nil
	}
	return []Note{{At: *v.rival.Through}}
}

func (v verdict) section(p *replay.Player, _ int) Section {
	scene := v.words.Scene
	s := Section{Longest: v.text()}
	solved := p == nil || p.Moment.Stage.Solved()
	if solved {
		s.Text = s.Longest
	}
	if !scene.HasRival() {
		return s
	}
	plaque := func(heading string, walk solver.Walk, tone canvas.Tone) Plaque {
		c := Plaque{Heading: heading, Value: "…", Tone: tone}
		if solved {
			c.Value = caption.Amount(scene.Scale.Float(walk.Cost()))
			c.Detail = cmp.Or(walk.Breakdown, caption.Counted(walk.Steps, "step"))
		}
		return c
	}
	article := "A "
	if scene.Solution.Unproven {
		article = "The "
	}
	s.Plaques = []Plaque{
		plaque(article+v.words.Terms.Path, v.rival.Best, canvas.Highlight),
		plaque("The "+rivalName(v.rival), v.rival.Walk, canvas.Rival),
	}
	return s
}

func (v verdict) alt(p *replay.Player) (text string) {
	if !p.Moment.Stage.Solved() {
		return ""
	}
	s := v.section(p, 0)
	for _, plaque := range s.Plaques {
		text += plaque.Heading
		if plaque.Tone == canvas.Rival {
			text += ", dotted,"
		}
		text += " costs " + plaque.Value + " (" + plaque.Detail + "). "
	}
	return text + s.Text
}

func (v verdict) text() string {
	r, path := v.rival, v.words.Terms.Path
	ends := "from S to " + caption.GoalLetter(v.words.Scene.Board)
	switch {
	case r.Verdict == solver.RivalOnWall:
		return caption.Position(*r.Through) + " is a wall, so no route goes through it."
	case r.Verdict == solver.RivalUnreachable && r.Through != nil:
		return "No route " + ends + " can go through " + caption.Position(*r.Through) + "."
	case r.Verdict == solver.RivalUnreachable:
		return "No route leads " + ends + ", however long."
	case r.Verdict == solver.RivalTies && v.words.Scene.Solution.Unproven:
		return "A tie: both cost the same."
	case r.Verdict == solver.RivalTies && r.Through != nil:
		return "A tie: " + caption.Position(*r.Through) + " is on a " + path + "."
	case r.Verdict == solver.RivalTies:
		return "A tie: no route has fewer steps than this " + path + "."
	}
	return v.margin()
}

// margin says by how much the rival's cost differs, and why.
func (v verdict) margin() string {
	rival, best, scale := v.rival.Walk, v.rival.Best, v.words.Scene.Scale
	steps, turns := rival.Steps-best.Steps, rival.Turns-best.Turns
	gap := scale.Float(rival.Cost()) - scale.Float(best.Cost())
	reasons := moreOrFewer(steps, "step")
	joiner := " and "
	if steps*turns < 0 {
		joiner = ", but "
	}
	if v.words.Terms.Turn != "" {
		reasons = append(reasons, moreOrFewer(turns, "turn")...)
	}
	outcome := "it costs " + caption.Amount(math.Abs(gap)) + " more"
	if gap < 0 {
		outcome = "it costs " + caption.Amount(-gap) + " less"
	}
	if len(reasons) == 1 && float64(steps+turns)*gap < 0 {
		return caption.Sentence(reasons[0] + ", but " + outcome)
	}
	return caption.Sentence(cmp.Or(strings.Join(reasons, joiner), "as many steps") + ": " + outcome)
}

func moreOrFewer(n int, noun string) []string {
	number, plural, _ := strings.Cut(caption.Counted(max(n, -n), noun), " ")
	switch {
	case n < 0:
		return []string{number + " fewer " + plural}
	case n > 0:
		return []string{number + " more " + plural}
	}
	return nil
}
