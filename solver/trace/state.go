package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"example.com/hoofprint.git/solver"
)

const maxStateBytes = 1 << 20

var errStateTag = errors.New(`a state is [x,y] or [x,y,tag], with a string or a number as its tag; ` +
	`other tags need "hoofprint":2 or later in the header`)

func (d dialect) parseState(value gjson.Result) (s state, err error) {
	if value.Type == gjson.Null {
		return s, nil
	}
	if len(value.Raw) > maxStateBytes {
		return s, fmt.Errorf("a state is past the limit of %d MiB", maxStateBytes>>20)
	}
	items := make([]gjson.Result, 0, 4)
	for _, item := range value.ForEach {
		items = append(items, item)
	}
	if !value.IsArray() || len(items) < 2 {
		return s, errState
	}
	s.point, s.given = d.point(items[0], items[1])
	if !s.given {
		return s, errState
	}
	tag := items[2:]
	switch {
	case len(tag) == 0 || len(tag) == 1 && tag[0].Type == gjson.Null:
	case d.version == 1 && (len(tag) > 1 || tag[0].Type != gjson.String && tag[0].Type != gjson.Number):
		return s, errStateTag
	default:
		s.tag = joinTag(tag)
		s.facing = d.facing(tag)
	}
	return s, nil
}

// point accepts 3.0 as well as 3: positions kept as complex numbers print so.
func (d dialect) point(a, b gjson.Result) (image.Point, bool) {
	whole := func(v gjson.Result) bool { return v.Type == gjson.Number && v.Num == float64(int32(v.Num)) }
	return d.ordered(image.Pt(int(a.Num), int(b.Num))), whole(a) && whole(b)
}

// ordered turns a pair as the trace writes it into a position, or back.
func (d dialect) ordered(p image.Point) image.Point {
	if d.rowFirst {
		return swapped(p)
	}
	return p
}

// facing reads the start of a tag: "N", "N/anything", or a unit step as dx,dy or [dx,dy].
func (d dialect) facing(tag []gjson.Result) solver.Facing {
	if tag[0].Type == gjson.String {
		letter, _, _ := strings.Cut(tag[0].Str, "/")
		return facingWhere(func(f solver.Facing) bool { return f.String() == letter })
	}
	if tag[0].IsArray() {
		tag = tag[0].Array()
		if len(tag) != 2 {
			return solver.NoFacing
		}
	}
	if len(tag) < 2 {
		return solver.NoFacing
	}
	step, whole := d.point(tag[0], tag[1])
	return facingWhere(func(f solver.Facing) bool { return whole && f.Step() == step })
}

func facingWhere(test func(solver.Facing) bool) solver.Facing {
	for facing := solver.North; facing <= solver.West; facing++ {
		if test(facing) {
			return facing
		}
	}
	return solver.NoFacing
}

func joinTag(values []gjson.Result) string {
	if len(values) == 1 {
		return canonical(values[0])
	}
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = canonical(value)
	}
	return strings.Join(parts, ",")
}

var quoteEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// canonical spells a value one way, so that equal tags have equal text.
func canonical(value gjson.Result) string {
	switch {
	case value.Type == gjson.String && len(value.Raw) != len(value.Str)+2:
		return `"` + quoteEscaper.Replace(value.Str) + `"`
	case value.Type == gjson.Number:
		if plain := plainNumber(value); len(plain) <= len(value.Raw)+20 { // 1e300 stays short
			return plain
		}
	case value.Type == gjson.JSON:
		var compact bytes.Buffer
		_ = json.Compact(&compact, []byte(value.Raw)) // the syntax is already checked
		return compact.String()
	}
	return value.Raw
}

// plainNumber writes a number with no exponent. A long whole one keeps all its digits.
func plainNumber(value gjson.Result) string {
	switch {
	case value.Num == 0: // complex numbers turn into -0.0
		return "0"
	case strings.ContainsAny(value.Raw, ".eE"):
		return strconv.FormatFloat(value.Num, 'f', -1, 64)
	}
	return value.Raw
}
