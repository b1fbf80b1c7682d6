package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestHelpListsEachFlagOnce(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		listed := map[string]int{}
		for _, group := range flagGroups(cmd) {
			group.VisitAll(func(flag *pflag.Flag) { listed[flag.Name]++ })
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if listed[flag.Name] != 1 {
				t.Errorf("%s lists --%s %d times", cmd.Name(), flag.Name, listed[flag.Name])
			}
		})
	}
}

func TestRendersHelpOpensWithADozenFlags(t *testing.T) {
	_, rest, _ := strings.Cut(mustRun(t, "", "hoofprint", "render", "--help"), "\nCommon flags:\n")
	common, _, _ := strings.Cut(rest, "\n\n")
	if !strings.HasPrefix(common, "  -o, --output") || strings.Count(common, "\n      --") != 11 {
		t.Errorf("got %q", common)
	}
}

func TestEveryWayToAskForHelpAgrees(t *testing.T) {
	for usual, others := range map[string][]string{
		"help":        {"-h", "--help", "help --help"},
		"help render": {"render -h", "render x.txt --help", "--help render"},
	} {
		want := mustRun(t, "", "hoofprint", strings.Fields(usual)...)
		for _, line := range others {
			if got := mustRun(t, "", "hoofprint", strings.Fields(line)...); got != want {
				t.Errorf("%s: got %q, want %q", line, got, want)
			}
		}
	}
}
