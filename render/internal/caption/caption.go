// Package caption words a search as a whole: its terms, its figures and the sentence that sums it up.
// It also spells numbers and phrases for the layers.
package caption

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// Captions are a scene's words, tidied and with the gaps filled.
type Captions struct {
	Scene *replay.Scene
	// Facts make the subtitle: the size, the algorithm and the rules.
	Facts []string
	Note  string
	Terms solver.Terms
	// Compared is whether other searches stand beside this one.
	Compared bool
	// PathName and ManyPaths are for the legend, which compared panels share.
	PathName  string
	ManyPaths bool
	// TileVerb says what the search has done to a coloured tile. A long move crosses tiles that it does not settle.
	TileVerb string
	// Banded is whether best paths are drawn as a band, on which compared panels agree.
	Banded bool
	// PricesDiffer is whether compared panels price their terrain differently.
	PricesDiffer bool

	answers []solver.Answer
	// shown picks the answers that a compared panel has room for; nil shows all.
	shown []int
	// These are by the key of a solver's own answer: whether it is given before the last step, and its longest value.
	live   map[string]bool
	widest map[string]string
}

// New words a scene.
func New(s *replay.Scene) *Captions {
	given, path := s.Solution.Caption, "best path"
	switch {
	case !s.HasSearch():
		path = "path"
	case s.Solution.Unproven:
		path = "path found"
	}
	size := fmt.Sprintf("%d × %d", s.Board.Width, s.Board.Height)
	answers, whole := s.Solution.Headline(), " grid"
	if s.HasRooms() {
		size = fmt.Sprintf("%d × %d rooms", s.Board.Width/2, s.Board.Height/2)
		whole = ""
		countRooms(s, answers)
	}
	if s.View != s.Board.Bounds() {
		size = "part of the " + size + whole
	}
	goal := "end"
	if GoalLetter(s.Board) == "G" {
		goal = "goal"
	}
	facts := append([]string{size, Tidy(given.Algorithm)}, strings.Split(Tidy(given.Rules), factSeparator)...)
	c := &Captions{
		Scene: s, Note: Tidy(given.Note), answers: answers,
		Facts: slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }),
		Terms: solver.Terms{
			Cost: term(given.Terms.Cost, "cost"), Level: term(given.Terms.Level, "level"), Path: term(given.Terms.Path, path),
			Start: term(given.Terms.Start, "start"), Goal: term(given.Terms.Goal, goal), Turn: term(given.Terms.Turn, ""),
		},
	}
	c.PathName = c.Terms.Path
	c.ManyPaths = s.MostPaths > 1
	c.Banded = s.TiesFillAnArea()
	c.TileVerb = c.StepVerb()
	if s.HasRuns {
		c.TileVerb = "explored"
	}
	c.scanReports()
	return c
}

// countRooms turns a count of tiles on paths into one of rooms, since a reader sees no tile in a door.
func countRooms(s *replay.Scene, answers []solver.Answer) {
	for i, a := range answers {
		if a.Measure != solver.Tiles {
			continue
		}
		rooms := 0
		for cell, isBest := range s.Solution.BestTiles() {
			if isBest && !s.IsDoor(cell) {
				rooms++
			}
		}
		answers[i].Value = strconv.Itoa(rooms)
		answers[i].Label = strings.Replace(a.Label, "tiles", "rooms", 1)
	}
}

const factSeparator = " · "

// Subtitle joins facts into a line.
func Subtitle(facts []string) string { return strings.Join(facts, factSeparator) }

// Text returns the scene's own words around the board, for checking that a font can draw them.
func (c *Captions) Text() []string {
	text := slices.Concat(c.Facts, []string{c.Note, c.Terms.Cost, c.Terms.Level, c.Terms.Path, c.Terms.Start, c.Terms.Goal, c.Terms.Turn})
	for _, kind := range c.Scene.Board.Kinds {
		text = append(text, KindName(c.Scene.Board, kind))
	}
	if c.Scene.HasLevels() {
		low, high := c.LevelRange()
		text = append(text, low, high)
	}
	for _, a := range slices.Concat(c.answers, c.Scene.Solution.Reports) {
		f := figureOf(a)
		text = append(text, f.Label, f.Value)
	}
	slices.Sort(text)
	return slices.Compact(text)
}

// BoardText returns those that are drawn on the board itself.
func (c *Captions) BoardText() (text []string) {
	for _, m := range c.Scene.Solution.Marks {
		text = append(text, Tidy(m.Label))
	}
	for _, char := range []byte(c.Scene.Board.Glyphs) {
		text = append(text, Tidy(c.Scene.Board.Char(char)))
	}
	return text
}

// StepVerb says what a step does to a state.
func (c *Captions) StepVerb() string {
	if c.Scene.StepKind == solver.Reach {
		return "reached"
	}
	return "settled"
}

// LevelRange returns the words at the two ends of the terrain's key, such as "height: 0" and "9".
func (c *Captions) LevelRange() (low, high string) {
	board := c.Scene.Board
	return Tidy(c.Terms.Level + ": " + board.Char(board.Levels[0])), term(board.Char(board.Levels[len(board.Levels)-1]), "top")
}

// LabelOf returns the label of the answer that has a measure, or else the usual word.
func (c *Captions) LabelOf(m solver.Measure, usual string) string {
	for _, a := range c.answers {
		if a.Measure == m {
			return term(a.Label, a.Key)
		}
	}
	return usual
}

// GoalLetter returns G if that is the goal's own tile, and otherwise E.
func GoalLetter(b *solver.Board) string {
	if len(b.Goals) > 0 && b.Tiles[b.Cell(b.Goals[0])] == 'G' {
		return "G"
	}
	return "E"
}
