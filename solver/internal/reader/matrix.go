package reader

import (
	"iter"

	"example.com/hoofprint.git/solver/internal/reader/internal/literal"
)

// A matrix is a grid written as a JSON, Python or C literal. It is also the layout of its rows.
type matrix struct {
	rows []line // nil if the text holds no literal
	form literal.Form
	err  error
}

func (m *matrix) cells(row []byte) iter.Seq2[int, []byte] { return m.form.Cells(row) }

func (t *Text) literal() *matrix {
	if t.matrix == nil {
		t.matrix = t.findMatrix()
	}
	return t.matrix
}

func (t *Text) findMatrix() *matrix {
	if t.Len() == 0 {
		return new(matrix)
	}
	found := literal.Find(t.data[:t.lines[t.Len()-1].end], int(t.lines[0].start))
	m := &matrix{form: found.Form}
	for _, row := range found.Rows {
		m.rows = append(m.rows, line{start: row.Start, end: row.End})
	}
	if found.Fault != nil {
		m.err = t.errorAt(line{}, found.Fault.Offset, "%s", found.Fault.Cause)
	}
	return m
}
