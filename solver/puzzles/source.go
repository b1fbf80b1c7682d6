package puzzles

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"example.com/hoofprint.git/solver/internal/picture"
	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// A source is an input whose puzzle is not yet known.
type source struct {
	text    *reader.Text // nil for a picture
	picture io.Reader
	// A board that had to be read to be recognized is kept, so that it is read only once.
	maze   *reader.Maze
	trails *trails
}

func openSource(r io.Reader) (*source, error) {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(picture.SniffLength) // an error comes again when reading
	if picture.Sniff(head) {
		return &source{picture: buffered}, nil
	}
	text, err := reader.ReadText(reader.Decode(buffered))
	if err != nil {
		return nil, err
	}
	return &source{text: text}, refuseForeign(text)
}

func (s *source) isMap() bool { return s.text != nil && mapHeaderLine(s.text) >= 0 }

// puzzle returns the one that the rules name, or else the one that the input looks like.
func (s *source) puzzle(rules Rules) (puzzle, error) {
	if rules.Puzzle != "" {
		return puzzleNamed(rules.Puzzle), nil
	}
	name, err := s.recognize(rules)
	if err != nil {
		return puzzle{}, err
	}
	return puzzleNamed(name), nil
}

func (s *source) recognize(rules Rules) (string, error) {
	if s.isMap() {
		return "map", nil
	}
	key := s.key(rules)
	if s.text != nil && key.Walls == "" && s.text.Fit(trailsAlphabet) > s.text.MazeFit(key) {
		trails, err := s.readTrails()
		if err != nil {
			return "", err
		}
		return "trails", trails.checkAnyTrail()
	}
	maze, err := s.readMaze(rules)
	switch {
	case err != nil:
		return "", err
	case maze.FloorDigits >= 3:
		return "", reader.Errorf(0, 0, "%d different digits are left as floor; to pay them add %s weights, or to ignore them, maze",
			maze.FloorDigits, option.Name("puzzle"))
	case maze.Plain && rules.Moves == 0 && key.Terrain == "":
		return "reindeer", nil
	}
	return "maze", nil
}

func (s *source) key(rules Rules) reader.Key {
	key := reader.Key{
		Walls: rules.Walls, Terrain: terrainChars(rules.Costs), StartChar: rules.StartChar, GoalChar: rules.GoalChar,
		Start: rules.Start, Goal: rules.goal(),
	}
	// Among mixed inputs, walls that this one lacks were meant for another.
	if rules.SkipUnfit && key.Walls != "" && !s.holdsAny(key.Walls) {
		key.Walls = ""
	}
	if rules.SkipUnfit && key.Terrain != "" && !s.holdsAny(key.Terrain) {
		key.Terrain = ""
	}
	return key
}

func (s *source) holdsAny(chars string) bool {
	for i := 0; s.text != nil && i < s.text.Len(); i++ {
		if strings.ContainsAny(s.text.Line(i), chars) {
			return true
		}
	}
	return false
}

func (s *source) readMaze(rules Rules) (*reader.Maze, error) {
	var err error
	key := s.key(rules)
	switch {
	case s.maze != nil:
	case s.text == nil && key.Walls != "":
		err = ruleErrorf("wall", "does not apply to a picture, whose walls are its dark pixels")
	case s.text == nil && key.Terrain != "":
		err = ruleErrorf("cost", "does not apply to a picture, which has no characters")
	case s.text == nil && key.StartChar != "":
		err = ruleErrorf("start", "must be X,Y in a picture, which has no characters")
	case s.text == nil && key.GoalChar != "":
		err = ruleErrorf("goal", "must be X,Y in a picture, which has no characters")
	case s.text == nil:
		s.maze, err = picture.Read(s.picture, key.Start, key.Goal)
	default:
		s.maze, err = s.text.Maze(key)
		if err != nil && s.text.Len() > 0 && s.text.MazeFit(key) == 0 {
			err = withCause(err, whatWeRead)
		}
	}
	return s.maze, err
}

// withCause adds to the cause of a fault in the text.
func withCause(err error, more string) error {
	fault, ok := errors.AsType[*reader.Error](err)
	if !ok {
		return err
	}
	unplaced := *fault
	unplaced.Line, unplaced.Quote = 0, ""
	return reader.Errorf(fault.Line, fault.Column, "%s; %s", &unplaced, more).Quoting(fault.Quote)
}
