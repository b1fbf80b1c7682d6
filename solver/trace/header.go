package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/tidwall/gjson"

	"example.com/hoofprint.git/solver"
)

// A header is the first line of a trace.
type header struct {
	Version  float64      `json:"hoofprint"`
	Order    string       `json:"order,omitempty"`
	Story    solver.Story `json:"story,omitempty"`
	Unproven bool         `json:"unproven,omitempty"`
	Paths    string       `json:"paths,omitempty"`
	Walk     bool         `json:"walk,omitempty"`
	Ties     solver.Ties  `json:"ties,omitempty"`
	Stride   int          `json:"stride,omitempty"`

	solver.Caption // embedded so that its fields are the header's own in JSON

	Walls  *string           `json:"walls"`
	Water  string            `json:"water,omitempty"`
	Levels *string           `json:"levels"`
	Glyphs string            `json:"glyphs,omitempty"`
	Kinds  []kind            `json:"kinds,omitempty"`
	Names  map[string]string `json:"names,omitempty"`
	Starts []position        `json:"starts"`
	Goals  []position        `json:"goals"`
	Grid   []string          `json:"grid"`

	warnings []string
}

// addedFields lists the header's fields by the version that added them.
var addedFields = [newestVersion + 1][]string{
	2: {"order", "glyphs", "unproven"},
	3: {"kinds", "walk", "paths", "ties", "stride", "names"},
}

const (
	rowFirstOrder = "row,col"
	allPaths      = "all"
	onePath       = "one"
)

// A kind is a [solver.TileKind] with its characters as the trace writes them.
type kind struct {
	Chars string  `json:"chars"`
	Label string  `json:"label,omitempty"`
	Cost  float64 `json:"cost,omitempty"`
}

// A position is a pair in the order that the trace writes.
type position [2]int

func (p *position) UnmarshalJSON(data []byte) error {
	s, err := dialect{version: newestVersion}.parseState(gjson.ParseBytes(data))
	if err != nil || !s.given {
		return errors.New("starts and goals are lists of positions, each [x,y]")
	}
	*p = position{s.point.X, s.point.Y}
	return nil
}

var errNoHeader = errors.New(`a trace opens with a header such as {"hoofprint":3,"grid":["S.E"]}, and has one JSON object a line`)

func (h *header) parse(line []byte) error {
	if line[0] != '{' {
		return errNoHeader
	}
	value, err := parseJSON(line)
	if err != nil {
		return err
	}
	object := lowerKeys(value, 3).(map[string]any)

	if names := value.Get("names"); names.Exists() {
		object["names"] = json.RawMessage(names.Raw) // its keys are tiles, whose case matters
	}

	// The version is checked first, since a newer one may have changed the other fields.
	written, _ := object["hoofprint"].(json.RawMessage)
	version := gjson.ParseBytes(written).Num
	if version > newestVersion {
		return fmt.Errorf("this trace is version %v, and this hoofprint reads up to version %d; upgrade it", version, newestVersion)
	}
	h.dropNewerFields(object, int(version))

	line, err = json.Marshal(object)
	if err != nil {
		return err
	}
	h.Terms.Turn = "turn" // unless the header says that turns are not worth a mark
	if err := json.Unmarshal(line, h); err != nil {
		return err
	}
	if h.Version < 1 || h.Version != float64(int(h.Version)) {
		return errNoHeader
	}
	return nil
}

// dropNewerFields ignores the fields that a version did not have, so that old traces keep their meaning.
func (h *header) dropNewerFields(object map[string]any, version int) {
	for added, keys := range addedFields {
		for _, key := range keys {
			if _, given := object[key]; given && added > version {
				h.warnings = append(h.warnings, fmt.Sprintf(`the header's %q is ignored; it needs "hoofprint":%d`, key, added))
				delete(object, key)
			}
		}
	}
}

var stories = []solver.Story{solver.Survey, solver.Tally, solver.Regions, solver.Series}

var tieRules = []solver.Ties{solver.Oldest, solver.Newest, solver.Nearest}

func (h *header) check() error {
	switch {
	case h.Order != "" && h.Order != "x,y" && h.Order != rowFirstOrder:
		return fmt.Errorf(`the order is "x,y" or %q, not %.30q`, rowFirstOrder, h.Order)
	case h.Story != solver.Route && !slices.Contains(stories, h.Story):
		return fmt.Errorf("the story is one of %q, not %.30q", stories, h.Story)
	case h.Paths != "" && h.Paths != allPaths && h.Paths != onePath:
		return fmt.Errorf(`"paths" is %q or %q, not %.30q`, allPaths, onePath, h.Paths)
	case h.Ties != "" && !slices.Contains(tieRules, h.Ties):
		return fmt.Errorf(`"ties" is one of %q, not %.30q`, tieRules, h.Ties)
	case h.Stride < 0:
		return fmt.Errorf("the stride is a number of tiles, not %d", h.Stride)
	}
	return h.checkFigures()
}

var measures = []solver.Measure{
	solver.Score, solver.Tiles, solver.Paths, solver.PathSteps, solver.Goals, solver.Searches,
	solver.Settled, solver.Reached, solver.Areas, solver.Given,
}

// checkFigures also fills in missing keys and labels.
func (h *header) checkFigures() error {
	if len(h.Figures) > solver.MaxAnswers {
		return fmt.Errorf("a header names at most %d answers", solver.MaxAnswers)
	}
	h.Figures = slices.Clone(h.Figures) // a tracer's belong to its caller
	keys := map[string]bool{}
	for i := range h.Figures {
		f := &h.Figures[i]
		if !slices.Contains(measures, f.Measure) {
			return fmt.Errorf("an answer's measure is one of %v, not %q", measures, f.Measure)
		}
		f.Key = cmp.Or(f.Key, string(f.Measure))
		f.Label = cmp.Or(f.Label, f.Key)
		if keys[f.Key] {
			return fmt.Errorf("two answers have the key %q", f.Key)
		}
		keys[f.Key] = true
	}
	return nil
}

func (h *header) dialect() dialect { return dialect{int(h.Version), h.Order == rowFirstOrder} }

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
