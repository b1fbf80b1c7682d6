// Package trace writes a search's log as JSON Lines, and reads such a log back,
// from hoofprint or from a solver in any language. docs/traces.md defines the format.
// A solver in Go can skip the JSON, and tell its steps to a [Tracer].
package trace

import (
	"encoding/json"
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

// newestVersion is that of the format. Every older one can be read.
const newestVersion = 3

// A dialect is what a header says about how to read the lines below it.
type dialect struct {
	version  int
	rowFirst bool
}

// parseJSON checks a line's syntax, which gjson takes on trust.
func parseJSON(text []byte) (gjson.Result, error) {
	if !json.Valid(text) {
		return gjson.Result{}, json.Unmarshal(text, new(struct{})) // for its account of the fault
	}
	return gjson.ParseBytes(text), nil
}

// fields yields an object's keys in lower case, with their values. Keys match in any case,
// since Go's encoder capitalises them. Those written in lower case are yielded again last, so that they win.
func fields(object gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		mixed := false
		for key, value := range object.ForEach {
			lower := strings.ToLower(key.Str)
			mixed = mixed || lower != key.Str
			if !yield(lower, value) {
				return
			}
		}
		if !mixed {
			return
		}
		for key, value := range object.ForEach {
			if key.Str == strings.ToLower(key.Str) && !yield(key.Str, value) {
				return
			}
		}
	}
}

// lowerKeys rewrites a value with the keys that [fields] settles on, to some depth.
func lowerKeys(value gjson.Result, depth int) any {
	switch {
	case depth > 0 && value.IsObject():
		object := map[string]any{}
		for key, field := range fields(value) {
			object[key] = lowerKeys(field, depth-1)
		}
		return object
	case depth > 0 && value.IsArray() && value.Get("0").IsObject():
		var list []any
		for _, item := range value.ForEach {
			list = append(list, lowerKeys(item, depth-1))
		}
		return list
	}
	return json.RawMessage(value.Raw)
}

// jsonType names a value's type as encoding/json does.
func jsonType(value gjson.Result) string {
	switch {
	case value.IsArray():
		return "array"
	case value.IsObject():
		return "object"
	case value.IsBool():
		return "bool"
	}
	return strings.ToLower(value.Type.String())
}
