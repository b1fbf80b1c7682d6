package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestCompletionOffersCommandsFlagsAndNames(t *testing.T) {
	for line, want := range map[string]string{
		"re":                         "render",
		"help ba":                    "batch",
		"generate cr":                "crucible",
		"render x.txt --pal":         "--palette",
		"render --palette paper,ni":  "paper,night",
		"render -o a.png --ou":       "--output",
		"solve --example reindeer-1": "reindeer-141",
		"trace --puzzle=w":           "weights",
		"batch --algorithm g":        "greedy",
		"batch --format png,w":       "png,webp",
		"batch --format pdf,s":       "pdf,svg",
		"render --show dag,q":        "dag,queue",
		"batch --hide l":             "legend",
		"compare --vary turn":        "turn-cost=",
	} {
		out := mustRun(t, "", "hoofprint", append([]string{"__completeNoDesc"}, strings.Fields(line)...)...)
		if got, _, _ := strings.Cut(out, "\n:"); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestEachShellLoadsItsCompletion(t *testing.T) {
	for shell, c := range map[string]struct{ script, want string }{
		"bash": {"source <(hoofprint completion bash); complete -p hoofprint", "__start_hoofprint"},
		"zsh":  {"autoload -U compinit; compinit -uD; source <(hoofprint completion zsh); echo $_comps[hoofprint]", "_hoofprint"},
		"fish": {"hoofprint completion fish | source; complete -C 'hoofprint render --palette pap'", "paper"},
	} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(err)
			}
			if got := mustRun(t, t.TempDir(), shell, "-c", c.script); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
