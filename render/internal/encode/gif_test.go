package encode_test

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/hoofprint.git/render/internal/encode"
)

// randomFrames makes frames of an awkward width, each a few pixels from the last, and some not at all.
func randomFrames(rng *rand.Rand) (frames []*image.Paletted) {
	frame := image.NewPaletted(image.Rect(0, 0, 1+rng.IntN(150), 1+rng.IntN(9)), palette.Plan9[:2+rng.IntN(255)])
	for i := range frame.Pix {
		frame.Pix[i] = 1
	}
	for range 30 {
		for range rng.IntN(4) {
			frame.Pix[rng.IntN(len(frame.Pix))] = byte(1 + rng.IntN(len(frame.Palette)-1))
		}
		next := *frame
		next.Pix = slices.Clone(frame.Pix)
		frames = append(frames, &next)
	}
	return frames
}

func TestTheStreamIsOneEncodeAllOfTightDeltas(t *testing.T) {
	const delay = 4
	for seed := range uint64(60) {
		frames := randomFrames(rand.New(rand.NewPCG(seed, 0)))
		var file bytes.Buffer
		clip := clipOf(frames, 100/delay)
		clip.Once, clip.Workers = seed%2 == 0, 1+int(seed%4)
		stored, err := encode.GIF(t.Context(), &file, clip)
		if err != nil {
			t.Fatal(err)
		}
		got, err := gif.DecodeAll(bytes.NewReader(file.Bytes()))
		if err != nil || stored != len(got.Image) || got.LoopCount == -1 != clip.Once {
			t.Fatalf("seed %d: %d frames stored, and %+v, %v", seed, stored, got, err)
		}
		screen := image.NewRGBA(frames[0].Rect)
		want := image.NewRGBA(frames[0].Rect)
		elapsed := 0
		for i, patch := range got.Image {
			draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
			holds := i == len(got.Image)-1 && bytes.Equal(patch.Pix, []byte{0})
			if i > 0 && !holds && patch.Rect != changes(frames[elapsed/delay-1], frames[elapsed/delay]) {
				t.Fatalf("seed %d: patch %d is not the bounding box of its changes", seed, i)
			}
			for _, frame := range frames[elapsed/delay:][:got.Delay[i]/delay] {
				draw.Draw(want, want.Rect, frame, image.Point{}, draw.Src)
				if !bytes.Equal(screen.Pix, want.Pix) {
					t.Fatalf("seed %d: patch %d gives the wrong pixels", seed, i)
				}
			}
			elapsed += got.Delay[i]
		}
		if elapsed != delay*len(frames) {
			t.Errorf("seed %d: it lasts %d", seed, elapsed)
		}
		unsigned := file.Bytes()[:bytes.LastIndex(file.Bytes(), []byte("\x21\xfe"))]
		if string(unsigned)+";" != string(encodeAll(t, got)) {
			t.Errorf("seed %d: the splice differs from one call of EncodeAll", seed)
		}
	}
}

func TestTheHoldSurvivesConversionByFFmpeg(t *testing.T) {
	need(t, "ffmpeg")
	for _, fps := range []int{7, 20, 30} {
		clip := clipOf(held(flatFrames(image.Pt(16, 16), fps), 2*fps), fps)
		gif := saved(t, encoded(t, encode.GIF, clip))
		run(t, "ffmpeg", "-v", "error", "-i", gif, "-fps_mode", "vfr", gif+".mp4")
		if got := probe(t, gif+".mp4").seconds(); math.Abs(got-3) > 1/float64(fps) {
			t.Errorf("%d fps: a GIF of 3 s became a video of %v s", fps, got)
		}
	}
}

// clipOf plays frames on one image, a period each.
func clipOf(frames []*image.Paletted, fps int) encode.Clip {
	bounds := frames[0].Rect
	return encode.Clip{
		Size: bounds.Size(), FPS: fps, Duration: time.Duration(len(frames)) * time.Second / time.Duration(fps), Workers: 2,
		Still: func() *image.Paletted { return frames[len(frames)-1] },
		Frames: func(yield func(encode.Frame) bool) {
			canvas := image.NewPaletted(bounds, frames[0].Palette)
			for _, frame := range frames {
				copy(canvas.Pix, frame.Pix)
				if !yield(encode.Frame{Image: canvas, Periods: 1}) {
					return
				}
			}
		},
	}
}

func changes(a, b *image.Paletted) (box image.Rectangle) {
	for i := range a.Pix {
		if x, y := i%a.Stride, i/a.Stride; a.Pix[i] != b.Pix[i] {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// encodeAll encodes decoded patches again.
func encodeAll(t *testing.T, g *gif.GIF) []byte {
	t.Helper()
	g.Config.ColorModel = g.Image[0].Palette
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, g); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestChangesFarApartTakeASpareFrame(t *testing.T) {
	var frames []*image.Paletted
	for i := range 4 {
		frame := image.NewPaletted(image.Rect(0, 0, 40, 40), palette.Plan9)
		draw.Draw(frame, frame.Rect, image.NewUniform(palette.Plan9[1]), image.Point{}, draw.Src)
		frame.Pix[39], frame.Pix[39*40] = byte(2+i), byte(2+i)
		frames = append(frames, frame)
	}
	clip := clipOf(frames, 20)
	clip.Spare = 2
	var file bytes.Buffer
	if _, err := encode.GIF(t.Context(), &file, clip); err != nil {
		t.Fatal(err)
	}
	got, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	var boxes []image.Rectangle
	for _, patch := range got.Image {
		boxes = append(boxes, patch.Rect)
	}
	whole, top, bottom := frames[0].Rect, image.Rect(39, 0, 40, 1), image.Rect(0, 39, 1, 40)
	if !slices.Equal(boxes, []image.Rectangle{whole, top, bottom, top, bottom, whole}) || !slices.Equal(got.Delay, []int{3, 2, 3, 2, 5, 5}) {
		t.Errorf("got the patches %v, for %v cs", boxes, got.Delay)
	}
}
