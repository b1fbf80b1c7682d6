package puzzles

import (
	"regexp"
	"strings"

	"example.com/hoofprint.git/solver/internal/reader"
	"example.com/hoofprint.git/solver/option"
)

const whatWeRead = "hoofprint reads mazes and grids of digits as text, pictures of mazes, Moving AI .map files and its own traces"

// foreignFormats are those that people bring and hoofprint does not read, known by their first lines.
var foreignFormats = []struct {
	pattern *regexp.Regexp
	name    string
	advice  option.Text
}{
	{regexp.MustCompile(`^P[1-6]\s+(#.*\s+)*\d+\s+\d+\s`), "a PGM, PBM or PPM picture", convertToPNG},
	{regexp.MustCompile(`^....ftyp(hei|mif1|avi[fs])`), "a HEIC or AVIF picture", convertToPNG},
	{regexp.MustCompile(`^%PDF-`), "a PDF", option.Textf("save the maze's page as a PNG")},
	{regexp.MustCompile(`^(<[?!][^>]*>\s*)*<svg\b`), "an SVG", convertToPNG},
	{regexp.MustCompile(`^(<[?!][^>]*>\s*)*<map\b`), "a Tiled TMX map", option.Textf("export the layer as CSV, and name its walls with %s", option.Name("wall"))},
	{regexp.MustCompile(`\x00`), "a binary file, or UTF-16 with no byte order mark", option.Textf(whatWeRead)},
	{regexp.MustCompile(`^(version [\d.]+\n)?\d+\s+\S+\.map\s+\d`), "a Moving AI scenario list", option.Textf(
		"open the .map that it names, with %s and %s from one of its lines", option.Name("start"), option.Name("goal"))},
	{regexp.MustCompile(`^(?s)(---\n|#[^\n]*\n)*\{?\s*"?version"?: *"?1\.\d+\.\d.*\b(events|views|render|eventList)"?:`), "a Posthoc trace", option.Textf(whatWeRead)},
}

var convertToPNG = option.Textf("convert it to PNG")

func refuseForeign(text *reader.Text) error {
	const mostLines, mostBytes = 8, 400
	var head strings.Builder
	for i := range min(text.Len(), mostLines) {
		line := text.Line(i)
		head.WriteString(line[:min(len(line), mostBytes)] + "\n")
	}
	for _, format := range foreignFormats {
		if format.pattern.MatchString(head.String()) {
			return reader.Errorf(0, 0, "this looks like %s; %s", format.name, format.advice)
		}
	}
	return nil
}
