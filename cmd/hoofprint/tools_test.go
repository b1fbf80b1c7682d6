package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
)

func TestOtherDecodersSeeTheSamePixels(t *testing.T) {
	t.Parallel()
	need(t, "ffmpeg")
	need(t, "gifsicle")
	for _, example := range []string{"reindeer", "trails", "weights"} {
		dir := t.TempDir()
		mustRun(t, dir, "hoofprint", "render", "--example", example, "--width", "400", "--duration", "2s", "--fps", "10", "-o", "a.gif")
		var ours []byte
		for _, frame := range decodeFrames(must(os.ReadFile(filepath.Join(dir, "a.gif")))) {
			ours = append(ours, frame.Pix...)
		}
		if mustRun(t, dir, "ffmpeg", "-v", "error", "-i", "a.gif", "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-") != string(ours) {
			t.Errorf("%s: ffmpeg sees other pixels", example)
		}
		var theirs []byte
		for _, frame := range decodeFrames([]byte(mustRun(t, dir, "gifsicle", "--unoptimize", "a.gif"))) {
			theirs = append(theirs, frame.Pix...)
		}
		if !bytes.Equal(theirs, ours) {
			t.Errorf("%s: gifsicle sees other pixels", example)
		}
	}
}

func TestFramesMakeAVideoOfTheSameLength(t *testing.T) {
	t.Parallel()
	need(t, "ffmpeg")
	dir := t.TempDir()
	mustRun(t, dir, "hoofprint", "render", "--example", "tie", "--bare", "--cell", "21", "--duration", "3s", "--fps", "30", "-o", "frames/")
	mustRun(t, dir, "ffmpeg", "-v", "error", "-framerate", "30", "-i", "frames/frame-%04d.png", "-pix_fmt", "yuv420p", "out.mp4")
	if got := mustRun(t, dir, "ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", "out.mp4"); !strings.HasPrefix(got, "3.00") {
		t.Errorf("the video lasts %s s", got)
	}
}

func TestThePythonSolverAgrees(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	script, dir := must(filepath.Abs(root+"/examples/python/dijkstra.py")), t.TempDir()
	for _, example := range []string{"reindeer", "reindeer-2", "tie", "u-turn", "forks", "no-path"} {
		put(t, filepath.Join(dir, "maze.txt"), must(examples.Read(example)))
		put(t, filepath.Join(dir, "mine.jsonl"), []byte(mustRun(t, dir, "python3", script, "maze.txt")))
		got := runIn(dir, "hoofprint", "render", "mine.jsonl", "--fps", "1")
		want := runIn(dir, "hoofprint", "solve", "maze.txt")
		if got.code != want.code || !strings.HasPrefix(got.stdout, want.stdout+"wrote mine.png") {
			t.Errorf("%s: got %+v, want %+v", example, got, want)
		}
	}
}

func TestTheLibraryExampleIsShort(t *testing.T) {
	if lines := bytes.Count(must(os.ReadFile(root+"/examples/hillclimb/main.go")), []byte("\n")); lines > 60 {
		t.Errorf("the docs promise 60 lines, and it has %d", lines)
	}
}

func TestAPictureIsAnInputAndItsSolvedCopyIsNot(t *testing.T) {
	dir, maze := t.TempDir(), image.NewGray(image.Rect(0, 0, 4, 3))
	copy(maze.Pix[4:], []byte{255, 255, 255, 255})
	var file bytes.Buffer
	if err := png.Encode(&file, maze); err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(dir, "m.png"), file.Bytes())
	for _, line := range []string{"render m.png", "batch m.png -o .", "batch . -o ."} {
		out := mustRun(t, dir, "hoofprint", strings.Fields(line+" --format png --json")...)
		if !strings.Contains(out, `"score":3`) || !strings.Contains(out, `"path":"m-solved.png"`) || strings.Count(out, `"read_as":"4 × 3 tiles`) != 1 {
			t.Errorf("%s: got %s", line, out)
		}
	}
}
