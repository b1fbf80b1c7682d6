package encode_test

import (
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/encode"
)

// need skips a test for want of a program, except where every tool should be installed.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("HOOFPRINT_NEED_TOOLS") == "" {
		t.Skip(err)
	}
}

func run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func saved(t *testing.T, file []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, file, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

type probed struct {
	Streams []map[string]any
	Format  struct {
		Duration string
		Tags     map[string]string
	}
}

func probe(t *testing.T, path string) (p probed) {
	t.Helper()
	if err := json.Unmarshal(run(t, "ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", path), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p probed) seconds() float64 {
	seconds, _ := strconv.ParseFloat(p.Format.Duration, 64)
	return seconds
}

var vivid = color.Palette{
	color.RGBA{A: 255}, color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255},
	color.RGBA{255, 197, 61, 255}, color.RGBA{11, 15, 26, 255}, color.RGBA{255, 255, 255, 255},
}

// flatFrames makes frames whose left half keeps one colour, while the right takes each in turn.
func flatFrames(size image.Point, count int) (frames []*image.Paletted) {
	for i := range count {
		m := image.NewPaletted(image.Rectangle{Max: size}, vivid)
		draw.Draw(m, m.Rect, image.NewUniform(vivid[1+i%6]), image.Point{}, draw.Src)
		draw.Draw(m, image.Rect(0, 0, size.X/2, size.Y), image.NewUniform(vivid[4]), image.Point{}, draw.Src)
		frames = append(frames, m)
	}
	return frames
}

func held(frames []*image.Paletted, periods int) []*image.Paletted {
	return append(frames, slices.Repeat(frames[len(frames)-1:], periods)...)
}

var throughFFmpeg = map[string]struct {
	write encoder
	check func(context.Context) error
}{
	"libx264": {encode.MP4, encode.CheckMP4},
	"libwebp": {encode.WebP, encode.CheckWebP},
}

// isolate gives a test a temporary folder of its own, which must end empty.
func isolate(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs TMPDIR and a shell")
	}
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("%s was left behind", left[0].Name())
		}
	})
}

func TestAMissingOrBrokenFFmpegIsExplained(t *testing.T) {
	bin := t.TempDir()
	isolate(t)
	t.Setenv("PATH", bin)
	const hasEncoders = `case "$*" in *-encoders*) echo libx264 libwebp; exit;; esac;`
	for name, f := range throughFFmpeg {
		for _, c := range []struct{ script, want string }{
			{"", "needs ffmpeg, which is not on the PATH; install it"},
			{`case "$*" in *-encoders*) echo libx264rgb libwebp_anim; exit;; esac; exit 1`, "needs ffmpeg's encoder " + name},
			{"echo 'no such library' >&2; exit 127", "ffmpeg failed (exit status 127): no such library"},
			{hasEncoders + "echo part >output; echo 'No space left' >&2; echo 'so no trailer' >&2; exit 1", "ffmpeg failed (exit status 1): No space left"},
			{hasEncoders + "while read -r line; do :; done; echo part >output; echo part >0.webp", "that is incomplete"},
		} {
			path := filepath.Join(bin, "ffmpeg")
			_ = os.Remove(path)
			if c.script != "" && os.WriteFile(path, []byte("#!/bin/sh\n"+c.script), 0o777) != nil {
				t.Fatal("cannot write the script")
			}
			var file strings.Builder
			_, err := f.write(t.Context(), &file, clipOf(flatFrames(image.Pt(200, 200), 3), 20))
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "trailer") || file.Len() > 0 {
				t.Errorf("%s: wrote %d bytes with %v, want %q", name, file.Len(), err, c.want)
			}
			if early := f.check(t.Context()); (early == nil) != strings.HasPrefix(c.script, hasEncoders) {
				t.Errorf("%s: for %q, the check gives %v", name, c.want, early)
			}
		}
	}
}

func TestCancellingLeavesNoFileAndNoProcess(t *testing.T) {
	need(t, "ffmpeg")
	isolate(t)
	for name, f := range throughFFmpeg {
		ctx, cancel := context.WithCancel(t.Context())
		frames := flatFrames(image.Pt(200, 200), 2)
		clip := clipOf(frames, 20)
		clip.Frames = func(yield func(encode.Frame) bool) { // without end
			for i := 0; yield(encode.Frame{Image: frames[i%2], Periods: 10}); i++ {
				if i == 100 {
					cancel()
				}
			}
		}
		var file strings.Builder
		if _, err := f.write(ctx, &file, clip); !errors.Is(err, context.Canceled) || file.Len() > 0 {
			t.Errorf("%s: wrote %d bytes, with %v", name, file.Len(), err)
		}
		cancel()
	}
	lists, _ := filepath.Glob("/proc/self/task/*/children") // on Linux
	for _, list := range lists {
		if children, _ := os.ReadFile(list); len(children) > 0 {
			t.Errorf("process %s was left", children)
		}
	}
}

func TestAMissingTemporaryFolderIsNotBlamedOnTheOutput(t *testing.T) {
	isolate(t)
	t.Setenv("TMPDIR", filepath.Join(os.TempDir(), "missing"))
	if _, err := encode.MP4(t.Context(), io.Discard, encode.Clip{}); err == nil || errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "temporary folder") {
		t.Errorf("got %v", err)
	}
}

func TestTooLongASideIsRefusedAtOnce(t *testing.T) {
	for name, f := range throughFFmpeg {
		if _, err := f.write(t.Context(), io.Discard, encode.Clip{Size: image.Pt(20000, 2)}); err == nil || !strings.Contains(err.Error(), "px a side") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
