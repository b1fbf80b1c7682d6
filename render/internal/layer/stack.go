package layer

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"

	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/typeset"
	"example.com/hoofprint.git/solver"
)

// A Stack is the layers of one panel, from the bottom up. Its methods gather what they need and say.
type Stack struct {
	Spec   *Spec
	Detail Detail
	Layers []Layer

	// Offered names every layer that Choose considered, whether it took it or not.
	Offered []string
}

// Without returns the stack less the layers that pass a test.
func (k *Stack) Without(drop func(Layer) bool) *Stack {
	less := *k
	less.Layers = slices.DeleteFunc(slices.Clone(k.Layers), drop)
	return &less
}

// Track returns all that the layers need of the replay.
func (k *Stack) Track() (track replay.Tracking) {
	for _, l := range k.Layers {
		track |= l.Track
	}
	return track
}

// LeastTile returns the logical size of tile that the layers need, and the name of the one that needs it.
func (k *Stack) LeastTile(setter *typeset.Typesetter) (least int, name string) {
	for _, l := range k.Layers {
		if l.LeastTile == nil {
			continue
		}
		if needed := l.LeastTile(setter); needed > least {
			least, name = needed, l.Name
		}
	}
	return least, name
}

// fewTicks is as many of a solver's ticks as can each be seen, at a steady pace.
const fewTicks = 100

// Pacing returns how long the search is, and the time that the layers would like for each stage. See [replay.Options] for paced.
func (k *Stack) Pacing(paced bool) replay.Pacing {
	scene := k.Spec.Scene
	pacing := replay.Pacing{
		Beats:     replay.Beats(scene, replay.Options{Track: k.Track(), Paced: paced}),
		SlowStart: scene.Story == solver.Route && (scene.Ticks == 0 || scene.Ticks > fewTicks),
	}
	for _, l := range k.Layers {
		if l.Lasts != nil {
			pacing.Lengths[l.Stage] = max(pacing.Lengths[l.Stage], l.Lasts())
		}
	}
	return pacing
}

// Sections returns the words beside the board, with at most so many rows to a table. With no player they are blanks, to be measured.
func (k *Stack) Sections(p *replay.Player, rows int) (sections []Section) {
	for _, l := range k.Layers {
		if l.Section != nil {
			sections = append(sections, l.Section(p, rows))
		}
	}
	return sections
}

// Figures returns the header's large numbers.
func (k *Stack) Figures(stage replay.Stage, totals *replay.Totals) []caption.Figure {
	for _, l := range k.Layers {
		if l.ReplacesFigures != nil && l.ReplacesFigures(stage) {
			return nil
		}
	}
	// Small tiles cannot be counted along, and a running figure would stretch each frame's box up to the header.
	if stage == replay.Reveal && k.Spec.Scene.HasPath() && k.Detail < Large {
		totals = new(replay.Totals)
	}
	figures := k.Spec.Captions.Figures(stage, totals)
	if k.Spec.InStrip { // whose label gives the step
		return figures[:min(len(figures), 1)]
	}
	return figures
}

// Notes returns the callouts in view. Those that stay longest come first, so that later ones never move them.
func (k *Stack) Notes(p *replay.Player) (notes []Note) {
	const most = 2000
	for _, l := range k.Layers {
		if l.Notes != nil {
			notes = append(notes, l.Notes(p)...)
		}
	}
	notes = slices.DeleteFunc(notes, func(n Note) bool { return n.From > p.Moment.Stage || !n.At.In(k.Spec.Scene.View) })
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.From, b.From) })
	return notes[:min(len(notes), most)]
}

// Describe says what the panel shows at a moment, for alt text. Some of the sentences may be empty.
func (k *Stack) Describe(m replay.Moment) []string {
	scene, track := k.Spec.Scene, replay.Tracking(0)
	if m.Stage == replay.Search {
		track = k.Track() & replay.TrackQueue
	}
	// An answer's figures are known without playing to it.
	player := &replay.Player{Moment: m}
	if m.Stage == replay.Search || len(scene.Solution.Marks) > 0 {
		player = replay.NewPlayer(context.Background(), scene, replay.Options{Track: track, Resolution: image.Pt(1, 1)})
		player.Advance(m)
	}
	sentences := []string{k.Spec.Captions.Describe(m.Stage, &player.Totals, k.Spec.Shows(Explored))}
	var kinds []string
	for _, l := range k.Layers {
		kinds = append(kinds, l.Kinds...)
	}
	if kinds != nil {
		sentences = append(sentences, "Marked tiles: "+strings.Join(kinds, "; ")+".")
	}
	for _, l := range k.Layers {
		if l.Outcome != "" && m.Stage.Solved() {
			sentences[0] = l.Outcome
		}
		if l.Alt != nil {
			sentences = append(sentences, l.Alt(player))
		}
	}
	return sentences
}
