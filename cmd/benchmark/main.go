// Command benchmark times everything that users call, beside a Pillow script,
// gifsicle and the standard library's own encoders, and prints Markdown tables.
//
// Run it from the repository: go run ./cmd/benchmark [SECTION]...
package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const ownBaseline = "baseline.py"

//go:embed baseline.py
var baselineScript []byte

// A bench is a scratch folder, with the programs to time and the boards to time them on.
type bench struct {
	hoofprint, python, baseline string
	seed                        uint64
	seeds, rounds               int
}

type section struct {
	name string
	run  func(*bench)
}

var sections = []section{
	{"headline", (*bench).headline},
	{"puzzles", (*bench).puzzles},
	{"layers", (*bench).layers},
	{"sizes", (*bench).sizes},
	{"spellings", (*bench).spellings},
	{"algorithms", (*bench).algorithms},
	{"video", (*bench).video},
	{"palettes", (*bench).palettes},
	{"frames", (*bench).frames},
	{"budget", (*bench).budget},
	{"traces", (*bench).traces},
	{"batch", (*bench).batch},
	{"scaling", (*bench).scaling},
	{"operations", (*bench).operations},
}

func main() {
	b := new(bench)
	pflag.Uint64Var(&b.seed, "seed", rand.Uint64N(1_000_000), "the seed of the generated boards; fresh on each run")
	pflag.StringVar(&b.python, "python", "/usr/bin/python3", "a Python that has numpy and Pillow")
	pflag.StringVar(&b.baseline, "baseline", "", "another Python `SCRIPT` to race on reindeer mazes, which takes MAZE CELL FRAMES OUT.gif")
	pflag.IntVar(&b.seeds, "seeds", 4, "how many generated mazes the headline has")
	pflag.IntVar(&b.rounds, "rounds", 15, "the most rounds of a race; 1 is quick and rough")
	pflag.Parse()
	chosen := choose(pflag.Args())
	if b.baseline != "" {
		b.baseline = must(filepath.Abs(b.baseline))
	}

	dir := must(os.MkdirTemp("", "hoofprint-benchmark"))
	defer os.RemoveAll(dir)
	b.hoofprint = filepath.Join(dir, "hoofprint")
	output(exec.Command("go", "build", "-o", b.hoofprint, "example.com/hoofprint.git/cmd/hoofprint"))
	check(os.Chdir(dir))
	check(os.WriteFile(ownBaseline, baselineScript, 0o600))

	fmt.Printf("Seed %d, %d cores, %s, %s/%s.\n", b.seed, runtime.GOMAXPROCS(0), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	for _, s := range chosen {
		s.run(b)
	}
}

// choose returns the named sections, or all of them.
func choose(names []string) (chosen []section) {
	var known []string
	for _, s := range sections {
		if known = append(known, s.name); len(names) == 0 || slices.Contains(names, s.name) {
			chosen = append(chosen, s)
		}
	}
	if len(chosen) < len(names) {
		log.Fatalf("name each section at most once, from: %s", strings.Join(known, ", "))
	}
	return chosen
}

// A benchmark has no use for a partial result, so any fault ends it.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func table(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
