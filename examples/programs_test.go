package examples_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver/trace"
)

func TestProgramsGiveTheirAnswers(t *testing.T) {
	for program, want := range map[string]string{
		"falling/main.go":                 "rocks=90 blocker=9,9 score=46",
		"python/beams.py":                 "lit=7047 reached=7047 settled=10282",
		"python/keys.py":                  "score=4456 tiles=1659 paths=1",
		"python/pipes.py":                 "enclosed=912 farthest=5582 reached=11164 settled=11164",
		"python/warehouse.py":             "pushes=2834",
		"python/bidirectional.py":         "score=36 settled=209",
		"python/regions.py":               "largest=63 regions=11 reached=280",
		"python/traffic.py":               "score=39 tiles=29 paths=1",
		"python/dijkstra.py reindeer.txt": "score=7036 tiles=45 paths=3",
		"python/buggy.py reindeer.txt":    "score=17036 tiles=45 paths=3",
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			solution, err := trace.Read(t.Context(), bytes.NewReader(run(t, strings.Fields(program))))
			if err != nil {
				t.Fatal(err)
			}
			var answers []string
			for _, answer := range solution.Answers() {
				answers = append(answers, answer.Key+"="+answer.Value)
			}
			if got := strings.Join(answers, " "); got != want || len(solution.Warnings) > 0 {
				t.Errorf("got %s %q, want %s", got, solution.Warnings, want)
			}
		})
	}
}

func run(t *testing.T, args []string) []byte {
	t.Helper()
	// Listing the folder tells go test to run this again when a program changes.
	if _, err := os.ReadDir(filepath.Dir(args[0])); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "python3", append([]string{"-B"}, args...)...)
	if filepath.Ext(args[0]) == ".go" {
		command = exec.CommandContext(t.Context(), "go", "run", args[0])
	}
	if command.Err != nil {
		t.Skip(command.Err)
	}
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return out
}
