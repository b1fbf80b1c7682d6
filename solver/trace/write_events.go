package trace

import (
	"context"
	"encoding/json"
	"strconv"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/trace/internal/build"
)

// events writes the frequent kinds by hand, for speed, and the rest through the encoder.
// A failed write fails every later one, so checking the last of each event is enough.
func (w *writer) events(ctx context.Context) error {
	s, count := w.solution, 0
	var seen [solver.Report + 1]int // by kind
	for e := range s.Log.Events() {
		var err error
		switch nth := seen[e.Kind]; e.Kind {
		case solver.Begin:
			if err = w.endSearch(nth - 1); s.Story != solver.Route {
				_, err = w.WriteString("{\"event\":\"search\"}\n")
			}
		case solver.Settle:
			err = w.stateEvent(`{"event":"settle","at":`, e.Node)
		case solver.Change, solver.Mark, solver.Report:
			err = w.encoder.Encode(w.annotation(e.Kind, nth))
		default:
			err = w.reach(e)
		}
		if count++; err == nil && count%cancelCheckSteps == 1 {
			err = ctx.Err()
		}
		if seen[e.Kind]++; err != nil {
			return err
		}
	}
	err := w.endSearch(seen[solver.Begin] - 1)
	if s.Outcome == solver.NoPath {
		_, err = w.WriteString("{\"event\":\"fail\"}\n")
	}
	return err
}

func (w *writer) stateEvent(opening string, n solver.Node) error {
	_, err := w.Write(append(w.appendState(append(w.AvailableBuffer(), opening...), n), "}\n"...))
	return err
}

func (w *writer) reach(e solver.Event) error {
	s := w.solution
	if s.Unpriced {
		return nil // its settles say all that was known
	}
	line := w.appendState(append(w.AvailableBuffer(), `{"event":"reach","at":`...), e.Node)
	if e.From != solver.None {
		line = w.appendState(append(line, `,"from":`...), e.From)
	}
	line = s.Scale.Append(append(line, `,"cost":`...), e.Cost)
	if estimate, ok := s.Estimate(e.Node); ok && e.Kind != solver.Tie && s.Scale.Float(estimate) <= build.MaxCost {
		line = s.Scale.Append(append(line, `,"estimate":`...), estimate)
	}
	if s.DAG.IsDeclaredJump(e.From, e.Node) {
		line = append(line, `,"jump":true`...)
	}
	_, err := w.Write(append(line, "}\n"...))
	return err
}

// endSearch writes the goals of a search, or its own path.
func (w *writer) endSearch(index int) (err error) {
	searches := w.solution.DAG.Searches()
	if index < 0 || index >= len(searches) {
		return nil
	}
	if searches[index].Given > 0 {
		return w.encoder.Encode(w.path(searches[index]))
	}
	for _, goal := range searches[index].Goals {
		err = w.stateEvent(`{"event":"goal","at":`, goal)
	}
	return err
}

// A rareEvent is any of those that version 2 adds.
type rareEvent struct {
	Event  string            `json:"event"`
	At     *position         `json:"at,omitempty"`
	Char   string            `json:"char,omitempty"`
	Key    string            `json:"key,omitempty"`
	Label  string            `json:"label,omitempty"`
	Clear  bool              `json:"clear,omitempty"`
	Value  any               `json:"value,omitempty"` // a string or a json.Number
	States []json.RawMessage `json:"states,omitempty"`
	Jumps  []int             `json:"jumps,omitempty"`
	Cost   json.Number       `json:"cost,omitempty"`
}

func (w *writer) annotation(kind solver.Kind, nth int) rareEvent {
	switch kind {
	case solver.Change:
		c := w.solution.Changes[nth]
		return rareEvent{Event: "tile", At: &position{c.At.X, c.At.Y}, Char: w.chars[c.Tile]}
	case solver.Mark:
		m := w.solution.Marks[nth]
		return rareEvent{Event: "mark", At: &position{m.At.X, m.At.Y}, Label: m.Label, Clear: m.Clear}
	}
	a := w.solution.Reports[nth]
	e := rareEvent{Event: "answer", Key: a.Key, Label: a.Label, Value: a.Value}
	if a.IsNumber() {
		e.Value = json.Number(a.Value)
	}
	return e
}

func (w *writer) path(search solver.Summary) rareEvent {
	dag := w.solution.DAG
	e := rareEvent{Event: "path", Cost: json.Number(w.solution.Scale.Append(nil, dag.Cost(search.End-1)))}
	for i := range search.Given {
		n := search.End - solver.Node(search.Given-i)
		if e.States = append(e.States, w.appendState(nil, n)); dag.IsDeclaredJump(n-1, n) {
			e.Jumps = append(e.Jumps, i)
		}
	}
	return e
}

func (w *writer) appendState(line []byte, n solver.Node) []byte {
	at, facing, tag := w.solution.DAG.Point(n), w.solution.DAG.Facing(n), int64(w.tags[n])
	line = strconv.AppendInt(append(line, '['), int64(at.X), 10)
	line = strconv.AppendInt(append(line, ','), int64(at.Y), 10)
	switch {
	case facing != solver.NoFacing:
		line = append(append(line, `,"`...), facing.String()...)
		if tag > 0 {
			line = strconv.AppendInt(append(line, '/'), tag, 10)
		}
		line = append(line, '"')
	case tag > 0:
		line = strconv.AppendInt(append(line, ','), tag, 10)
	}
	return append(line, ']')
}
