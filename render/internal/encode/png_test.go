package encode_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"example.com/hoofprint.git/render/internal/encode"
)

func TestImagePNGReadsBackEveryKindOfImage(t *testing.T) {
	indexed := randomFrames(rand.New(rand.NewPCG(3, 0)))[29]
	glass := image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{color.NRGBA{200, 0, 0, 0x80}, color.White})
	gray := image.NewGray(image.Rect(-2, 5, 7, 9))
	glass.Pix[4], gray.Pix[11] = 1, 99
	for _, m := range []image.Image{indexed, indexed.SubImage(indexed.Rect.Add(image.Pt(1, 0))), glass, gray} {
		var file bytes.Buffer
		if err := encode.WritePNG(&file, m, "alt"); err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(&file)
		if err != nil || got.Bounds().Size() != m.Bounds().Size() {
			t.Fatalf("a %T of %v came back as %v, %v", m, m.Bounds(), got, err)
		}
		for i := range got.Bounds().Dx() * got.Bounds().Dy() {
			at := image.Pt(i%got.Bounds().Dx(), i/got.Bounds().Dx())
			from := at.Add(m.Bounds().Min)
			if a, b := color.RGBAModel.Convert(got.At(at.X, at.Y)), color.RGBAModel.Convert(m.At(from.X, from.Y)); a != b {
				t.Fatalf("a %T has %v at %v, and came back with %v", m, b, from, a)
			}
		}
	}
}
