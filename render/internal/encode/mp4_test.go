package encode_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"example.com/hoofprint.git/render/internal/encode"
)

func TestMP4HasTheFramesInTheirColours(t *testing.T) {
	need(t, "ffmpeg")
	const width, height = 64, 32
	frames := held(flatFrames(image.Pt(width, height), 12), 18)
	clip := clipOf(frames, 20)
	clip.Alt = `-y "$(a)"; 3 × 3 = é`
	file := encoded(t, encode.MP4, clip)
	path := saved(t, file)

	got := probe(t, path)
	for key, want := range map[string]string{
		"codec_name": "h264", "pix_fmt": "yuv420p", "nb_frames": "30", "chroma_location": "center",
		"color_range": "tv", "color_space": "bt709", "color_primaries": "bt709", "color_transfer": "iec61966-2-1",
	} {
		if got.Streams[0][key] != want {
			t.Errorf("%s is %v, want %s", key, got.Streams[0][key], want)
		}
	}
	if got.seconds() != 1.5 || got.Format.Tags["description"] != clip.Alt {
		t.Errorf("got %+v", got.Format)
	}
	if bytes.Index(file, []byte("moov")) > bytes.Index(file, []byte("mdat")) {
		t.Error("the index follows the frames, so it cannot play while it downloads")
	}

	rgb := run(t, "ffmpeg", "-v", "error", "-i", path, "-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
	for i, frame := range frames {
		for _, at := range []image.Point{{8, 8}, {48, 16}, {width - 1, height - 1}} {
			want := frame.At(at.X, at.Y).(color.RGBA)
			pixel := rgb[3*((i*height+at.Y)*width+at.X):][:3]
			for channel, value := range []byte{want.R, want.G, want.B} {
				if off := int(pixel[channel]) - int(value); max(off, -off) > 8 {
					t.Fatalf("frame %d at %v is %v, want %v", i, at, pixel, want)
				}
			}
		}
	}
}

func TestAnMP4ThatFFmpegLeftIncompleteIsRefused(t *testing.T) {
	need(t, "ffmpeg")
	isolate(t)
	frames := flatFrames(image.Pt(32, 32), 6)
	whole := encoded(t, encode.MP4, clipOf(frames, 20))
	short := encoded(t, encode.MP4, clipOf(frames[:5], 20))
	bin := t.TempDir()
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	for name, file := range map[string][]byte{"whole": whole, "cut": whole[:len(whole)-60], "a frame short": short, "empty": nil} {
		script := "#!/bin/sh\ncat >/dev/null; cp '" + saved(t, file) + "' output"
		if err := os.WriteFile(filepath.Join(bin, "ffmpeg"), []byte(script), 0o777); err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		_, err := encode.MP4(t.Context(), &out, clipOf(frames, 20))
		if accepted := err == nil || out.Len() > 0; accepted != (name == "whole") {
			t.Errorf("%s: wrote %d bytes, with %v", name, out.Len(), err)
		}
	}
}

func TestTheWarningFollowsTheLevelThatX264Declares(t *testing.T) {
	need(t, "ffmpeg")
	for _, c := range []struct{ width, height, fps int }{{3840, 2160, 30}, {3840, 2160, 31}, {4096, 2320, 1}, {8688, 16, 20}, {8704, 16, 20}} {
		frame := image.NewPaletted(image.Rect(0, 0, c.width, c.height), vivid)
		clip := clipOf([]*image.Paletted{frame}, c.fps)
		file := encoded(t, encode.MP4, clip)
		level := file[bytes.Index(file, []byte("avcC"))+7]
		if warning := encode.MP4Warning(clip); (warning != "") != (level > 51) {
			t.Errorf("%v has level %d, and the warning %q", c, level, warning)
		}
	}
}
