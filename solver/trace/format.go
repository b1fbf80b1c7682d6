// Package trace writes a search's log as JSON Lines, and reads such a log back,
// from hoofprint or from a solver in any language. docs/traces.md defines the format.
package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
)

// Version is the newest version of the format. Every older one can be read.
const Version = 1

// A header is the first line of a trace.
type header struct {
	Version *float64     `json:"hoofprint"`
	Story   solver.Story `json:"story,omitempty"`
	solver.Caption
	Walls  *string    `json:"walls"`
	Water  string     `json:"water,omitempty"`
	Levels *string    `json:"levels"`
	Starts []position `json:"starts"`
	Goals  []position `json:"goals"`
	Grid   []string   `json:"grid"`
}

type position [2]int

// An event is any later line.
type event struct {
	Name    string  `json:"event"`
	At      state   `json:"at"`
	From    state   `json:"from"`
	Cost    cost    `json:"cost"`
	Version float64 `json:"hoofprint"` // only to notice a second header
}

// A state is [x,y] or [x,y,tag].
type state struct {
	given bool
	image.Point
	tag string // as canonical JSON, so that 1 and "1" differ; empty for none
}

var errState = errors.New("a state is [x,y] or [x,y,tag], with whole x and y, and a string or a number as its tag")

// UnmarshalJSON splits the array itself, since a second pass of reflection for
// each state would double the time to read a trace. The syntax is already checked.
func (s *state) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	if data[0] != '[' {
		return errState
	}
	x, rest, _ := bytes.Cut(data[1:len(data)-1], []byte(","))
	y, tag, _ := bytes.Cut(rest, []byte(","))
	var okX, okY, okTag bool
	s.X, okX = coordinate(x)
	s.Y, okY = coordinate(y)
	s.tag, okTag = canonicalTag(bytes.TrimSpace(tag))
	if s.given = okX && okY && okTag; !s.given {
		return errState
	}
	return nil
}

// coordinate accepts 3.0 as well as 3: positions kept as complex numbers print so.
func coordinate(text []byte) (int, bool) {
	f, err := strconv.ParseFloat(string(bytes.TrimSpace(text)), 64)
	return int(f), err == nil && f == float64(int32(f))
}

func canonicalTag(raw []byte) (string, bool) {
	switch {
	case len(raw) == 0 || string(raw) == "null":
		return "", true
	case raw[0] == '"' && bytes.Count(raw, []byte(`"`)) == 2 && raw[len(raw)-1] == '"' && bytes.IndexByte(raw, '\\') < 0:
		return string(raw), true
	case raw[0] == '"':
		var text string
		err := json.Unmarshal(raw, &text)
		return `"` + text + `"`, err == nil
	}
	f, err := strconv.ParseFloat(string(raw), 64)
	if bytes.ContainsAny(raw, ".eE") {
		return strconv.FormatFloat(f, 'f', -1, 64), err == nil
	}
	return string(raw), err == nil // a long whole number keeps all its digits
}

// facing reads "N", or "N/anything" when a cell has several states that face one way.
func (s state) facing() solver.Facing {
	letter, _, _ := strings.Cut(strings.Trim(s.tag, `"`), "/")
	return solver.FacingOf(letter)
}

// maxCost is where JSON numbers, in most languages, stop being exact.
const maxCost = 1<<53 - 1

type cost struct {
	given bool
	value float64
}

func (c *cost) UnmarshalJSON(data []byte) (err error) {
	if string(data) == "null" {
		return nil
	}
	c.value, err = strconv.ParseFloat(string(data), 64)
	if c.given = err == nil && c.value >= 0 && c.value <= maxCost; !c.given {
		return fmt.Errorf("a cost is a number from 0 to 2^53, not %.30s", data)
	}
	return nil
}
