//go:build linux

// Command benchmark races the hoofprint command against a Pillow script, and its
// slower paths against its quicker ones. It prints Markdown tables.
//
// Run it from the repository: go run ./cmd/benchmark [SECTION]...
package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A bench runs races in a scratch folder, which is the working directory.
type bench struct {
	hoofprint string
	python    string
	baseline  string
	seed      uint64
	rounds    int
	useCPU    bool
}

type section struct {
	name string
	run  func(*bench)
}

var sections = []section{
	{"pillow", (*bench).racePillow},
	{"puzzles", (*bench).racePuzzles},
	{"formats", (*bench).raceFormats},
	{"queue", (*bench).raceQueue},
	{"scaling", (*bench).raceScaling},
}

//go:embed baseline.py
var ownBaseline []byte

func main() {
	b := new(bench)
	pflag.Uint64Var(&b.seed, "seed", rand.Uint64N(1_000_000), "the seed of the generated boards; fresh on each run")
	pflag.StringVar(&b.python, "python", "/usr/bin/python3", "a Python that has numpy and Pillow")
	pflag.StringVar(&b.baseline, "baseline", "", "another Python `SCRIPT` to race, which takes MAZE CELL FRAMES OUT.gif")
	pflag.IntVar(&b.rounds, "rounds", 15, "the most rounds of a race; 1 is quick and rough")
	pflag.BoolVar(&b.useCPU, "cpu", false, "compare processor time, which is steadier on a busy machine")
	pflag.Parse()
	chosen := choose(pflag.Args())

	dir := must(os.MkdirTemp("", "hoofprint-benchmark"))
	defer os.RemoveAll(dir)
	b.setUp(dir)
	fmt.Printf("Seed %d, %d cores, %s, %s/%s.\n", b.seed, runtime.GOMAXPROCS(0), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	for _, s := range chosen {
		s.run(b)
	}
}

// setUp builds the command, and moves into the scratch folder.
func (b *bench) setUp(dir string) {
	b.hoofprint = filepath.Join(dir, "hoofprint")
	must(command{"go", "build", "-o", b.hoofprint, "example.com/hoofprint.git/cmd/hoofprint"}.run())
	if b.baseline == "" {
		b.baseline = save(filepath.Join(dir, "baseline.py"), ownBaseline)
	}
	b.baseline = must(filepath.Abs(b.baseline))
	check(os.Chdir(dir))
}

// choose returns the named sections, or all of them.
func choose(names []string) []section {
	if len(names) == 0 {
		return sections
	}
	var known []string
	for _, s := range sections {
		known = append(known, s.name)
	}
	var chosen []section
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			log.Fatalf("%q is not a section; they are %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, sections[i])
	}
	return chosen
}

// check ends the run at any fault, since a partial result is of no use.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func save(name string, text []byte) string {
	check(os.WriteFile(name, text, 0o600))
	return name
}
