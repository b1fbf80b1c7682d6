package main

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "draw the pictures in the docs again")

// TestMain puts this test binary on the path as hoofprint.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"hoofprint": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "append": appendText},
	})
}

// exits is the script command "exits CODE ARG...", which runs hoofprint and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if got := string(rune('0' + exitCodeOf(ts.Exec("hoofprint", args[1:]...)))); got != args[0] {
		ts.Fatalf("exit code %s, want %s", got, args[0])
	}
}

// appendText is the script command "append FILE TEXT".
func appendText(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+args[1]), 0o666))
}

func exitCodeOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

type result struct {
	code           int
	stdout, stderr string
}

func runIn(dir, program string, args ...string) result {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	return result{exitCodeOf(cmd.Run()), stdout.String(), stderr.String()}
}

func mustRun(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	r := runIn(dir, program, args...)
	if r.code != 0 {
		t.Fatalf("%s %q: exit %d\n%s", program, args, r.code, r.stderr)
	}
	return r.stdout
}

// need skips a test that lacks a program, except where all should be installed.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("HOOFPRINT_NEED_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
		t.Fatal(err)
	}
}
