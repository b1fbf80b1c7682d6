// Package generate makes seeded boards for each puzzle, so that people can publish
// pictures without their real input. It uses whole numbers only, so a seed gives
// the same board on every machine.
package generate

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/option"
	"example.com/hoofprint.git/solver/puzzles"
)

// Options shape a board. The zero value gives one the size of a real input.
type Options struct {
	Width, Height int
	Seed          uint64
	// Loops is how many of a maze's walls are opened. Left nil, the maze is like a
	// real one and, if it has the room, has several best paths.
	Loops *int
}

const minSide = 5

// An optionError is a wrong option. It implements [option.Speller].
type optionError struct{ option.Text }

func optionErrorf(format string, args ...any) error {
	return optionError{option.Textf(format, args...)}
}

func (e optionError) Error() string { return e.String() }

// A maker fills a blank board for one puzzle, and returns the lines that go above its rows.
type maker struct {
	puzzle   string
	side     int
	fill     func(*draft) (header string)
	hasLoops bool
	// wantPaths is how many best paths make a board worth keeping.
	wantPaths int64
}

var makers = []maker{
	{puzzle: "reindeer", side: 141, fill: fillReindeer, hasLoops: true, wantPaths: 3},
	{puzzle: "trails", side: 55, fill: fillTrails, wantPaths: 4},
	{puzzle: "maze", side: 141, fill: fillMaze, hasLoops: true, wantPaths: 3},
	{puzzle: "weights", side: 100, fill: fillWeights},
	{puzzle: "crucible", side: 141, fill: fillCrucible},
	{puzzle: "map", side: 96, fill: fillMap},
}

// A draft is a board in the making.
type draft struct {
	board solver.Board
	rng   *rand.Rand
	loops int
}

// Board returns the text of a solvable board for the named puzzle.
func Board(ctx context.Context, puzzle string, opts Options) ([]byte, error) {
	i := slices.IndexFunc(makers, func(m maker) bool { return m.puzzle == puzzle })
	if i < 0 {
		return nil, fmt.Errorf("the puzzle %q is not one of %s", puzzle, strings.Join(puzzles.Names(), ", "))
	}
	m := makers[i]
	d := &draft{rng: rand.New(rand.NewPCG(opts.Seed, 0x686f6f66))}
	d.board.Width = cmp.Or(opts.Width, opts.Height, m.side)
	d.board.Height = cmp.Or(opts.Height, opts.Width, m.side)
	if min(d.board.Width, d.board.Height) < minSide || d.board.Width > solver.MaxTiles/d.board.Height {
		return nil, optionErrorf("%s is at least %d a side and at most 4096 × 4096 in area, not %d × %d", option.Name("size"), minSide, d.board.Width, d.board.Height)
	}
	d.loops = d.usualLoops()
	switch {
	case opts.Loops == nil:
	case !m.hasLoops:
		return nil, optionErrorf("%s does not apply to the %s puzzle", option.Name("loops"), puzzle)
	case *opts.Loops < 0 || *opts.Loops > d.spareWalls():
		return nil, optionErrorf("%s must be 0 to %d in a maze of this size", option.Name("loops"), d.spareWalls())
	default:
		d.loops = *opts.Loops
		m.wantPaths = 0
	}
	return m.bestDraft(ctx, d)
}

// bestDraft drafts boards until one has enough best paths. Large boards have them
// unasked, so the number of tries falls as their cost rises.
func (m maker) bestDraft(ctx context.Context, d *draft) ([]byte, error) {
	const effort, mostTries = 1 << 19, 400
	tries := min(effort/(d.board.Width*d.board.Height), mostTries)
	best := m.text(d)
	if m.wantPaths == 0 || tries < 2 {
		return best, ctx.Err()
	}
	most := new(big.Int)
	for text := best; tries > 0; tries-- {
		input, err := puzzles.Read(bytes.NewReader(text), puzzles.Rules{Puzzle: m.puzzle})
		if err != nil {
			return nil, err
		}
		solution, err := input.Answer(ctx)
		if err != nil {
			return nil, err
		}
		if solution.Paths().Cmp(most) > 0 {
			best, most = text, solution.Paths()
		}
		if most.Cmp(big.NewInt(m.wantPaths)) >= 0 {
			break
		}
		text = m.text(d)
	}
	return best, nil
}

func (m maker) text(d *draft) []byte {
	d.board.Tiles = make([]byte, d.board.Width*d.board.Height)
	header := m.fill(d)
	text := append(make([]byte, 0, len(header)+len(d.board.Tiles)+d.board.Height), header...)
	for row := range slices.Chunk(d.board.Tiles, d.board.Width) {
		text = append(append(text, row...), '\n')
	}
	return text
}

func (d *draft) at(p image.Point) *byte { return &d.board.Tiles[d.board.Cell(p)] }

var steps = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// pickStep returns a random one of the steps that allowed accepts.
func (d *draft) pickStep(allowed func(step image.Point) bool) (image.Point, bool) {
	var choices [len(steps)]image.Point
	count := 0
	for _, step := range steps {
		if allowed(step) {
			choices[count] = step
			count++
		}
	}
	if count == 0 {
		return image.Point{}, false
	}
	return choices[d.rng.IntN(count)], true
}
