package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"example.com/hoofprint.git/solver"
)

// A report is what a command says of one input, as text or as JSON.
type report struct {
	Input   string         `json:"input"`
	Label   string         `json:"label,omitempty"`
	Puzzle  string         `json:"puzzle,omitempty"`
	Solved  bool           `json:"solved"`
	Answers answers        `json:"answers,omitzero"`
	Error   string         `json:"error,omitempty"`
	Unfit   []string       `json:"unfit_flags,omitempty"`
	Map     []string       `json:"map,omitempty"`
	Route   []string       `json:"route,omitempty"`
	Alt     string         `json:"alt,omitempty"`
	Outputs []outputReport `json:"outputs,omitempty"`
	Snippet string         `json:"snippet,omitempty"`
}

func newReport(j *job, solution *solver.Solution) report {
	return report{Input: j.name, Puzzle: j.puzzleName(), Solved: solution.Outcome != solver.NoPath, Answers: solution.Answers()}
}

type answers []solver.Answer

// MarshalJSON keeps the answers in order. "paths" is a string, since it outgrows a double.
func (list answers) MarshalJSON() ([]byte, error) {
	fields := make([]string, len(list))
	for i, answer := range list {
		key, err := json.Marshal(answer.Key)
		if err != nil {
			return nil, err
		}
		if answer.Key == "paths" {
			answer.Value = strconv.Quote(answer.Value)
		}
		fields[i] = string(key) + ":" + answer.Value
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}

func (r report) printJSON() error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// text gives the answers in full and unpunctuated, ready to paste.
func (r report) text() string {
	var b strings.Builder
	if r.Label != "" {
		fmt.Fprintf(&b, "[%s]\n", printable(r.Label))
	}
	if !r.Solved {
		b.WriteString("no path\n")
	}
	for _, answer := range r.Answers {
		fmt.Fprintf(&b, "%s %s\n", printable(answer.Key), answer.Value)
	}
	return b.String()
}

func (o outputReport) text() string {
	details := fmt.Sprintf("%d × %d", o.Width, o.Height)
	if o.format != pngFormat {
		details += fmt.Sprintf(", %d frames", o.Frames)
	}
	text := fmt.Sprintf("wrote %s (%s, %s)\n", printable(o.Path), details, byteSize(o.Bytes))
	if len(o.GaveUp) > 0 {
		text += "  to fit --max-size it gave up " + strings.Join(o.GaveUp, "; ") + "\n"
	}
	return text
}

func byteSize(n int) string {
	if n < 999_500 {
		return fmt.Sprintf("%.0f KB", max(float64(n)/1000, 1))
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}

// printable keeps a file's name or contents from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func printOut(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	return err
}

// outcome turns printed reports into the error that sets the exit code.
func outcome(reports ...report) error {
	for _, r := range reports {
		if !r.Solved {
			return errNoPath
		}
	}
	return nil
}
