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
	tile     Tile
}

type tilePass struct {
	name   string
	paint  func(*Tile)
	spills bool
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
			p.tiles = append(p.tiles, tilePass{l.Name, l.Tiles(&p.brush, f), l.Track&replay.TrackSpills != 0})
		}
		if l.Overlay != nil {
			p.overlays = append(p.overlays, overlayPass{l.Name, l.Overlay(&p.brush, f)})
		}
	}
	return p
}

// PaintTiles brings the tiles up to the player's moment. It may leave the canvas clipped.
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
	for _, pass := range p.tiles {
		p.brush.Canvas.Group(pass.name)
		p.brush.Canvas.Clip(f.Rect)
		if all {
			for index, place := range f.Field.All() {
				pass.paint(p.tileAt(index, place))
			}
		}
		for _, spot := range p.changed {
			if pass.spills {
				p.paintSpills(pass, spot.Place)
			} else {
				pass.paint(p.tileAt(spot.Index, spot.Place))
			}
		}
	}
}

// tileAt returns a tile, which is good until the next call.
func (p *Painter) tileAt(index int, place image.Point) *Tile {
	f, t := p.frame, &p.tile
	corner := f.Rect.Min.Add(place.Mul(f.Cell))
	t.State = &f.Field.Tiles[index]
	t.Index = index
	t.At = f.Scene.View.Min.Add(place)
	t.Square = image.Rectangle{corner, corner.Add(image.Pt(f.Cell, f.Cell))}
	return t
}

// paintSpills paints all that falls on one square, from its own tile and from those around it.
func (p *Painter) paintSpills(pass tilePass, place image.Point) {
	f := p.frame
	p.brush.Canvas.Clip(f.Square(f.Scene.View.Min.Add(place)))
	near := image.Rect(-1, -1, 2, 2).Add(place).Intersect(image.Rectangle{Max: f.Field.Size()})
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			pass.paint(p.tileAt(f.Field.IndexOf(image.Pt(x, y)), image.Pt(x, y)))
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
		l.dim = 1 + int(m.Progress*canvas.Dimmest)
	default:
		l.dim = canvas.Dimmest
	}
	return l
}
