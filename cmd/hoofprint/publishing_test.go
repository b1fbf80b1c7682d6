package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/hoofprint.git/examples"
)

var (
	destinationRow = regexp.MustCompile("(?m)^\\| ([^|]+) \\| `(hoofprint [^`]+)` \\|([^|]*)\\|$")
	statedLimit    = regexp.MustCompile(`(\d[\d,]*) (MB|frames|px a frame|px over all frames|characters)`)
)

// TestEachDestinationGetsWhatItTakes runs the table in docs/publishing.md, and holds each first output to its row's limits.
func TestEachDestinationGetsWhatItTakes(t *testing.T) {
	if testing.Short() {
		t.Skip("encodes videos")
	}
	need(t, "sh")
	t.Parallel()
	rows := destinationRow.FindAllStringSubmatch(string(must(os.ReadFile(root+"/docs/publishing.md"))), -1)
	if len(rows) != 9 {
		t.Fatalf("found %d rows", len(rows))
	}
	for _, row := range rows {
		t.Run(row[1], func(t *testing.T) {
			t.Parallel()
			if strings.Contains(row[2], "mp4") {
				need(t, "ffmpeg")
			}
			dir := t.TempDir()
			put(t, filepath.Join(dir, "input.txt"), must(examples.Read("reindeer-141")))
			mustRun(t, dir, "sh", "-ec", row[2]+" --json > report.json")
			var report struct {
				Alt     string
				Outputs []struct{ Bytes, Width, Height, Frames float64 }
			}
			if err := json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "report.json"))), &report); err != nil {
				t.Fatal(err)
			}
			out := report.Outputs[0]
			measured := map[string]float64{
				"MB": out.Bytes / 1e6, "frames": out.Frames, "px a frame": out.Width * out.Height,
				"px over all frames": out.Width * out.Height * out.Frames, "characters": float64(utf8.RuneCountInString(report.Alt)),
			}
			for _, limit := range statedLimit.FindAllStringSubmatch(row[3], -1) {
				if got := measured[limit[2]]; got == 0 || got > must(strconv.ParseFloat(strings.ReplaceAll(limit[1], ",", ""), 64)) {
					t.Errorf("the limit is %s, and the output has %v", limit[0], got)
				}
			}
		})
	}
}
