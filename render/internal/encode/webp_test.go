package encode_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"io"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/riff"
	"golang.org/x/image/vp8l"

	"example.com/hoofprint.git/render/internal/encode"
)

// A playedWebP is an animation as a browser shows it. Neither x/image/webp nor ffmpeg 5.1 plays one.
type playedWebP struct {
	screens []*image.RGBA
	ends    []int // in milliseconds
	loops   int
	Alt     string `xml:"RDF>Description>description>Alt>li"`
}

func playWebP(t *testing.T, file []byte) (p playedWebP) {
	t.Helper()
	uint24 := func(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }
	var screen *image.RGBA
	var disposed image.Rectangle
	elapsed := 0
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	for err == nil {
		id, _, chunk, end := chunks.Next()
		err = end
		if err != nil {
			break
		}
		switch data, _ := io.ReadAll(chunk); string(id[:]) {
		case "VP8X":
			screen = image.NewRGBA(image.Rect(0, 0, uint24(data[4:])+1, uint24(data[7:])+1))
		case "ANIM":
			p.loops = int(data[4]) | int(data[5])<<8
		case "XMP ":
			err = xml.Unmarshal(data, &p)
		case "ANMF":
			patch, err := vp8l.Decode(bytes.NewReader(data[24:]))
			if err != nil {
				t.Fatal(err)
			}
			box := patch.Bounds().Add(image.Pt(2*uint24(data), 2*uint24(data[3:])))
			draw.Draw(screen, disposed, image.Transparent, image.Point{}, draw.Src)
			draw.Draw(screen, box, patch, image.Point{}, []draw.Op{draw.Over, draw.Src}[data[15]>>1&1])
			disposed = []image.Rectangle{{}, box}[data[15]&1]
			elapsed += uint24(data[12:])
			p.screens = append(p.screens, rgba(screen))
			p.ends = append(p.ends, elapsed)
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return p
}

func rgba(m image.Image) *image.RGBA {
	out := image.NewRGBA(m.Bounds())
	draw.Draw(out, out.Rect, m, image.Point{}, draw.Src)
	return out
}

func TestWebPIsTheFramesPixelForPixel(t *testing.T) {
	need(t, "ffmpeg")
	for seed, fps := range []int{20, 7, 30, 50} {
		frames := held(randomFrames(rand.New(rand.NewPCG(uint64(seed), 2))), seed*fps)
		clip := clipOf(frames, fps)
		clip.Once, clip.Alt = seed%2 == 1, `<a & "é">`
		var file bytes.Buffer
		stored, err := encode.WebP(t.Context(), &file, clip)
		if err != nil {
			t.Fatal(err)
		}
		got := playWebP(t, file.Bytes())
		if off := got.ends[len(got.ends)-1] - int(clip.Duration.Milliseconds()); max(off, -off) > 1 {
			t.Fatalf("%d fps: the frames end at %v, want %v", fps, got.ends, clip.Duration)
		}
		if stored != len(got.screens) || got.loops != seed%2 || got.Alt != clip.Alt {
			t.Errorf("%d fps: %d of %d frames, %d loops and the alt text %q", fps, len(got.screens), stored, got.loops, got.Alt)
		}
		shown := 0
		for i, frame := range frames {
			for got.ends[shown] <= (1000*i+500)/fps {
				shown++
			}
			if !bytes.Equal(got.screens[shown].Pix, rgba(frame).Pix) {
				t.Fatalf("%d fps: frame %d differs", fps, i)
			}
		}
	}
}

func TestAWebPOfManyPatchesKeepsTheirOrder(t *testing.T) {
	need(t, "ffmpeg")
	frames := flatFrames(image.Pt(30, 20), 140)
	got := playWebP(t, encoded(t, encode.WebP, clipOf(frames, 20)))
	if len(got.screens) != len(frames) {
		t.Fatalf("it has %d frames", len(got.screens))
	}
	for i, frame := range frames {
		if !bytes.Equal(got.screens[i].Pix, rgba(frame).Pix) {
			t.Fatalf("frame %d differs", i)
		}
	}
}
