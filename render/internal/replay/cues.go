package replay

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// Marks are the solver's own callouts that are showing.
type Marks struct {
	// Version changes whenever they do.
	Version int
	showing map[image.Point]int // an index into the solution's marks
}

// Indices returns where in the solution's marks those that are showing are, oldest first.
func (m *Marks) Indices() []int { return slices.SortedFunc(maps.Values(m.showing), cmp.Compare) }

// A cuePlayer plays the changes of tile, marks and reports between the steps.
type cuePlayer struct {
	*Player
	next int
	// played has an entry for each change so far, and applied is how many are on the board.
	played  []playedChange
	applied int
}

type playedChange struct {
	was  byte
	cost float64 // of the step that came next
}

// nextStep returns how many steps come before the next cue.
func (c *cuePlayer) nextStep() int {
	if c.next == len(c.scene.Cues) {
		return math.MaxInt
	}
	return c.scene.Cues[c.next].Step
}

func (c *cuePlayer) due(steps int) bool { return c.nextStep() <= steps }

func (c *cuePlayer) play() solver.Kind {
	s := c.scene
	cue := s.Cues[c.next]
	c.next++
	switch cue.Kind {
	case solver.Change:
		played, change := playedChange{cost: math.Inf(1)}, s.Changes[cue.Index]
		if i := c.Index(change.At); i != Outside {
			played.was = c.Tiles[i].Char
		}
		if cue.Step < len(s.Order) {
			played.cost = s.Cost(s.Order[cue.Step])
		}
		c.played = append(c.played, played)
		c.applied = c.applied + 1
		c.put(change.At, change.Tile)
	case solver.Mark:
		c.Marks.Version++
		if c.Marks.showing == nil {
			c.Marks.showing = map[image.Point]int{}
		}
		c.Marks.showing[s.Marks[cue.Index].At] = cue.Index
		if s.Marks[cue.Index].Clear {
			delete(c.Marks.showing, s.Marks[cue.Index].At)
		}
	case solver.Report:
		c.Totals.Reports[s.Reports[cue.Index].Key] = s.Reports[cue.Index]
	}
	return cue.Kind
}

// follow winds the board to the runner's time, so that it is seen to dodge what moves.
func (c *cuePlayer) follow(m timeline.Moment) {
	now := math.Inf(1)
	if m.Stage == timeline.Run {
		now = RunnerAt(c.scene, m.Part).Due
	}
	for ; c.applied > 0 && c.played[c.applied-1].cost > now; c.applied-- {
		c.put(c.scene.Changes[c.applied-1].At, c.played[c.applied-1].was)
	}
	for ; c.applied < len(c.played) && c.played[c.applied].cost <= now; c.applied++ {
		c.put(c.scene.Changes[c.applied].At, c.scene.Changes[c.applied].Tile)
	}
}

func (c *cuePlayer) put(at image.Point, char byte) { c.setChar(at, char, c.scene.Board.IsWall(char)) }
