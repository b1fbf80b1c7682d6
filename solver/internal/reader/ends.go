package reader

import (
	"bytes"
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver/option"
)

// An end is the start or the goal of a maze, while it is being found.
type end struct {
	rule  option.Name
	char  string       // as the key names it
	given *image.Point // as the key places it
	tile  byte         // that marks it on the board, or 0
}

func (e end) isSet() bool { return e.char != "" || e.given != nil }

// placeEnds sets Starts and Goals, and leaves only wall, floor and terrain on the board.
func (m *Maze) placeEnds(key Key) (err error) {
	start := end{"start", key.StartChar, key.Start, startMark}
	goal := end{"goal", key.GoalChar, key.Goal, goalMark}
	if goal.char != "" && canonical([]byte(goal.char)) == canonical([]byte(start.char)) {
		goal.tile = startMark
	}
	letters := m.lettersPresent()
	startLetter, goalLetter := chooseLetters(letters, start.isSet(), goal.isSet())
	if start.char == "" {
		start.tile = startLetter
	}
	if goal.char == "" {
		goal.tile = goalLetter
	}
	if key.Walls == "" && !start.isSet() && !goal.isSet() {
		if err := m.checkOtherLetters(letters, start.tile, goal.tile); err != nil {
			return err
		}
	}
	m.Plain = m.Plain && strings.Trim(strings.ToUpper(letters+start.char+goal.char), "SE") == ""
	m.Grid.Starts, err = m.find(start)
	if err != nil {
		return err
	}
	m.Grid.Goals, err = m.find(goal)
	if err != nil {
		return err
	}
	if m.Grid.Starts == nil || m.Grid.Goals == nil {
		if err := m.endAtGaps(start, goal, letters, key.Terrain); err != nil {
			return err
		}
	}
	m.Grid.Walls = string(rune(wall))
	m.GoalIsG = goal.tile == 'G' || goal.char == "G"
	final := m.finalTiles(key.Terrain) // a table, since a branch on a maze's tiles cannot be predicted
	for cell, tile := range m.Grid.Tiles {
		m.Grid.Tiles[cell] = final[tile]
	}
	return nil
}

func (m *Maze) lettersPresent() (letters string) {
	for _, letter := range []byte(endLetters) {
		if bytes.IndexByte(m.Grid.Tiles, letter) >= 0 {
			letters += string(letter)
		}
	}
	return letters
}

// chooseLetters picks S and E, S and G, or A and B: the first pair that gives every
// end that is not already set, or else the first that gives any.
func chooseLetters(present string, hasStart, hasGoal bool) (start, goal byte) {
	first := func(letters string) byte {
		if i := strings.IndexAny(letters, present); i >= 0 {
			return letters[i]
		}
		return 0
	}
	for _, pair := range [][2]string{{"Ss", "E"}, {"Ss", "G"}, {"Ss", "e"}, {"A", "B"}} {
		s, g := first(pair[0]), first(pair[1])
		if (s != 0 || hasStart) && (g != 0 || hasGoal) {
			return s, g
		}
		if start == 0 && goal == 0 {
			start, goal = s, g
		}
	}
	return start, goal
}

// checkOtherLetters refuses a letter that marks neither end, since it could be meant to.
func (m *Maze) checkOtherLetters(letters string, start, goal byte) error {
	for _, letter := range []byte(letters) {
		if letter != start && letter != goal && start != 0 && goal != 0 {
			return m.Grid.Errorf(m.Grid.Point(bytes.IndexByte(m.Grid.Tiles, letter)),
				"%c could be an end, as %c and %c are; name the ends with %s and %s, or the walls with %s",
				letter, start, goal, option.Name("start"), option.Name("goal"), option.Name("wall"))
		}
	}
	return nil
}

// find returns where an end lies, or nil if nothing marks it.
func (m *Maze) find(e end) ([]image.Point, error) {
	if e.given != nil {
		return []image.Point{*e.given}, nil
	}
	if e.tile == 0 {
		return nil, nil
	}
	found, name := m.Grid.Find(e.tile), cmp.Or(e.char, strings.ToUpper(string(e.tile)))
	mayRepeat := e.char != "" || e.tile == 'G'
	switch {
	case len(found) == 0:
		return nil, Errorf(0, 0, "the maze has no %q, which %s names", e.char, e.rule)
	case len(found) > 1 && !mayRepeat:
		return nil, m.Grid.Errorf(found[1], "a second %s; a maze has one, unless %s gives the position of one, or the letter to use them all", name, e.rule)
	}
	return found, nil
}

// endAtGaps takes the missing ends from the border's two gaps, if no letter marks any.
func (m *Maze) endAtGaps(start, goal end, letters, terrain string) error {
	gaps := Gaps(&m.Grid.Board)
	lettered := letters != "" && !start.isSet() && !goal.isSet() && (start.tile != 0 || goal.tile != 0)
	if len(gaps) != 2 || lettered {
		if i := strings.IndexAny(terrain, "SEG"); i >= 0 {
			return Errorf(0, 0, "%s makes %c terrain, so it marks no end; give that end as X,Y with %s or %s",
				option.Name("cost"), terrain[i], start.rule, goal.rule)
		}
		return m.missingEnd(len(gaps), lettered)
	}
	if m.Rooms {
		gaps = []image.Point{m.roomAt(gaps[0]), m.roomAt(gaps[1])}
	}
	if slices.Contains(m.Grid.Starts, gaps[1]) || slices.Contains(m.Grid.Goals, gaps[0]) {
		slices.Reverse(gaps)
	}
	if m.Grid.Starts == nil {
		m.Grid.Starts = gaps[:1:1]
	}
	if m.Grid.Goals == nil {
		m.Grid.Goals = gaps[1:]
	}
	m.Plain = false
	return nil
}

func (m *Maze) missingEnd(gaps int, lettered bool) error {
	start, goal := option.Name("start"), option.Name("goal")
	marks := option.Textf("no S and E to mark its ends; give %s and %s", start, goal)
	switch {
	case m.Grid.Starts != nil:
		marks = option.Textf("no E to mark its goal; give %s", goal)
	case m.Grid.Goals != nil:
		marks = option.Textf("no S to mark its start; give %s", start)
	}
	if lettered || gaps == 0 {
		return Errorf(0, 0, "the maze has %s", marks)
	}
	return Errorf(0, 0, "the border has %s, not two, and the maze has %s", english.Plural(gaps, "gap", ""), marks)
}
