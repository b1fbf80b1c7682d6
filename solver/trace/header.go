package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"

	"github.com/tidwall/gjson"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/trace/internal/build"
)

// A header is the first line of a trace.
type header struct {
	Version  float64      `json:"hoofprint"`
	Order    string       `json:"order,omitempty"`
	Story    solver.Story `json:"story,omitempty"`
	Unproven bool         `json:"unproven,omitempty"`
	solver.Caption
	Walls  *string    `json:"walls"`
	Water  string     `json:"water,omitempty"`
	Levels *string    `json:"levels"`
	Glyphs string     `json:"glyphs,omitempty"`
	Starts []position `json:"starts"`
	Goals  []position `json:"goals"`
	Grid   []string   `json:"grid"`

	warnings []string
}

const rowFirstOrder = "row,col"

// A position is a pair in the order that the trace writes.
type position [2]int

func (p *position) UnmarshalJSON(data []byte) error {
	s, err := dialect{version: Version}.parseState(gjson.ParseBytes(data))
	if err != nil || !s.Given {
		return errors.New("starts and goals are lists of positions, each [x,y]")
	}
	*p = position{s.X, s.Y}
	return nil
}

var errNoHeader = errors.New(`a trace opens with a header such as {"hoofprint":2,"grid":["S.E"]}, and has one JSON object a line`)

func (h *header) parse(line []byte) error {
	if line[0] != '{' {
		return errNoHeader
	}
	value, err := parseJSON(line)
	if err != nil {
		return err
	}
	object := lowerKeys(value, 3).(map[string]any)
	// A newer version comes first: its other fields may well have changed.
	version, _ := object["hoofprint"].(json.RawMessage)
	switch number := gjson.ParseBytes(version).Num; {
	case number > Version:
		return fmt.Errorf("this trace is version %v, and this hoofprint reads up to version %d; upgrade it", number, Version)
	case number == 1:
		h.dropVersion2Fields(object)
	}
	if line, err = json.Marshal(object); err != nil {
		return err
	}
	h.Terms.Turn = "turn" // unless the header says that turns are not worth a mark
	if err := json.Unmarshal(line, h); err != nil {
		return err
	}
	return h.check()
}

// dropVersion2Fields leaves them unknown, as they were when version 1 was the newest.
func (h *header) dropVersion2Fields(object map[string]any) {
	for _, key := range []string{"order", "glyphs", "unproven"} {
		if _, given := object[key]; given {
			h.warnings = append(h.warnings, fmt.Sprintf(`the header's %q is ignored; it needs "hoofprint":2`, key))
			delete(object, key)
		}
	}
}

func (h *header) check() error {
	switch {
	case h.Version != 1 && h.Version != 2:
		return errNoHeader
	case h.Order != "" && h.Order != "x,y" && h.Order != rowFirstOrder:
		return fmt.Errorf(`the order is "x,y" or %q, not %.30q`, rowFirstOrder, h.Order)
	}
	return nil
}

func (h *header) dialect() dialect { return dialect{int(h.Version), h.Order == rowFirstOrder} }

func (h *header) setup() build.Setup {
	return build.Setup{
		Grid: h.Grid, Walls: h.Walls, Levels: h.Levels, Water: h.Water, Glyphs: h.Glyphs,
		Starts: h.points(h.Starts), Goals: h.points(h.Goals), RowFirst: h.dialect().rowFirst,
		Caption: h.Caption, Story: h.Story, Unproven: h.Unproven, Warnings: h.warnings,
	}
}

func (h *header) points(list []position) []image.Point {
	if list == nil {
		return nil
	}
	converted := make([]image.Point, len(list))
	for i, p := range list {
		converted[i] = h.dialect().ordered(image.Pt(p[0], p[1]))
	}
	return converted
}
