package layer

import (
	"context"
	"image"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// A Place is where a panel's board goes, in logical pixels.
type Place struct {
	Board image.Rectangle
	// Room is the board and the space around it, where overlays may reach.
	Room image.Rectangle
	// Rows is how many rows a section's table has room for.
	Rows int
}

// A Painter plays one panel's search, and paints its layers. A tile is painted whole, by every
// layer and within its own square, so the history of painting never shows.
type Painter struct {
	Player *replay.Player

	brush    canvas.Brush
	frame    *Frame
	tiles    []tilePass
	overlays []overlayPass
	flat     *flatPainter
	look     look
	changed  []replay.Spot
}

type tilePass struct {
	name  string
	paint func(*Tile)
}

type overlayPass struct {
	name  string
	paint func()
}

// A look is all that layers may draw differently by, beyond the tiles' own states. When it changes, every tile is painted again.
type look struct {
	dim               int
	searching, solved bool
	moversAtRest      bool
}

// NewPainter returns a painter at the unsolved puzzle. See [replay.Options] for paced.
// If ctx is cancelled, what it paints is incomplete.
func NewPainter(ctx context.Context, brush canvas.Brush, stack *Stack, place Place, paced bool) *Painter {
	scene := stack.Spec.Scene
	player := replay.NewPlayer(ctx, scene, replay.Options{Track: stack.Track(), Resolution: place.Board.Size(), Paced: paced})
	f := &Frame{
		Scene: scene, Player: player, Field: player.Field, Detail: stack.Detail, Rows: place.Rows,
		Rect: brush.Pixels(place.Board), Room: brush.Pixels(place.Room),
		density: brush.Density, chars: readChars(scene.Board), space: occupancy{layers: stack.Layers},
	}
	f.Cell = (f.Rect.Dx() + scene.View.Dx() - 1) / scene.View.Dx()
	brush.Border = f.border()
	p := &Painter{Player: player, brush: brush, frame: f}
	if f.Detail == Flat {
		p.flat = newFlatPainter(&p.brush, f, stack.Layers)
	}
	for _, l := range stack.Layers {
		if l.Tiles != nil && f.Detail > Flat {
			p.tiles = append(p.tiles, tilePass{l.Name, l.Tiles(&p.brush, f)})
		}
		if l.Overlay != nil {
			p.overlays = append(p.overlays, overlayPass{l.Name, l.Overlay(&p.brush, f)})
		}
	}
	return p
}

// PaintTiles brings the tiles up to the player's moment.
func (p *Painter) PaintTiles() {
	f := p.frame
	if now := p.lookNow(); now != p.look {
		p.look, f.Dim = now, now.dim
		f.Field.ChangeAll()
	}
	var all bool
	p.changed, all = f.Field.TakeChanged(p.changed[:0])
	if p.flat != nil {
		p.flat.paint(p.changed, all)
		return
	}
	var t Tile
	for _, pass := range p.tiles {
		p.brush.Canvas.Group(pass.name)
		paint := func(index int, place image.Point) {
			corner := f.Rect.Min.Add(place.Mul(f.Cell))
			t.State, t.Index = &f.Field.Tiles[index], index
			t.At = f.Scene.View.Min.Add(place)
			t.Square = image.Rectangle{corner, corner.Add(image.Pt(f.Cell, f.Cell))}
			pass.paint(&t)
		}
		if all {
			for index, place := range f.Field.All() {
				paint(index, place)
			}
		}
		for _, spot := range p.changed {
			paint(spot.Index, spot.Place)
		}
	}
}

// PaintOverlays paints what lies over the tiles. It leaves the canvas clipped to the board's room.
func (p *Painter) PaintOverlays() {
	p.brush.Canvas.Clip(p.frame.Room)
	for _, pass := range p.overlays {
		p.brush.Canvas.Group(pass.name)
		pass.paint()
	}
}

func (p *Painter) lookNow() look {
	m, scene := p.Player.Moment, p.frame.Scene
	l := look{searching: m.Stage.Searching(), solved: m.Stage.Solved(), moversAtRest: m.Stage == replay.Answer && scene.HasMovers}
	switch {
	case !scene.DimsSearch() || m.Stage < replay.Dim:
	case m.Stage == replay.Dim:
		l.dim = 1 + int(m.Part*canvas.Dimmest)
	default:
		l.dim = canvas.Dimmest
	}
	return l
}
