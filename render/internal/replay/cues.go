package replay

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"example.com/hoofprint.git/solver"
)

// Marks are the solver's own callouts that are showing.
type Marks struct {
	showing map[image.Point]int // an index into the solution's marks
}

// Indices returns their indices among the solution's marks, oldest first.
func (m *Marks) Indices() []int { return slices.SortedFunc(maps.Values(m.showing), cmp.Compare) }

// A cuePlayer plays the changes of tile, marks and reports between the steps.
type cuePlayer struct {
	scene  *Scene
	field  *Field
	totals *Totals
	marks  *Marks
	board  []byte // the tiles as they stand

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

func (c *cuePlayer) play() solver.EventKind {
	s := c.scene
	cue := s.Cues[c.next]
	c.next++
	switch cue.Kind {
	case solver.Change:
		change := s.Solution.Changes[cue.Index]
		played := playedChange{was: c.board[s.Board.Cell(change.At)], cost: math.Inf(1)}
		if cue.Step < len(s.Order) {
			played.cost = s.Cost(s.Order[cue.Step])
		}
		c.played = append(c.played, played)
		c.applied++
		c.put(change.At, change.Tile)
		if !s.HasSearch() {
			c.leaveWake(change.At)
		}
	case solver.Tick:
		c.totals.Ticks++
	case solver.Mark:
		mark := s.Solution.Marks[cue.Index]
		if mark.Clear {
			delete(c.marks.showing, mark.At)
		} else {
			c.marks.showing[mark.At] = cue.Index
		}
	case solver.Report:
		c.totals.Reports[s.Solution.Reports[cue.Index].Key] = s.Solution.Reports[cue.Index]
	}
	return cue.Kind
}

// leaveWake shades a tile by the time of its first change, as a search would by cost.
func (c *cuePlayer) leaveWake(at image.Point) {
	i := c.field.Index(at)
	if i != Outside && c.field.Tiles[i].Age == Unseen {
		t := c.field.change(i)
		t.Age = Old
		t.Shade = shadeAt(c.totals.Ticks, c.scene.Ticks)
	}
}

// follow undoes or redoes changes, until the board is as it was when the search came to a cost.
// That lets the route be seen to dodge what moves.
func (c *cuePlayer) follow(now float64) {
	changes := c.scene.Solution.Changes
	for c.applied > 0 && c.played[c.applied-1].cost > now {
		c.applied--
		c.put(changes[c.applied].At, c.played[c.applied].was)
	}
	for c.applied < len(c.played) && c.played[c.applied].cost <= now {
		c.put(changes[c.applied].At, changes[c.applied].Tile)
		c.applied++
	}
}

func (c *cuePlayer) put(at image.Point, char byte) {
	c.board[c.scene.Board.Cell(at)] = char
	c.field.setChar(at, char, c.scene.Board.IsWall(char))
}
