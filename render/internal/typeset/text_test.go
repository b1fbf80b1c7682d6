package typeset_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"eliasnaur.com/font/noto/sans/arabic/regular"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font/gofont/gomono"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/raster"
	"example.com/hoofprint.git/render/internal/typeset"
)

func typesetter(t *testing.T, file []byte) *typeset.Typesetter {
	t.Helper()
	setter, err := typeset.New(file)
	if err != nil {
		t.Fatal(err)
	}
	return setter
}

const paper, black = 1, 2

func drawn(setter *typeset.Typesetter, style typeset.Style, text string) *image.Paletted {
	c := raster.New(image.Pt(400, 60), canvas.Table{{}, {255, 255, 255, 255}, {A: 255}}, raster.NewGlyphs(setter))
	c.Fill(c.Image().Rect, paper)
	c.Text(style, text, image.Pt(4, 40), black)
	return c.Image()
}

func TestTextIsKernedAndFiguresAreOfEqualWidth(t *testing.T) {
	setter, style := typesetter(t, nil), typeset.Style{Size: 200}
	if setter.Width(style, "AV") >= setter.Width(style, "A")+setter.Width(style, "V")-2 {
		t.Error("AV is not kerned")
	}
	if narrow, wide := setter.Width(style, "1111"), setter.Width(style, "8074"); narrow != wide {
		t.Errorf("1111 is %d wide, and 8074 %d", narrow, wide)
	}
}

func TestInvisibleCharactersDrawNothing(t *testing.T) {
	setter, style := typesetter(t, nil), typeset.Style{Size: 20}
	const text = "a\ufe0f\u200d \u200e♥\ufe0f→"
	if r, lacks := setter.Lacks(text); lacks {
		t.Errorf("%U is refused", r)
	}
	if !bytes.Equal(drawn(setter, style, text).Pix, drawn(setter, style, "a ♥→").Pix) {
		t.Error("they change the picture")
	}
	if r, _ := setter.Lacks("a 迷"); r != '迷' {
		t.Errorf("got %q for a missing character", r)
	}
}

func TestRightToLeftTextStartsOnTheRight(t *testing.T) {
	setter, style := typesetter(t, regular.TTF), typeset.Style{Size: 30}
	// The Latin word comes last, so it is drawn leftmost.
	whole, latin := drawn(setter, style, "متاهة W"), drawn(setter, style, "W")
	left := image.Rect(0, 0, setter.Width(style, "W"), 60)
	for y := range left.Dy() {
		if !bytes.Equal(whole.Pix[y*whole.Stride:][:left.Dx()], latin.Pix[y*latin.Stride:][:left.Dx()]) {
			t.Fatalf("row %d does not begin with the last word", y)
		}
	}
	if joined, apart := setter.Width(style, "مم"), 2*setter.Width(style, "م"); joined == apart {
		t.Error("the letters are not joined")
	}
}

func TestRightToLeftWordsKeepTheirOrderAroundANumber(t *testing.T) {
	setter, style := typesetter(t, regular.TTF), typeset.Style{Size: 30}
	glyphs := func(words ...string) (all []typeset.Glyph) {
		for _, word := range words {
			for placed := range setter.Place(style, word) {
				if len(setter.Outline(placed.Glyph, style.Size).Segments) > 0 {
					all = append(all, placed.Glyph)
				}
			}
		}
		return all
	}
	for text, leftToRight := range map[string][]string{
		"Maze يوم 16 متاهة":     {"Maze", "متاهة", "16", "يوم"},
		"Maze يوم 16 متاهة end": {"Maze", "متاهة", "16", "يوم", "end"},
		"Maze يوم 1,000 end":    {"Maze", "1,000", "يوم", "end"},
		"يوم Day 16 متاهة":      {"متاهة", "Day 16", "يوم"},
	} {
		if !slices.Equal(glyphs(text), glyphs(leftToRight...)) {
			t.Errorf("%q does not read %q from the left", text, leftToRight)
		}
	}
}

// collection joins font files into a TrueType collection.
func collection(files ...[]byte) []byte {
	out := binary.BigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(files)))
	out = append(out, make([]byte, 4*len(files))...)
	for i, file := range files {
		base := len(out)
		binary.BigEndian.PutUint32(out[12+4*i:], uint32(base))
		out = append(out, file...)
		for table := range int(binary.BigEndian.Uint16(file[4:])) {
			offset := out[base+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(base))
		}
	}
	return out
}

func TestAUsersFontKeepsBold(t *testing.T) {
	plain, bold := typeset.Style{Size: 30}, typeset.Style{Size: 30, Bold: true}
	mono := typesetter(t, gomono.TTF)
	if thin, thick := bytes.Count(drawn(mono, plain, "Maze").Pix, []byte{black}), bytes.Count(drawn(mono, bold, "Maze").Pix, []byte{black}); thick < thin*5/4 {
		t.Errorf("regular inks %d pixels, and bold %d", thin, thick)
	}
	collected := typesetter(t, collection(robotoitalic.TTF, robotobold.TTF, robotoregular.TTF))
	usual := typesetter(t, nil)
	for _, style := range []typeset.Style{plain, bold} {
		if !bytes.Equal(drawn(collected, style, "Maze").Pix, drawn(usual, style, "Maze").Pix) {
			t.Errorf("%+v is not taken from the collection's font of that weight", style)
		}
	}
}

func TestAnUnusableFontSaysWhy(t *testing.T) {
	for want, file := range map[string][]byte{
		"not a TrueType": []byte("hello"),
		"colour emoji":   bytes.Replace(gomono.TTF, []byte("glyf"), []byte("CBDT"), 1),
		"damaged":        bytes.Replace(gomono.TTF, []byte("cmap"), []byte("cmaq"), 1),
	} {
		if _, err := typeset.New(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWrapKeepsWithinItsWidth(t *testing.T) {
	setter, style := typesetter(t, nil), typeset.Style{Size: 16}
	if got := setter.Wrap(style, "15 × 15 · Dijkstra · step 1, turn 1,000", 200, 2); !slices.Equal(got, []string{"15 × 15 · Dijkstra", "step 1, turn 1,000"}) {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{strings.Repeat("W", 300), strings.Repeat("many words ", 40)} {
		lines := setter.Wrap(style, text, 150, 3)
		if len(lines) != 3 || !strings.HasSuffix(lines[2], "…") || slices.ContainsFunc(lines, func(l string) bool { return setter.Width(style, l) > 150 }) {
			t.Errorf("got %q", lines)
		}
	}
}

func TestWrapKeepsAPositionWhole(t *testing.T) {
	setter, style := typesetter(t, nil), typeset.Style{Size: 16}
	got := setter.Wrap(style, "It improves (3, 4).", setter.Width(style, "It improves (3, 4"), 2)
	if !slices.Equal(got, []string{"It improves", "(3, 4)."}) {
		t.Errorf("got %q", got)
	}
}
