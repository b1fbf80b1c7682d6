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

func (p *position) UnmarshalJSON(data []byte) error {
	var s state
	if err := s.UnmarshalJSON(data); err != nil || !s.given {
		return errors.New("starts and goals are lists of positions, each [x,y]")
	}
	*p = position{s.X, s.Y}
	return nil
}

// An event is any later line.
type event struct {
	Name    string  `json:"event"`
	At      state   `json:"at"`
	From    state   `json:"from"`
	Cost    cost    `json:"cost"`
	Version float64 `json:"hoofprint"` // only to notice a second header
}

// reset empties an event, and keeps its tags' room for the next line.
func (e *event) reset() { *e = event{At: state{tag: e.At.tag[:0]}, From: state{tag: e.From.tag[:0]}} }

// A state is [x,y] or [x,y,tag].
type state struct {
	given bool
	image.Point
	tag []byte // as canonical JSON, so that 1 and "1" differ; empty for none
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
	s.tag, okTag = appendCanonical(s.tag[:0], bytes.TrimSpace(tag))
	if s.given = okX && okY && okTag; !s.given {
		return errState
	}
	return nil
}

// coordinate accepts 3.0 as well as 3: positions kept as complex numbers print so.
func coordinate(text []byte) (int, bool) {
	text = bytes.TrimSpace(text)
	if n, err := strconv.Atoi(string(text)); err == nil {
		return n, true
	}
	f, err := strconv.ParseFloat(string(text), 64)
	return int(f), err == nil && f == float64(int32(f))
}

func appendCanonical(dst, tag []byte) ([]byte, bool) {
	switch {
	case len(tag) == 0 || string(tag) == "null":
		return dst, true
	case tag[0] == '"' && 2+bytes.IndexAny(tag[1:], `"\`) == len(tag):
		return append(dst, tag...), true
	case tag[0] == '"':
		var text string
		err := json.Unmarshal(tag, &text)
		return fmt.Appendf(dst, `"%s"`, text), err == nil
	}
	f, err := strconv.ParseFloat(string(tag), 64)
	if bytes.ContainsAny(tag, ".eE") {
		return strconv.AppendFloat(dst, f, 'f', -1, 64), err == nil
	}
	return append(dst, tag...), err == nil // a long whole number keeps all its digits
}

// facing reads "N", or "N/anything" when a cell has several states that face one way.
func (s *state) facing() solver.Facing {
	if len(s.tag) < 3 || s.tag[2] != '/' && string(s.tag[2:]) != `"` {
		return solver.NoFacing
	}
	return solver.FacingOf(string(s.tag[1:2]))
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
		return fmt.Errorf("a cost is a number from 0 and below 2^53, not %.30s", data)
	}
	return nil
}
