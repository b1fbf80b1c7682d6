package report

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"example.com/hoofprint.git/solver"
)

// Answers are a JSON object that keeps its order.
type Answers []solver.Answer

// MarshalJSON implements [json.Marshaler].
func (list Answers) MarshalJSON() ([]byte, error) {
	return []byte("{" + strings.Join(list.fields(), ",") + "}"), nil
}

func (list Answers) fields() []string {
	fields := make([]string, len(list))
	for i, a := range list {
		value := number(a.Value).json()
		// A count of paths soon outgrows a double, so it is a string at any size. Hoof It's rating cannot.
		if a.Text || a.Measure == solver.Paths && a.Key != "rating" {
			value = quote(a.Value)
		}
		fields[i] = quote(a.Key) + ":" + value
	}
	return fields
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// A number is a plain decimal of any length.
type number string

func costOf(s *solver.Solution, cost solver.Cost) number { return number(s.Scale.Append(nil, cost)) }

// json quotes a number that JavaScript would round.
func (n number) json() string {
	if f, _ := strconv.ParseFloat(string(n), 64); math.Abs(f) >= 1<<53 {
		return quote(string(n))
	}
	return string(n)
}

func (n number) MarshalJSON() ([]byte, error) { return []byte(n.json()), nil }

// String is for readers: 7,036.
func (n number) String() string { return solver.Answer{Value: string(n)}.Readable() }
