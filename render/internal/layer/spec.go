package layer

import (
	"slices"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver/diff"
)

// A Spec is what is asked of one panel, at any size.
type Spec struct {
	Scene    *replay.Scene
	Captions *caption.Captions
	// Shown holds the names of the optional layers that are on.
	Shown      []string
	Notes      []Note
	Difference *diff.Difference
	// FirstStep and LastStep bound the steps that will be shown. A LastStep of 0 is the end.
	FirstStep, LastStep int
	// Stepwise is whether single steps can be followed, where otherwise each picture stands for many.
	Stepwise bool
	// Alone is whether the picture has no other panel, and InStrip whether the others are of the same search.
	Alone, InStrip bool
}

// The names of the layers that the user may show or hide.
const (
	Costs     = "costs"
	Estimates = "estimates"
	Order     = "order"
	DAG       = "dag"
	Queue     = "queue"
	Grid      = "grid"
	Explored  = "explored"
)

// Shows reports whether an optional layer is on.
func (s *Spec) Shows(name string) bool { return slices.Contains(s.Shown, name) }
