// Package report says what became of one input, as text or as JSON.
package report

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/diff"
)

// A Report is what a command says of one input.
type Report struct {
	Input      string        `json:"input"`
	Label      string        `json:"label,omitempty"`
	Puzzle     string        `json:"puzzle,omitempty"`
	Reading    string        `json:"read_as,omitempty"`
	Solved     bool          `json:"solved"`
	Proven     *bool         `json:"proven,omitempty"`    // false or absent, since a trace proves nothing
	AllPaths   *bool         `json:"all_paths,omitempty"` // false if the count of paths is from a trace that cannot know of ties
	Answers    Answers       `json:"answers,omitzero"`
	Each       []Start       `json:"each,omitempty"`
	Rival      *Rival        `json:"rival,omitempty"`
	Verdict    diff.Verdict  `json:"verdict,omitempty"`
	Summary    string        `json:"summary,omitempty"`
	Difference *Difference   `json:"difference,omitempty"`
	Warnings   []string      `json:"warnings,omitempty"`
	Error      string        `json:"error,omitempty"`
	Unfit      []string      `json:"unfit_flags,omitempty"`
	Map        []string      `json:"map,omitempty"`
	Route      []string      `json:"route,omitempty"`
	Steps      []Step        `json:"steps,omitempty"`
	Alt        string        `json:"alt,omitempty"`
	Outputs    []output.File `json:"outputs,omitempty"`
	Snippet    string        `json:"snippet,omitempty"`

	route   Answers // stated in place of the answers, if the input is a route with no search behind it
	ownPath bool    // whether the solver gave its path, which it may have chosen for anything but its cost
}

// New reports the answers of an input.
func New(input, puzzle string, solution *solver.Solution) Report {
	r := Report{
		Input:    input,
		Puzzle:   puzzle,
		Solved:   solution.Outcome != solver.NoPath,
		Answers:  solution.Answers(),
		Rival:    newRival(solution),
		Warnings: solution.Warnings,
	}
	result, _ := solution.Result()
	r.ownPath = result.Given > 0
	if r.ownPath && result.Given == solution.DAG.Len() {
		r.route = routeAnswers(solution)
	}
	if solution.Unproven && solution.Outcome == solver.Solved {
		r.Proven = new(false)
	}
	countsPaths := slices.ContainsFunc(r.Answers, func(a solver.Answer) bool { return a.Measure == solver.Paths })
	if solution.OnePath && !solution.Unproven && countsPaths {
		r.AllPaths = new(false)
	}
	return r
}

// routeAnswers gives the figures of a bare route's picture. It has no score, but a length or a cost.
func routeAnswers(solution *solver.Solution) Answers {
	answers := solution.Headline()
	for i, a := range answers {
		if a.Measure == solver.Score && len(solution.Caption.Figures) == 0 {
			answers[i].Key = strings.TrimSuffix(a.Label, " found")
		}
	}
	return answers
}

// AddWork adds the number of states that were settled to the answers, unless they have it.
func (r *Report) AddWork(solution *solver.Solution) {
	figure := solver.Figure{Key: "settled", Label: "states settled", Measure: solver.Settled}
	isWork := func(a solver.Answer) bool { return a.Measure == figure.Measure || a.Key == figure.Key }
	if solution.Settled() > 0 && !slices.ContainsFunc(r.Answers, isWork) {
		r.Answers = append(r.Answers, solver.Answer{Figure: figure, Value: strconv.Itoa(solution.Settled())})
	}
}

// UnprovenNote goes with the score of a path that may not be the best.
const UnprovenNote = "not proven best"

// IsUnproven reports whether a search may have missed a better path. A bare route sought none.
func (r Report) IsUnproven() bool { return r.Proven != nil && r.route == nil }

// Stated returns the answers that are printed as text.
func (r Report) Stated() Answers {
	if r.route != nil {
		return r.route
	}
	return r.Answers
}

// Warn prints the signs of a mistake in a traced solver on standard error.
func (r Report) Warn() {
	for _, warning := range r.Warnings {
		console.Warn(console.InputName(r.Input) + ": " + warning)
	}
}

// PrintJSON prints the report on one line of standard output.
func (r Report) PrintJSON() error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// Text gives the answers in full and unpunctuated, ready to paste.
func (r Report) Text() string {
	var b strings.Builder
	if r.Label != "" {
		fmt.Fprintf(&b, "[%s]\n", console.Printable(r.Label))
	}
	if !r.Solved {
		b.WriteString("no path\n")
	}
	for _, answer := range r.Stated() {
		fmt.Fprintf(&b, "%s %s\n", console.Printable(answer.Key), console.Printable(answer.Value))
	}
	switch {
	case r.IsUnproven() && r.ownPath:
		b.WriteString(UnprovenNote + ": this is the path that the solver gave\n")
	case r.IsUnproven():
		b.WriteString(UnprovenNote + ": a cheaper path may exist\n")
	}
	if r.AllPaths != nil {
		b.WriteString("the trace shows no tie, so other paths may be as good\n")
	}
	if r.Rival != nil {
		fmt.Fprintf(&b, "rival: %s\n", r.Rival.words)
	}
	if r.Reading != "" {
		fmt.Fprintf(&b, "read as %s\n", r.Reading)
	}
	return b.String()
}

// OutputsText gives a line for each file that was written.
func (r Report) OutputsText() string {
	var b strings.Builder
	for _, file := range r.Outputs {
		details := fmt.Sprintf("%d × %d", file.Width, file.Height)
		if file.Format.Animated || file.Format.Interactive {
			details += fmt.Sprintf(", %d frames", file.Frames)
		}
		if file.Format.Paged && file.Frames > 1 {
			details += fmt.Sprintf(", %d pages", file.Frames)
		}
		fmt.Fprintf(&b, "wrote %s (%s, %s)\n", console.Printable(file.Path), details, console.ByteSize(file.Bytes))
		if len(file.GaveUp) > 0 {
			fmt.Fprintf(&b, "  reduced to fit --max-size: %s\n", strings.Join(file.GaveUp, "; "))
		}
	}
	return b.String()
}
