package encode_test

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/encode"
)

type encoder func(context.Context, io.Writer, encode.Clip) (int, error)

func encoded(t *testing.T, write encoder, c encode.Clip) []byte {
	t.Helper()
	var file bytes.Buffer
	if _, err := write(t.Context(), &file, c); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func lastFrameFile(ctx context.Context, w io.Writer, c encode.Clip) (int, error) {
	var last []byte
	if err := encode.PNGFrames(ctx, c, func(_ int, file []byte) error { last = file; return nil }); err != nil {
		return 0, err
	}
	return w.Write(last)
}

func TestFilesCarryTheMarkAndTheAltText(t *testing.T) {
	const ending = "3 × 3 → é."
	for name, write := range map[string]encoder{"PNG": encode.PNG, "frame": lastFrameFile, "GIF": encode.GIF} {
		for seed, alt := range []string{"", ending, strings.Repeat("long ", 300) + ending} {
			clip := clipOf(randomFrames(rand.New(rand.NewPCG(uint64(seed), 1))), 20)
			clip.Alt, clip.Once = alt, seed == 1
			file := encoded(t, write, clip)
			if _, _, err := image.Decode(bytes.NewReader(file)); err != nil || !encode.IsMarked(bytes.NewReader(file)) {
				t.Errorf("%s %d is not marked, or not valid: %v", name, seed, err)
			}
			if alt != "" && !bytes.Contains(file, []byte(ending)) {
				t.Errorf("%s %d lacks its alt text", name, seed)
			}
			for length := range bytes.Index(file, []byte("hoofprint")) {
				if encode.IsMarked(bytes.NewReader(file[:length])) {
					t.Errorf("%d bytes of %s %d pass for marked", length, name, seed)
				}
			}
		}
	}
}

func TestOtherProgramsFilesAreNotMarked(t *testing.T) {
	m := randomFrames(rand.New(rand.NewPCG(0, 1)))[0]
	var still, animation bytes.Buffer
	if png.Encode(&still, m) != nil || gif.Encode(&animation, m, nil) != nil {
		t.Fatal("cannot encode")
	}
	for i, file := range []string{"", "hoofprint", still.String(), animation.String()} {
		if encode.IsMarked(strings.NewReader(file + "hoofprint: a note")) {
			t.Errorf("file %d passes for marked", i)
		}
	}
}
