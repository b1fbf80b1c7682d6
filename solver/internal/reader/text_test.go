package reader_test

import (
	"strings"
	"testing"

	"example.com/hoofprint.git/solver/internal/reader"
)

func TestMazesThatCouldBeMisread(t *testing.T) {
	for _, c := range []struct{ name, text, walls, want string }{
		{"an open room on even columns", "S    \n#   #\n  # E", "", "S.... #...# ..#.E"},
		{"blanks between dots", "S . #\n# . E", "", "S.# #.E"},
		{"blanks within a border", "# # # #\n# S   #\n#   E #\n# # # #", "", "#### #S.# #.E# ####"},
		{"a fence on the first row", "```...\nS#E\n...```", "", "... S#E ..."},
		{"a fence with a language", "```python\nS#E\n...\n```", "", "S#E ..."},
		{"a fence of tildes", "~~~text\nS#.E\n....\n~~~", "", "S#.E ...."},
		{"rows of tildes", "~~~\nS.E\n~~~", "~", "### S.E ###"},
		{"a block quote", "Ann wrote:\n> S#.\n> ..E", "#", "S#. ..E"},
		{"a fence in a quote", "> ```\n> S#.\n> ..E\n> ```", "", "S#. ..E"},
		{"inline code", "`S# `\n`  E`", "#", "S#. ..E"},
		{"doubled blocks", "████████\n██S   ██\n████EE██\n████████", "", "#### #S.# ##E# ####"},
		{"a full-width digit", "１,1,1\nS,0,E", "1", "### S.E"},
		{"blank rows in quotes", "\"   \",\n\"S#E\",", "", "... S#E"},
	} {
		got, err := readMaze(c.text, reader.Key{Walls: c.walls})
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestMazesWithTwoReadings(t *testing.T) {
	for _, c := range []struct{ text, walls, want string }{
		{"S     #\n# # #  \n      E", "", `2:2: the blanks between these walls could be floor or separators; write floor as "."`},
		{"12 S#.\n13 ...\n14 .#E", "#", "1:1: the first column holds row numbers"},
		{"// S#.\n// ..E", "#", `1:1: "//" begins every row`},
		{"> S.E\n> ...", ">", `1:3: the ">" before each row`},
		{"S ██  \n     E", "", "1:1: each ██ could be one tile or two"},
		{"S #\n\n# E", "", "2:1: this blank line could be a row"},
		{"0\nxxxx\nxSEx\nxxxx", "", `"wall"`},
	} {
		if _, err := readMaze(c.text, reader.Key{Walls: c.walls}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}
