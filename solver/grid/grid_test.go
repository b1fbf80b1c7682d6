package grid_test

import (
	"errors"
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
		"old Mac line ends":     "3123\r4567\r8901\r",
		"doubled returns":       "3123\r\r\n4567\r\r\n8901\r\r\n",
		"UTF-16, big end":       "\xfe\xff\x003\x001\x002\x003\x00\n\x004\x005\x006\x007\x00\n\x008\x009\x000\x001",
		"tab indent":            "\t3123\n\t4567\n\t8901",
		"no-break indent":       "\u00a0\u00a03123\n\u00a0\u00a04567\u00a0\n\u00a0\u00a08901",
		"tabs":                  "3\t1\t2\t3\n4\t5\t6\t7\n8\t9\t0\t1",
		"comma and space":       "3, 1, 2, 3\n4, 5, 6, 7\n8, 9, 0, 1",
		"trailing separators":   "3;1;2;3;\n4;5;6;7;\n8;9;0;1;",
		"quoted":                `"3","1","2","3"` + "\n" + `"4","5","6","7"` + "\n" + `"8","9","0","1"`,
		"spreadsheet title":     "Map1,,,\n,,,\n3,1,2,3\n4,5,6,7\n8,9,0,1\n,,,",
		"title above an indent": "Day 10\n    3123\n    4567\n    8901",
		"title as wide, apart":  "Hill\n\n3123\n4567\n8901",
		"title, then a fence":   "# Day 10\nmy input:\n```\n3123\n4567\n8901\n```",
		"title, double spaced":  "Hill\n\n3123\n\n4567\n\n8901",
		"empty quoted row":      "Map\n\"\"\n3,1,2,3\n4,5,6,7\n8,9,0,1",
		"size line":             "4 3\n3123\n4567\n8901",
		"size lines":            "3\n4\n3 1 2 3\n4 5 6 7\n8 9 0 1",
		"number as a title":     "10\n\n3123\n4567\n8901",
		"padded title":          "Map 1,,,\n3,1,2,3\n4,5,6,7\n8,9,0,1",
		"empty columns":         ",3,1,2,3,,\n,4,5,6,7,,\n,8,9,0,1,,",
		"floats":                "3.0,1.0,2.0,3.0\n4.0,5.0,6.0,7.0\n8.0,9.0,0.0,1.0",
		"bars":                  "3|1|2|3\n4|5|6|7\n8|9|0|1",
		"wrapped array":         "array([[3., 1.,\n  2., 3.],\n [4., 5.,\n  6., 7.],\n [8., 9.,\n  0., 1.]], dtype=float32)",
		"tuples":                "moves = [(0, 1), (1, 0)]\nhill = ((3, 1, 2, 3), (4, 5, 6, 7), (8, 9, 0, 1))",
		"pairs in a title":      "from (0,0) (3,2) [[0,0],[3,2]]\n\n3123\n4567\n8901",
		"title in Latin-1":      "Caf\xe9 du jour\n3123\n4567\n8901",
	} {
		g, err := grid.Read(strings.NewReader(text), digits)
		if err != nil || g.Width != 4 || string(g.Tiles) != "312345678901" {
			t.Errorf("%s: got %+v, %v", name, g, err)
		}
	}
}

func TestFaultsPointIntoTheOriginal(t *testing.T) {
	for text, want := range map[string]string{
		"01x3\n4567\n8901":                             `1:3: "x" is not a tile`,
		"01x23\n4567\n8901":                            `1:3: "x" is not a tile`,
		"01x3\n\n4567\n\n8901":                         `1:3: "x" is not a tile`,
		"012\n4567\n8901":                              "1:4: line 1 is 3 wide where the grid is 4",
		"  0123\n  45678":                              "2:7: line 2 is 5 wide",
		"0123\n45é7":                                   `2:3: "é" is not a tile`,
		"1,1,2\n3,44,5":                                `2:3: "44" is not a tile`,
		"NaN,1,2\n3,4,5":                               `1:1: "NaN" is not a tile`,
		"0 1 #VALUE!\n3 4 5":                           `1:5: "#VALUE!" is not a tile`,
		"1,1,2\n3,,5":                                  "2:3: a cell is empty",
		"0123 <- top\nof the hill\n4567\n8901":         `1:5: " " is not a tile`,
		"rows = 0123\n4567\n8901":                      `1:1: "r" is not a tile`,
		"a,b,c\n1,2,3":                                 `1:1: "a" is not a tile`,
		",0,1,2\n0,5,5,5\n1,5,5,5":                     "1:1: this line is a header",
		"1.0 2.5\n1.0 2.0":                             `1:5: "2.5" is not a tile`,
		"[[1,2,3],\n [4,5],\n [6,7,8]]":                "2:6: line 2 is 2 wide",
		"[[1 2 3]\n [4 5 6]\n ...\n [7 8 9]]":          "3:2: the matrix breaks off",
		"[[1,2,3],\n [4,5,6],\n [1]*3]":                "3:5: the matrix breaks off",
		"a = [[1,2,3],[4,5,6]]\nb = [[1,2,3],[4,5,6]]": "2:5: a second matrix",
		"0123\n4567\nthe end":                          `3:1: "t" is not a tile`,
		"01\n23\n\n45\n67":                             "3:1: a blank line",
		"01\n\n23\n\n\n45\n\n67":                       "4:1: a blank line",
		"```\n01\n```\n```\n23\n```":                   "3:1: a blank line",
		" \n\t\n":                                      "the input is empty",
		"<html>\n<body>Not found</body>":               `1:1: no grid found: "<html>" is not a row`,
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

func TestACauseNeverQuotesTheInput(t *testing.T) {
	for _, text := range []string{"secret", "1,2,3\n4,secret,6", "1,2,3\n4,5,6\nsecret"} {
		_, err := grid.Read(strings.NewReader(text), digits)
		fault, ok := errors.AsType[*grid.Error](err)
		if !ok || fault.Quote != "secret" || strings.Contains(fault.Cause, "secret") || !strings.Contains(err.Error(), `"secret"`) {
			t.Errorf("%q: got %#v", text, err)
		}
	}
}
