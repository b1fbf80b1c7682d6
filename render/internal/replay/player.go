// Package replay gives a solution at any moment of its animation, as plain data. It draws nothing.
//
// A [Scene] holds the facts that never change. A [Plan] turns time into moments, and a
// [Player] plays the search's events up to a moment, into a [Field] of tiles and running totals.
package replay

import (
	"context"
	"image"
	"math/big"
	"slices"

	"example.com/hoofprint.git/solver"
)

// Options say how to replay a scene.
type Options struct {
	Track Tracking
	// Resolution, if not zero, is the most tiles that the field has each way. A lower one tracks no shapes.
	Resolution image.Point
	// Paced lets the clock skip what cannot be seen, and linger on what can. Without it a beat is a step.
	Paced bool
}

// beatsOf returns how many of a search's steps take time on the clock.
func (o Options) beatsOf(span Span) int {
	if o.Paced {
		return span.InView
	}
	return span.End - span.First
}

// Totals are the figures so far.
type Totals struct {
	Cost     float64 // of the latest step
	Steps    int
	Reached  int // the tiles that regions have taken
	Tiles    int // the best tiles that have been traced
	Goals    int // that a survey's searches have reached
	Searches int // that have begun
	Ticks    int
	Paths    big.Int
	Reports  map[string]solver.Answer // the solver's own, by key
}

// A Player plays one scene forward. Its fields are the state at its Moment.
type Player struct {
	Moment Moment
	Field  *Field
	Totals Totals
	// States is nil unless states, edges or the queue are tracked.
	States *States
	Marks  Marks

	scene    *Scene
	narrator narrator
	listed   listing
	cues     *cuePlayer
}

// A narrator plays one kind of story: a route, or a survey.
type narrator interface {
	// beats returns the length of the search on the clock. It may be called before start.
	beats() int
	start(*Field, *Totals, *cuePlayer)
	advance(Moment)
}

func newNarrator(s *Scene, opts Options) narrator {
	if s.IsSurvey() {
		return &survey{scene: s, opts: opts}
	}
	return &route{scene: s, opts: opts}
}

// NewPlayer returns a player at the unsolved puzzle. If ctx is cancelled, it stops playing.
func NewPlayer(ctx context.Context, s *Scene, opts Options) *Player {
	p := &Player{Field: newField(ctx, s, opts), scene: s, narrator: newNarrator(s, opts)}
	p.Totals.Reports = map[string]solver.Answer{}
	p.Marks.showing = map[image.Point]int{}
	if opts.Track&statesTracked != 0 {
		p.States = newStates(s, p.Field)
	}
	p.cues = &cuePlayer{scene: s, field: p.Field, totals: &p.Totals, marks: &p.Marks, board: s.Board.Tiles}
	if len(s.Solution.Changes) > 0 {
		p.cues.board = slices.Clone(s.Board.Tiles)
	}
	p.narrator.start(p.Field, &p.Totals, p.cues)
	if p.States != nil {
		p.States.playTo(0)
	}
	return p
}

// Beats returns the length of a scene's search, on the clock that Advance takes.
func Beats(s *Scene, opts Options) int { return newNarrator(s, opts).beats() }

// Advance plays on to a later moment.
func (p *Player) Advance(m Moment) {
	p.narrator.advance(m)
	p.Moment = m
	if p.States != nil {
		p.States.playTo(p.Totals.Steps)
	}
}

// Current returns the state that was settled last, if the search is still in front.
func (p *Player) Current() (solver.Node, bool) {
	if !p.Moment.Stage.Searching() || p.Totals.Steps == 0 {
		return solver.None, false
	}
	return p.scene.Order[p.Totals.Steps-1], true
}

// Waiting returns how many facings wait on a tile, where states are tracked.
func (p *Player) Waiting(at image.Point) (facings int) {
	if p.States == nil || p.States.Slots == nil {
		return 0
	}
	for _, slot := range &p.States.Slots[p.Field.Index(at)] {
		facings += int(min(slot.Waiting, 1))
	}
	return facings
}

// IsShared reports whether a tile holds more than the one state that waits there.
func (p *Player) IsShared(at image.Point) bool {
	return p.Field.Tiles[p.Field.Index(at)].Age != Unseen || p.Waiting(at) > 1
}

// CharAt returns the character that a tile of the board has now.
func (p *Player) CharAt(at image.Point) byte { return p.cues.board[p.scene.Board.Cell(at)] }
