package trace

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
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
	dialect dialect
	values  [len(fieldNames)]gjson.Result
	err     error
}

func (d *decoder) decode(text []byte, e *event) error {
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
	*e = event{name: d.text(eventField)}
	d.readFields(e)
	return d.err
}

// eventVersions gives the version that added each event.
var eventVersions = map[string]int{"tile": 2, "mark": 2, "answer": 2, "path": 2, "tick": 3}

func (d *decoder) readFields(e *event) {
	switch e.name {
	case "reach", "settle", "goal":
		d.readStep(e)
		return
	case "search", "fail", "tick":
	case "tile":
		e.at = d.state(d.values[atField])
		e.char = d.text(charField)
	case "mark":
		e.at = d.state(d.values[atField])
		e.label = d.text(labelField)
		e.clear = d.flag(clearField)
	case "answer":
		d.readAnswer(e)
	case "path":
		d.readPath(e)
	case "":
		if d.values[versionField].Exists() {
			d.fail(errors.New("a second header; if these are two traces, give each its own file"))
		}
		d.fail(errors.New(`the line has no "event"`))
	default:
		d.fail(fmt.Errorf("the event %.30q is not one of reach, settle, goal, search, fail, tile, tick, mark, path and answer", e.name))
	}
	if added := eventVersions[e.name]; added > d.dialect.version {
		d.err = fmt.Errorf(`the event %q needs "hoofprint":%d in the header`, e.name, added)
	}
}

func (d *decoder) readStep(e *event) {
	e.at = d.state(d.values[atField])
	e.from = d.state(d.values[fromField])
	e.cost = d.amount(costField)
	if d.dialect.version > 1 && e.name == "reach" {
		e.estimate = d.amount(estimateField)
		e.jump = d.flag(jumpField)
	}
}

func (d *decoder) readAnswer(e *event) {
	e.key = d.text(keyField)
	e.label = d.text(labelField)
	value := d.values[valueField]
	if value.Type != gjson.Number {
		e.value = d.text(valueField)
		e.text = true
		return
	}
	e.value = plainNumber(value)
	if strings.HasSuffix(e.value, "Inf") {
		d.fail(fmt.Errorf("the value %.30s is too large", value.Raw))
	}
}

func (d *decoder) readPath(e *event) {
	e.cost = d.amount(costField)
	for _, item := range d.list(statesField) {
		e.states = append(e.states, d.state(item))
	}
	for _, item := range d.list(jumpsField) {
		e.jumps = append(e.jumps, int(item.Num))
	}
}

func (d *decoder) fail(err error) { d.err = cmp.Or(d.err, err) }

// expect reports an error for a field that is neither absent, null nor of the right type.
func (d *decoder) expect(field int, ok bool) {
	value := &d.values[field]
	if !ok && value.Type != gjson.Null {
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

func (d *decoder) amount(field int) amount {
	value := &d.values[field]
	if value.Type != gjson.Number && value.Type != gjson.Null {
		d.fail(costError(value.Raw))
	}
	return amount{given: value.Type == gjson.Number, value: value.Num}
}

func (d *decoder) state(value gjson.Result) state {
	s, err := d.dialect.parseState(value)
	if err != nil {
		d.fail(err)
	}
	return s
}
