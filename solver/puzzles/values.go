package puzzles

import (
	"errors"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/internal/reader"
)

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("want one of " + strings.Join(Names(), ", "))
	}
	return strings.ToLower(text), nil
}

func parseAlgorithm(text string) (*solver.Algorithm, error) {
	for _, algorithm := range solver.Algorithms() {
		if strings.EqualFold(text, algorithm.Name()) || strings.EqualFold(text, algorithm.String()) {
			return &algorithm, nil
		}
	}
	return nil, errors.New("want " + algorithmNames(solver.Algorithms()))
}

func algorithmNames(algorithms []solver.Algorithm) string {
	var names []string
	for _, algorithm := range algorithms {
		names = append(names, algorithm.Name())
	}
	return oneOf(names)
}

func parseWhole[T ~int | ~int64](text string) (*T, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || int64(T(n)) != n {
		return nil, errors.New("want a whole number that fits in 64 bits")
	}
	return new(T(n)), nil
}

func parseFacing(text string) (*solver.Facing, error) {
	for i, word := range []string{"north", "east", "south", "west"} {
		if strings.EqualFold(text, word) || strings.EqualFold(text, word[:1]) {
			return new(solver.North.Turn(i)), nil
		}
	}
	return nil, errors.New("want N, E, S or W")
}

const wantPoint = "want a position X,Y, counted from 0,0 at the top left, or "

// parsePoint returns nil for a text that is no position.
func parsePoint(text string) *image.Point {
	left, right, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseUint(strings.TrimSpace(left), 10, 31)
	y, errY := strconv.ParseUint(strings.TrimSpace(right), 10, 31)
	if errX != nil || errY != nil {
		return nil
	}
	return new(image.Pt(int(x), int(y)))
}

func parseChar(text string) (string, error) {
	if !reader.IsChar(text) {
		return "", errors.New(wantPoint + "one character")
	}
	return text, nil
}

func parseBest(text string) (bool, error) {
	if !strings.EqualFold(text, "best") {
		return false, errors.New(wantPoint + "best")
	}
	return true, nil
}

func parseRival(text string) (*solver.RivalQuery, error) {
	through := parsePoint(text)
	if through == nil && !strings.EqualFold(text, "shortest") {
		return nil, errors.New(wantPoint + "shortest")
	}
	return &solver.RivalQuery{Through: through}, nil
}

// parseChoice returns a parser for one of some words.
func parseChoice[T ~string](choices []T) func(string) (T, error) {
	return func(text string) (T, error) {
		choice := T(strings.ToLower(text))
		if !slices.Contains(choices, choice) {
			return "", errors.New("want " + oneOf(choices))
		}
		return choice, nil
	}
}

func oneOf[T ~string](choices []T) string {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return english.WordSeries(words, "or")
}

func parseMoves(text string) (int, error) {
	if text != "4" && text != "8" {
		return 0, errors.New("want 4 or 8")
	}
	return strconv.Atoi(text)
}

func parseOrder(text string) (string, error) {
	if !isOrder(strings.ToUpper(text)) {
		return "", errors.New("want the letters N, E, S and W, each once")
	}
	return strings.ToUpper(text), nil
}

func parseDecimal(text string) (*float64, error) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil, errors.New("want a number, such as 2 or 1.5")
	}
	return &number, nil
}

// The characters may include = and : themselves.
var terrainPattern = regexp.MustCompile(`^(.+?)=(-?[\d.]+)(?::(.+))?$`)

func parseTerrain(text string) (Terrain, error) {
	match := terrainPattern.FindStringSubmatch(text)
	if match == nil {
		return Terrain{}, errors.New("want characters, = and a cost, such as ~=5, or ~=5:swamp to name them")
	}
	cost, err := parseDecimal(match[2])
	if err != nil {
		return Terrain{}, err
	}
	return Terrain{Chars: match[1], Cost: *cost, Label: match[3]}, nil
}

func parseWalls(text string) (string, error) {
	if text == "" {
		return "", errors.New("want at least one character")
	}
	return text, nil
}
