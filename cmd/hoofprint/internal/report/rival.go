package report

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
)

// A Rival is the route that --rival asked for, or the cause of there being none.
type Rival struct {
	Score number `json:"score,omitempty"`
	Steps *int   `json:"steps,omitempty"`
	Cause string `json:"cause,omitempty"`

	words string
}

func newRival(s *solver.Solution) *Rival {
	r := s.Rival
	if r == nil {
		return nil
	}
	route, through := "the shortest route", ""
	if r.Through != nil {
		through = " through " + position(*r.Through)
		route = "the cheapest route" + through
	}
	var verdict string
	switch r.Verdict {
	case solver.RivalOnWall:
		return noRival(position(*r.Through) + " is a wall")
	case solver.RivalUnreachable:
		return noRival("no route leads from the start" + through + " to the goal")
	case solver.RivalTies:
		verdict = "ties with"
	case solver.RivalWins:
		verdict = "beats"
	case solver.RivalLoses:
		verdict = "loses to"
	}
	score := costOf(s, r.Walk.Cost())
	sum := cmp.Or(r.Walk.Breakdown, count(r.Walk.Steps, "step"))
	words := fmt.Sprintf("%s costs %s (%s), which %s %s", route, score, sum, verdict, costOf(s, r.Best.Cost()))
	return &Rival{Score: score, Steps: new(r.Walk.Steps), words: words}
}

// Brief gives the rival's score, for a table.
func (r *Rival) Brief() string {
	if r.Cause != "" {
		return "none"
	}
	return r.Score.String()
}

func noRival(cause string) *Rival { return &Rival{Cause: cause, words: cause} }

func count(n int, noun string) string {
	return number(strconv.Itoa(n)).String() + " " + english.PluralWord(n, noun, "")
}
