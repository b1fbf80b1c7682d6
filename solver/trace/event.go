package trace

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"example.com/hoofprint.git/solver/trace/internal/build"
)

// The fields of events. Each event reads only its own, so that a solver's extra
// fields cannot clash with those of another event.
const (
	eventField = iota
	atField
	fromField
	costField
	estimateField
	jumpField
	charField
	labelField
	clearField
	keyField
	valueField
	statesField
	jumpsField
	versionField
)

var fieldNames = [...]string{
	"event", "at", "from", "cost", "estimate", "jump", "char", "label", "clear", "key", "value", "states", "jumps", "hoofprint",
}

// A decoder turns lines into events. It keeps the first fault of the line that it is on.
type decoder struct {
	dialect
	values [len(fieldNames)]gjson.Result
	err    error
}

func (d *decoder) decode(text []byte, e *build.Event) error {
	line, err := parseJSON(text)
	if err != nil {
		return err
	}
	if !line.IsObject() {
		return errors.New("each line must be one JSON object, not a JSON " + jsonType(line))
	}
	*d = decoder{dialect: d.dialect}
	for key, value := range fields(line) {
		if field := slices.Index(fieldNames[:], key); field >= 0 {
			d.values[field] = value
		}
	}
	*e = build.Event{Name: d.text(eventField)}
	d.readFields(e)
	return d.err
}

func (d *decoder) readFields(e *build.Event) {
	switch e.Name {
	case "search", "fail":
	case "reach", "settle", "goal":
		e.At, e.From, e.Cost = d.state(d.values[atField]), d.state(d.values[fromField]), d.cost(costField)
		if d.version > 1 && e.Name == "reach" {
			e.Estimate, e.Jump = d.cost(estimateField), d.flag(jumpField)
		}
	case "tile", "mark", "answer", "path":
		if d.version == 1 {
			d.fail(fmt.Errorf(`the event %q needs "hoofprint":2 in the header`, e.Name))
		}
		d.readVersion2Fields(e)
	case "":
		if d.values[versionField].Exists() {
			d.fail(errors.New("a second header; if these are two traces, give each its own file"))
		}
		d.fail(errors.New(`the line has no "event"`))
	default:
		d.fail(fmt.Errorf("the event %.30q is not one of reach, settle, goal, search, fail, tile, mark, path and answer", e.Name))
	}
}

func (d *decoder) readVersion2Fields(e *build.Event) {
	switch e.Name {
	case "tile":
		e.At, e.Char = d.state(d.values[atField]), d.text(charField)
	case "mark":
		e.At, e.Label, e.Clear = d.state(d.values[atField]), d.text(labelField), d.flag(clearField)
	case "answer":
		e.Key, e.Label = d.text(keyField), d.text(labelField)
		if value := d.values[valueField]; value.Type != gjson.Number {
			e.Value, e.Text = d.text(valueField), true
		} else if e.Value = plainNumber(value); strings.HasSuffix(e.Value, "Inf") {
			d.fail(fmt.Errorf("the value %.30s is too large", value.Raw))
		}
	case "path":
		e.Cost = d.cost(costField)
		for _, item := range d.list(statesField) {
			e.States = append(e.States, d.state(item))
		}
		for _, item := range d.list(jumpsField) {
			e.Jumps = append(e.Jumps, int(item.Num))
		}
	}
}

func (d *decoder) fail(err error) { d.err = cmp.Or(d.err, err) }

// expect faults a field that is neither absent, null nor of the right type.
func (d *decoder) expect(field int, ok bool) {
	if value := &d.values[field]; !ok && value.Type != gjson.Null {
		d.fail(fmt.Errorf("the field %q cannot be a JSON %s", fieldNames[field], jsonType(*value)))
	}
}

func (d *decoder) text(field int) string {
	d.expect(field, d.values[field].Type == gjson.String)
	return d.values[field].Str
}

func (d *decoder) flag(field int) bool {
	d.expect(field, d.values[field].IsBool())
	return d.values[field].Type == gjson.True
}

func (d *decoder) list(field int) iter.Seq2[gjson.Result, gjson.Result] {
	d.expect(field, d.values[field].IsArray())
	if !d.values[field].IsArray() {
		return gjson.Result{}.ForEach
	}
	return d.values[field].ForEach
}

func (d *decoder) cost(field int) build.Cost {
	value := &d.values[field]
	if value.Type != gjson.Number && value.Type != gjson.Null {
		d.fail(build.CostError(value.Raw))
	}
	return build.Cost{Given: value.Type == gjson.Number, Value: value.Num}
}

func (d *decoder) state(value gjson.Result) build.State {
	s, err := d.parseState(value)
	if err != nil {
		d.fail(err)
	}
	return s
}
