package solver

import (
	"math/big"
	"slices"
	"strconv"
)

// A Solution is a finished search: all that is needed to answer it and draw it.
type Solution struct {
	Board   *Board
	DAG     *DAG
	Log     *Log // nil after Options.NoLog
	Scale   Scale
	Story   Story
	Outcome Outcome
	Caption Caption

	settled int
}

// A Story is how a solution's searches are to be read.
type Story string

// The stories.
const (
	Route  Story = ""       // one search, for the best paths to a goal
	Survey Story = "survey" // a search from each start, whose results add up
	Tally  Story = "tally"  // a survey drawn close up, with the count of paths on each cell
)

// An Outcome is how a solution ended.
type Outcome uint8

// The outcomes.
const (
	Solved Outcome = iota
	NoPath         // there was a goal, and the search did not reach it
	Flood          // there was no goal to reach
)

// Score returns the lowest cost of a goal, and false if none was reached.
func (s *Solution) Score() (score Cost, found bool) {
	for _, search := range s.DAG.searches {
		if len(search.Goals) > 0 && (!found || s.DAG.Cost(search.Goals[0]) < score) {
			score, found = s.DAG.Cost(search.Goals[0]), true
		}
	}
	return score, found
}

// Paths returns the number of best paths, summed over the searches.
func (s *Solution) Paths() *big.Int {
	total := new(big.Int)
	for _, search := range s.DAG.searches {
		total.Add(total, search.Paths)
	}
	return total
}

// Settled returns how many times a state left the queue.
func (s *Solution) Settled() int { return s.settled }

// GoalTiles returns on how many different tiles a search's best paths end.
func (d *DAG) GoalTiles(s Summary) int {
	cells := make([]int, 0, 16)
	for _, goal := range s.Goals {
		cells = append(cells, d.Cell(goal))
	}
	slices.Sort(cells)
	return len(slices.Compact(cells))
}

// An Answer is a figure with its value, in plain decimal of any length.
type Answer struct {
	Figure
	Value string
}

// Answers returns the caption's figures, or the usual ones for the story, with their values.
func (s *Solution) Answers() []Answer {
	figures := s.Caption.Figures
	switch {
	case s.Outcome == NoPath:
		figures = noPathFigures
	case len(figures) > 0:
	case s.Story != Route:
		figures = surveyFigures
	case s.Outcome == Flood:
		figures = floodFigures
	default:
		figures = routeFigures
	}
	answers := make([]Answer, 0, len(figures))
	for _, figure := range figures {
		if value := s.measure(figure.Measure); value != "" {
			answers = append(answers, Answer{figure, value})
		}
	}
	return answers
}

// measure returns a value in decimal, or nothing if there is none.
func (s *Solution) measure(m Measure) string {
	switch m {
	case Score:
		if score, found := s.Score(); found {
			return string(s.Scale.Append(nil, score))
		}
	case Tiles:
		return countTrue(s.BestTiles())
	case Paths:
		return s.Paths().String()
	case Goals:
		goals := 0
		for _, search := range s.DAG.searches {
			goals += s.DAG.GoalTiles(search)
		}
		return strconv.Itoa(goals)
	case Searches:
		return strconv.Itoa(len(s.DAG.searches))
	case Settled:
		return strconv.Itoa(s.settled)
	case Reached:
		reached := make([]bool, len(s.Board.Tiles))
		for n := range Node(s.DAG.len) {
			reached[s.DAG.Cell(n)] = true
		}
		return countTrue(reached)
	}
	return ""
}

func countTrue(flags []bool) string {
	count := 0
	for _, set := range flags {
		if set {
			count++
		}
	}
	return strconv.Itoa(count)
}
