package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/render"
	"example.com/hoofprint.git/solver/puzzles"
)

func TestBadUsageGivesOneLineAndWritesNothing(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"draw":                                           "not a command",
		"render":                                         "give an input",
		"render a b":                                     "give one input",
		"render --example nope":                          "reindeer-141",
		"render --example tie -out x.png":                "two dashes",
		"render --example tie --once false":              "--once=false",
		"render --example tie --output --once":           "needs a value",
		"render --example tie -o x.jpg":                  "does not write .jpg",
		"render --example tie -o -":                      "--format",
		"render --example tie -o - --format gif --json":  "standard output",
		"render --example tie -o x.png --format gif":     "disagrees",
		"render --example tie -o x.png -o ./x.png":       "twice",
		"render --example tie -o x.png -o X.PNG":         "twice",
		"render --example tie -o f/ -o F/FRAME-0001.png": "twice",
		"render --example tie -o x.png -o x-dark.png --palette paper,night":     "twice",
		"render --example tie -o - --format png --palette paper,night":          "name a file",
		"render --example tie --palette paper,night,neon":                       "a light and a dark",
		"render --example tie -o f/ -o f/frame-0001.png":                        "twice",
		"render --example tie -o x.png --fps 10":                                "only to gif",
		"render --example tie -o f/ --max-size 1MB":                             "only to gif",
		"render --example tie -o x.gif --at 3":                                  "--at makes a still",
		"render --example tie --max-size 1,5MB":                                 "want a size",
		"render --example tie --palette dusk":                                   "night, paper",
		"render --example tie --min-run 2":                                      "does not apply to the reindeer puzzle",
		"render --example trails --focus 0,0":                                   "cannot be entered",
		"render --example reindeer-141 --cell 100":                              "--crop",
		"solve --example tie --map --route":                                     "only one",
		"solve --example tie --palette paper":                                   "unknown flag",
		"compare --example tie":                                                 "--vary",
		"compare --example tie --vary palette=night,paper":                      "takes a rule",
		"compare --example tie --vary turn-cost=1,-1":                           "at least 0",
		"compare --example tie --example maze --min-run 2":                      "none of these inputs",
		"compare --example tie --vary turn-cost=1,2 --vary facing=N,S":          "--vary is given twice",
		"render --example tie --at 3 -o a.png --at 4 -o b.png":                  "--at is given twice",
		"solve --example tie --turn-cost=1 --turn-cost 2":                       "--turn-cost is given twice",
		"batch --examples -o a -o b":                                            "--output is given twice",
		"render --example tie -ouput=y.png":                                     "write -o NAME",
		"batch --examples -ouput out":                                           "write -o NAME",
		"render --example tie --font=":                                          "want a name",
		"version now":                                                           "no arguments",
		"render --example tie -o x":                                             "does not say its format",
		"render --example tie -o x.eps --format png":                            "does not write .eps",
		"render --example tie -o a.png -o b.gif --format png":                   "disagrees with -o b.gif",
		"render --example tie -o x.mp4 --max-size 1MB":                          "--max-size applies only to gif",
		"render --example tie -o x.mp4 --once":                                  "only to gif or webp",
		"solve --example tie --each":                                            "several starts",
		"compare --example tie --vary facing=N,S --label a --label b --label c": "for 2 panels",
		"compare --example tie --vary turn-cost=1,2,3,4,5,6,7":                  "two to six",
		"compare --example tie --vary moves=4,5":                                `--moves the value "5": want 4 or 8`,
		"solve --example swamp --cost ~=0":                                      "hoofprint: --cost must be above 0",
		"completion ksh":                                                        "bash, zsh or fish",
		"input.txt":                                                             "hoofprint render INPUT",
		".":                                                                     "hoofprint batch",
		"trace --example tie --rival shortest":                                  "no part of a trace",
		"compare --example reindeer-141 --vary turn-cost=0,1 --cell 40":         "too large",
		"render --example tie --size 800":                                       "WxH in pixels",
		"render --example tie --size 800x600 --cell 9":                          "without --width and --cell",
		"render --example tie --scale 5":                                        "1 to 4",
		"render --example tie --show legend":                                    "costs, estimates, order, dag, queue, grid",
		"render --example tie --note here":                                      "X,Y:TEXT",
		"render --example tie --note 99,0:far":                                  "--note 99,0",
		"render --example tie --at 1,2 -o x.gif":                                "--at makes a still",
		"render --example tie --at 1..2,3":                                      "a range",
		"render --example tie --at 1...5%":                                      "a range",
		"render --example tie --at 5..2":                                        "--at",
		"compare --example tie --vary facing=N,S --at 1,2":                      "no list",
		"batch --examples":                                                      "-o DIR",
		"generate trails --loops 3":                                             "does not apply",
		"generate maze --size 5000":                                             "4096",
		"palettes -o x.gif":                                                     ".png",
	} {
		dir := t.TempDir()
		r := runIn(dir, "hoofprint", strings.Fields(line)...)
		if r.code != exitUsage || r.stdout != "" || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, want) || len(must(os.ReadDir(dir))) > 0 {
			t.Errorf("%s: got %+v, want %q", line, r, want)
		}
	}
}

var negativeNumber = regexp.MustCompile(` -\d`)

func TestOddNumbersGiveAPictureOrOneLine(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("starts 200 processes")
	}
	forms := []string{
		"--step-cost=N", "--turn-cost=N", "--start=N,N", "--goal=N,2", "--focus=2,N", "--width=N", "--cell=N", "--crop=0,0,N,N", "--crop=N,N,1,1",
		"--size=NxN", "--scale=N", "--note=N,N:a", "--at=N,end", "--at=N..3", "--at=N", "--at=N%", "--duration=Ns", "--hold=Ns", "--fps=N", "--max-size=N", "--min-run=N --example=crucible", "--max-run=N --example=crucible",
	}
	for _, form := range forms {
		for _, n := range []string{"0", "1", "-1", "0.5", "NaN", "Inf", "65536", "4294967297", "9223372036854775807", "1e400"} {
			args := append([]string{"render"}, strings.Fields(strings.ReplaceAll(form, "N", n))...)
			if len(args) == 2 {
				args = append(args, "--example=tie")
			}
			if !strings.Contains(form, "--fps") && !strings.Contains(form, "--at") {
				args = append(args, "--fps=2") // still an animation, with a tenth of the frames
			}
			if name, _, _ := strings.Cut(form, "="); !slices.Contains([]string{"--width", "--cell", "--size"}, name) {
				args = append(args, "--width=320")
			}
			dir := t.TempDir()
			r := runIn(dir, "hoofprint", args...)
			drew := len(must(filepath.Glob(filepath.Join(dir, "*.png")))) == 1
			if ok := r.code == 0 || r.code == exitNoPath; ok != drew || ok == (strings.Count(r.stderr, "\n") == 1) || negativeNumber.MatchString(r.stdout) {
				t.Errorf("%q: got %+v", args, r)
			}
		}
	}
}

// FuzzMoments checks that the renderer accepts each instant that the parser does.
func FuzzMoments(f *testing.F) {
	for _, seed := range []string{"12", "40%", "1,50%,end", "3..9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var opts render.Options
		if setMoments(&opts, text) != nil {
			return
		}
		opts.Strip = opts.Strip[:min(len(opts.Strip), 12)]
		if err := opts.Validate(); err != nil && opts.Span == nil || !pipeline.NamesMoments(opts) {
			t.Errorf("got %+v and %v", opts, err)
		}
	})
}

// FuzzValues checks that whatever a flag's parser accepts is in range.
func FuzzValues(f *testing.F) {
	for _, seed := range []string{"12", "61x31", "1, 2,3,4", "1.5MB", "1,000 KB", "2.5s", "goal=1,2,3,4", "5,7:a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if size, err := parseBoardSize(text); err == nil && min(size.X, size.Y) < 1 {
			t.Errorf("a board of %v", size)
		}
		if crop, err := parseCrop(text); err == nil && (crop.Empty() || min(crop.Min.X, crop.Min.Y) < 0) {
			t.Errorf("a crop of %v", crop)
		}
		if note, err := parseNote(text); err == nil && min(note.At.X, note.At.Y) < 0 {
			t.Errorf("a note at %v", note.At)
		}
		if n, err := parseByteSize(text); err == nil && n < 1 {
			t.Errorf("a size of %d", n)
		}
		if v, err := parseVariation(text); err == nil {
			if rules := new(puzzles.Rules); ruleFlags(rules).Set(v.rule, v.values[0]) == nil && len(rules.Given()) != 1 {
				t.Errorf("rules of %+v", rules)
			}
		}
	})
}

func TestACommaInASizeSeparatesOnlyThousands(t *testing.T) {
	for text, want := range map[string]int{
		"0.150MB": 150_000, "150,000": 150_000, "1,500 KB": 1_500_000, "1,500,000B": 1_500_000,
		"0,150MB": 0, "0,150KB": 0, "1,5MB": 0, "1,500MB": 0, "1500,000": 0, "1,000,5": 0, ",150": 0,
	} {
		if got, _ := parseByteSize(text); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestAComparisonOfTooManyTilesIsRefusedBeforeAnySearch(t *testing.T) {
	t.Parallel()
	dir, rows := t.TempDir(), strings.Repeat(strings.Repeat(".", 2100)+"\n", 2100)
	put(t, filepath.Join(dir, "room.txt"), []byte("S"+rows[1:len(rows)-2]+"E"))
	r := runIn(dir, "hoofprint", "compare", "room.txt", "--vary", "turn-cost=1,2,3,4")
	if r.code != exitUsage || !strings.Contains(r.stderr, "17,640,000 tiles together") {
		t.Errorf("got %+v", r)
	}
}
