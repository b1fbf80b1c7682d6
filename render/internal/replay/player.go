// Package replay plays a search's events into the states of tiles and running totals.
// It knows no pixel size: it is told what to track.
package replay

import (
	"context"
	"image"
	"math/big"

	"example.com/hoofprint.git/render/internal/scene"
	"example.com/hoofprint.git/render/internal/timeline"
	"example.com/hoofprint.git/solver"
)

// Options say how to replay a scene.
type Options struct {
	Track Tracking
	// Resolution, if not zero, is the most tiles that the field has each way. A lower one tracks no shapes.
	Resolution image.Point
	// Paced lets the clock skip what cannot be seen, and linger on what can. Without it a tick is a step.
	Paced bool
}

// Totals are the figures so far.
type Totals struct {
	Cost                                   float64
	Steps, Reached, Tiles, Goals, Searches int
	Paths                                  big.Int
	Reports                                map[string]solver.Answer // the solver's own, by key
}

// A Player plays one scene forward. Its fields are the state at its Moment.
type Player struct {
	*Field
	Moment timeline.Moment
	Totals Totals
	// States is nil unless states, edges or the queue are tracked.
	States *States
	Marks  Marks
	// Ties are where the walk back from the goal divides.
	Ties []Tie

	scene *scene.Scene
	opts  Options
	story story
	cues  cuePlayer
	// done stops a long replay, whose frames are then not wanted.
	done      <-chan struct{}
	calls     uint
	cancelled bool
}

// A story is a way of telling a scene: as one route, or as a survey.
type story interface {
	// ticks needs no field, and may be called without start.
	ticks() int
	start()
	advance(timeline.Moment)
}

// New returns a player at the unsolved puzzle. It stops playing once ctx is done.
func New(ctx context.Context, s *scene.Scene, opts Options) *Player {
	p := &Player{Field: newField(s, opts), scene: s, opts: opts, done: ctx.Done()}
	p.Totals.Reports, p.cues.Player = map[string]solver.Answer{}, p
	if opts.Track&statesTracked != 0 {
		p.States = newStates(s, p.Field)
	}
	p.story = p.newStory()
	p.story.start()
	return p
}

func (p *Player) newStory() story {
	if p.scene.IsSurvey() {
		return &survey{Player: p}
	}
	return &route{Player: p}
}

// Ticks returns the length of a scene's search, on the clock that Advance takes.
func Ticks(s *scene.Scene, opts Options) int {
	return (&Player{scene: s, opts: opts}).newStory().ticks()
}

// Advance plays on to a later moment.
func (p *Player) Advance(m timeline.Moment) {
	p.story.advance(m)
	p.Moment = m
	if p.States != nil && m.Stage != timeline.Puzzle {
		p.States.playTo(p.Totals.Steps, p.stopped)
	}
}

// Current returns the state that was settled last, if the search is still in front.
func (p *Player) Current() (solver.Node, bool) {
	if !p.Moment.Stage.Searching() || p.Totals.Steps == 0 {
		return solver.None, false
	}
	return p.scene.Order[p.Totals.Steps-1], true
}

// stopped looks at the context on every so many calls.
func (p *Player) stopped() bool {
	const every = 64
	p.calls++
	if p.calls%every != 0 && !p.cancelled {
		return false
	}
	select {
	case <-p.done:
		p.cancelled = true
	default:
	}
	return p.cancelled
}

// paced returns how many of a search's steps take time on the clock.
func (p *Player) paced(span scene.Span) int {
	if p.opts.Paced {
		return span.InView
	}
	return span.End - span.First
}

// move returns the ends of an edge, and false if it draws no line: it begins a search, turns in place or jumps.
func (p *Player) move(from, to solver.Node) (a, b image.Point, isLine bool) {
	dag := p.scene.DAG
	b = dag.Point(to)
	if from == solver.None {
		return b, b, false
	}
	a = dag.Point(from)
	return a, b, a != b && !dag.IsJump(from, to)
}
