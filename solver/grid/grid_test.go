package grid_test

import (
	"fmt"
	"image"
	"io"
	"log"
	"strings"
	"testing"

	"example.com/hoofprint.git/solver/grid"
)

func ExampleRead() {
	g, err := grid.Read(strings.NewReader("My hill\n\n  a,b,c\r\n  d,e,f\r\n"), "abcdef")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Width, g.Height, string(g.Tiles), g.Find('e'))
	fmt.Println(g.Errorf(image.Pt(1, 1), "too steep"))
	// Output:
	// 3 2 abcdef [(1,1)]
	// 4:5: too steep
}

const digits = "0123456789"

func TestSavedFormsGiveTheCleanGrid(t *testing.T) {
	for name, text := range map[string]string{
		"old Mac line ends":     "0123\r4567\r8901\r",
		"doubled returns":       "0123\r\r\n4567\r\r\n8901\r\r\n",
		"UTF-16, big end":       "\xfe\xff\x000\x001\x002\x003\x00\n\x004\x005\x006\x007\x00\n\x008\x009\x000\x001",
		"tab indent":            "\t0123\n\t4567\n\t8901",
		"no-break indent":       "\u00a0\u00a00123\n\u00a0\u00a04567\u00a0\n\u00a0\u00a08901",
		"tabs":                  "0\t1\t2\t3\n4\t5\t6\t7\n8\t9\t0\t1",
		"comma and space":       "0, 1, 2, 3\n4, 5, 6, 7\n8, 9, 0, 1",
		"trailing separators":   "0;1;2;3;\n4;5;6;7;\n8;9;0;1;",
		"quoted":                `"0","1","2","3"` + "\n" + `"4","5","6","7"` + "\n" + `"8","9","0","1"`,
		"spreadsheet title":     "Map1,,,\n,,,\n0,1,2,3\n4,5,6,7\n8,9,0,1\n,,,",
		"title above an indent": "Day 10\n    0123\n    4567\n    8901",
		"title as wide, apart":  "Hill\n\n0123\n4567\n8901",
		"title, then a fence":   "# Day 10\nmy input:\n```\n0123\n4567\n8901\n```",
		"title, double spaced":  "Hill\n\n0123\n\n4567\n\n8901",
		"empty quoted row":      "Map\n\"\"\n0,1,2,3\n4,5,6,7\n8,9,0,1",
		"title in Latin-1":      "Caf\xe9 du jour\n0123\n4567\n8901",
	} {
		g, err := grid.Read(strings.NewReader(text), digits)
		if err != nil || g.Width != 4 || string(g.Tiles) != "012345678901" {
			t.Errorf("%s: got %+v, %v", name, g, err)
		}
	}
}

func TestFaultsPointIntoTheOriginal(t *testing.T) {
	for text, want := range map[string]string{
		"01x3\n4567\n8901":               `1:3: "x" is not a tile`,
		"01x23\n4567\n8901":              `1:3: "x" is not a tile`,
		"01x3\n\n4567\n\n8901":           `1:3: "x" is not a tile`,
		"012\n4567\n8901":                "1:4: line 1 is 3 wide where the grid is 4",
		"  0123\n  45678":                "2:7: line 2 is 5 wide",
		"0123\n45é7":                     `2:3: "é" is not a tile`,
		"0,1,2\n3,44,5":                  `2:3: "44" is not a tile`,
		"NaN,1,2\n3,4,5":                 `1:1: "NaN" is not a tile`,
		"0 1 #VALUE!\n3 4 5":             `1:5: "#VALUE!" is not a tile`,
		"0,1,2\n3,,5":                    "2:3: a cell is empty",
		"0123\n4567\nthe end":            `3:1: "t" is not a tile`,
		"01\n23\n\n45\n67":               "3:1: a blank line",
		"01\n\n23\n\n\n45\n\n67":         "4:1: a blank line",
		"```\n01\n```\n```\n23\n```":     "3:1: a blank line",
		" \n\t\n":                        "1:1: the input is empty",
		"<html>\n<body>Not found</body>": `1:1: no grid found: the input begins "<html>"`,
	} {
		if _, err := grid.Read(strings.NewReader(text), digits); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestInputPastTheLimitsIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 80 MB")
	}
	for want, r := range map[string]io.Reader{"over 64 MiB": endless('1'), "past the limit": io.LimitReader(endless('1'), 4096*4096+1)} {
		if _, err := grid.Read(r, digits); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
