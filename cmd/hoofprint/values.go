package main

import (
	"errors"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"example.com/hoofprint.git/render"
)

// The parsers refuse 0 wherever the library would take it for "the default".

func parseCount(text string) (int, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 30)
	if err != nil {
		return 0, errors.New("want a whole number, from 0 to a thousand million")
	}
	return int(n), nil
}

func parsePositive(text string) (int, error) {
	n, err := parseCount(text)
	if err != nil || n == 0 {
		return 0, errors.New("want a whole number, from 1 to a thousand million")
	}
	return n, nil
}

func parseDuration(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errors.New("want a time above 0, with its unit, such as 8s or 1500ms")
	}
	return d, nil
}

func parseHold(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("want a time from 0, with its unit, such as 2s or 500ms")
	}
	if d == 0 {
		return render.NoHold, nil
	}
	return d, nil
}

// groupedSize has commas only between thousands. humanize drops any comma, and would read 1,5MB as 15MB.
var groupedSize = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?\s*(?i:k?i?b?)$`)

func parseByteSize(text string) (int, error) {
	n, err := humanize.ParseBytes(text)
	if err != nil || n == 0 || strings.Contains(text, ",") && !groupedSize.MatchString(text) {
		return 0, errors.New("want a size above 0, with a point for any decimals, such as 300KB or 1.5MB")
	}
	return int(min(n, math.MaxInt32)), nil
}

func parseCrop(text string) (image.Rectangle, error) {
	var n []int
	parts := strings.Split(text, ",")
	for _, part := range parts {
		if value, err := parseCount(part); err == nil {
			n = append(n, value)
		}
	}
	if len(parts) != 4 || len(n) != 4 || slices.Contains(n[2:], 0) {
		return image.Rectangle{}, errors.New("want X,Y,W,H in tiles, with W and H at least 1")
	}
	return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3]), nil
}

// parseNote reads X,Y:TEXT, or X,Y to point at a tile without words.
func parseNote(text string) (render.Note, error) {
	position, words, _ := strings.Cut(text, ":")
	left, right, _ := strings.Cut(position, ",")
	x, errX := parseCount(left)
	y, errY := parseCount(right)
	if errX != nil || errY != nil {
		return render.Note{}, errors.New("want X,Y:TEXT, such as '5,7:two ways in'")
	}
	return render.Note{At: image.Pt(x, y), Text: words}, nil
}

// parseBoardSize reads N or WxH.
func parseBoardSize(text string) (image.Point, error) {
	if side, err := parsePositive(text); err == nil {
		return image.Pt(side, side), nil
	}
	return parseSides(text, "want N or WxH in tiles, such as 41 or 61x31")
}

func parseCanvasSize(text string) (image.Point, error) {
	return parseSides(text, "want WxH in pixels, such as 1200x630")
}

func parseSides(text, want string) (image.Point, error) {
	left, right, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	width, errWidth := parsePositive(left)
	height, errHeight := parsePositive(right)
	if errWidth != nil || errHeight != nil {
		return image.Point{}, errors.New(want)
	}
	return image.Pt(width, height), nil
}

func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		choice := T(strings.ToLower(strings.TrimSpace(text)))
		if slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", errors.New("want one of " + strings.Join(names(choices), ", "))
	}
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("want a name")
	}
	return text, nil
}

func names[T ~string](choices []T) []string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		texts[i] = string(choice)
	}
	return texts
}
