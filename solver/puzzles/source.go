package puzzles

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"

	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

// A source is an input whose puzzle is not yet known.
type source struct {
	text   *reader.Text // nil for a bitmap
	bitmap io.Reader
	// A board that had to be read to be recognized is kept, so that it is read only once.
	maze   *reader.Maze
	trails *trails
}

func openSource(r io.Reader) (*source, error) {
	buffered := bufio.NewReader(r)
	if head, _ := buffered.Peek(len(reader.PNGSignature)); string(head) == reader.PNGSignature { // an error comes again when reading
		return &source{bitmap: buffered}, nil
	}
	text, err := reader.ReadText(reader.Decode(buffered))
	if err != nil {
		return nil, err
	}
	return &source{text: text}, refuseForeign(text)
}

const whatWeRead = "hoofprint reads mazes and grids of digits as text, PNG mazes, Moving AI .map files and its own traces"

// foreignFormats are those that people bring by mistake, known by their first lines.
var foreignFormats = []struct {
	pattern *regexp.Regexp
	name    option.Text
}{
	{regexp.MustCompile(`\x00`), option.Textf("a binary file, or UTF-16 with no byte order mark")},
	{regexp.MustCompile(`^(version [\d.]+\n)?\d+\s+\S+\.map\s+\d`), option.Textf(
		"a Moving AI scenario list, so open the .map that it names, with %s and %s from one of its lines", option.Name("start"), option.Name("goal"))},
	{regexp.MustCompile(`^(?s)(---\n|#[^\n]*\n)*\{?\s*"?version"?: *"?1\.\d+\.\d.*\b(events|views|render|eventList)"?:`), option.Textf("a Posthoc trace")},
}

func refuseForeign(text *reader.Text) error {
	const mostLines, mostBytes = 8, 80
	var head strings.Builder
	for i := range min(text.Len(), mostLines) {
		line := text.Line(i)
		head.WriteString(line[:min(len(line), mostBytes)] + "\n")
	}
	for _, format := range foreignFormats {
		if format.pattern.MatchString(head.String()) {
			return reader.Errorf(0, 0, "this looks like %s; %s", format.name, whatWeRead)
		}
	}
	return nil
}

func (s *source) isMap() bool { return s.text != nil && mapHeaderLine(s.text) >= 0 }

// recognize names the puzzle that an input is, when no rule does.
func (s *source) recognize(rules Rules) (name string, err error) {
	if s.isMap() {
		return "map", nil
	}
	if key := s.key(rules); s.text != nil && key.Walls == "" && s.text.Fit(trailsAlphabet) > s.text.MazeFit(key) {
		s.trails, err = readTrails(s)
		if err != nil {
			return "", err
		}
		return "trails", s.trails.checkAnyTrail()
	}
	maze, err := s.readMaze(rules)
	switch {
	case err != nil:
		return "", err
	case maze.FloorDigits >= 3:
		return "", reader.Errorf(0, 0, "%d different digits are left as floor; to pay them add %s weights, or to ignore them, maze",
			maze.FloorDigits, option.Name("puzzle"))
	case maze.Plain && rules.Moves == 0 && s.key(rules).Terrain == "":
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

func (s *source) readMaze(rules Rules) (_ *reader.Maze, err error) {
	switch key := s.key(rules); {
	case s.maze != nil:
	case s.text == nil && key.Walls != "":
		err = ruleErrorf("wall", "does not apply to a bitmap, whose walls are its dark pixels")
	case s.text == nil && key.Terrain != "":
		err = ruleErrorf("cost", "does not apply to a picture, which has no characters")
	case s.text == nil:
		s.maze, err = reader.ReadBitmap(s.bitmap, key)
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

// readText returns the text for a puzzle that a bitmap cannot hold.
func (s *source) readText() (*reader.Text, error) {
	if s.text == nil {
		return nil, ruleErrorf("puzzle", "must be maze or reindeer for a bitmap")
	}
	return s.text, nil
}

func (s *source) readGrid(a reader.Alphabet) (*reader.Grid, error) {
	text, err := s.readText()
	if err != nil {
		return nil, err
	}
	return text.Grid(a)
}
