package trace

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"example.com/hoofprint.git/solver"
)

// events writes the frequent kinds by hand, for speed, and the rest through the encoder.
// A failed write fails every later one, so checking the last of each event is enough.
func (w *writer) events(ctx context.Context) error {
	count := 0
	var seen [solver.Tick + 1]int // by kind
	for e := range w.solution.Log.Events() {
		if err := w.event(e, seen[e.Kind]); err != nil {
			return err
		}
		if count%cancelCheckSteps == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		count++
		seen[e.Kind]++
	}
	err := w.endSearch(seen[solver.Begin] - 1)
	if w.solution.Outcome == solver.NoPath {
		err = w.encoder.Encode(rareEvent{Event: "fail"})
	}
	return err
}

// event writes the nth event of its kind.
func (w *writer) event(e solver.Event, nth int) error {
	switch e.Kind {
	case solver.Begin:
		if w.solution.Story == solver.Route {
			return nil
		}
		return cmp.Or(w.endSearch(nth-1), w.encoder.Encode(rareEvent{Event: "search"}))
	case solver.Settle:
		return w.stateEvent(`{"event":"settle","at":`, e.Node)
	case solver.Tick:
		return w.encoder.Encode(rareEvent{Event: "tick"})
	case solver.Change, solver.Mark, solver.Report:
		return w.encoder.Encode(w.annotation(e.Kind, nth))
	}
	return w.reach(e)
}

func (w *writer) stateEvent(opening string, n solver.Node) error {
	line := append(w.buffer.AvailableBuffer(), opening...)
	line = w.appendState(line, n)
	_, err := w.buffer.Write(append(line, "}\n"...))
	return err
}

func (w *writer) reach(e solver.Event) error {
	s := w.solution
	if s.Unpriced {
		return nil // its settles say all that was known
	}
	if e.From == solver.None && s.DAG.Cost(e.Node) >= e.Cost && !slices.Contains(slices.Collect(s.DAG.Preds(e.Node)), solver.None) {
		return nil // it was settled before it was reached, and is no start
	}
	line := w.appendState(append(w.buffer.AvailableBuffer(), `{"event":"reach","at":`...), e.Node)
	if e.From != solver.None {
		line = w.appendState(append(line, `,"from":`...), e.From)
	}
	line = s.Scale.Append(append(line, `,"cost":`...), e.Cost)
	if estimate, ok := s.Estimate(e.Node); ok && e.Kind != solver.Tie && s.Scale.Float(estimate) <= maxCost {
		line = s.Scale.Append(append(line, `,"estimate":`...), estimate)
	}
	if s.DAG.IsDeclaredJump(e.From, e.Node) {
		line = append(line, `,"jump":true`...)
	}
	_, err := w.buffer.Write(append(line, "}\n"...))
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

// A rareEvent is any but a reach, a settle or a goal.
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

func (w *writer) annotation(kind solver.EventKind, nth int) rareEvent {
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
	if !a.Text {
		e.Value = json.Number(a.Value)
	}
	return e
}

func (w *writer) path(search solver.Summary) rareEvent {
	dag := w.solution.DAG
	e := rareEvent{Event: "path", Cost: json.Number(w.solution.Scale.Append(nil, dag.Cost(search.End-1)))}
	for i := range search.Given {
		n := search.End - solver.Node(search.Given-i)
		e.States = append(e.States, w.appendState(nil, n))
		if dag.IsDeclaredJump(n-1, n) {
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
