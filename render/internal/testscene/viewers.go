package testscene

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/image/tiff"
)

// Save writes a file in a folder of its own, and returns its path.
func Save(t *testing.T, name string, file []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Run returns a program's output. It skips the test if the program is missing, unless every tool must be there.
func Run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("HOOFPRINT_NEED_TOOLS") == "" {
		t.Skip(err)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 && program != "chromium" { // which always has some
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return out
}

// Librsvg draws an SVG file.
func Librsvg(t *testing.T, file []byte, zoom float64) image.Image {
	t.Helper()
	return Must(png.Decode(bytes.NewReader(Run(t, "rsvg-convert", "--zoom", fmt.Sprint(zoom), Save(t, "a.svg", file)))))
}

// Poppler draws a page of a PDF file, counted from 1.
func Poppler(t *testing.T, file []byte, page int, zoom float64) image.Image {
	t.Helper()
	path := Save(t, "a.pdf", file)
	Run(t, "pdftoppm", "-tiff", "-singlefile", "-f", fmt.Sprint(page), "-r", fmt.Sprint(96*zoom), path, path)
	return Must(tiff.Decode(bytes.NewReader(Must(os.ReadFile(path + ".tif")))))
}

// RGBA returns a copy of an image.
func RGBA(m image.Image) *image.RGBA {
	flat := image.NewRGBA(m.Bounds())
	draw.Draw(flat, flat.Rect, m, m.Bounds().Min, draw.Src)
	return flat
}

// CheckAlike fails if two drawings of a picture differ by more than the smoothing of their edges can explain.
func CheckAlike(t *testing.T, viewer string, got, want image.Image) {
	t.Helper()
	// The limits are in levels of 255: over any block, and over the whole.
	const block, mostInBlock, mostOverall = 4, 72, 4
	if got.Bounds() != want.Bounds() {
		t.Fatalf("%s draws %v, want %v", viewer, got.Bounds(), want.Bounds())
	}
	a, b := RGBA(got), RGBA(want)
	columns := a.Rect.Dx()/block + 1
	sums := make([][4]float64, columns*(a.Rect.Dy()/block+1))
	total := 0.0
	for i := range a.Pix {
		x, y, difference := i%a.Stride/4, i/a.Stride, float64(a.Pix[i])-float64(b.Pix[i])
		sums[y/block*columns+x/block][i%4] += difference / (block * block)
		total += math.Abs(difference)
	}
	if mean := total / float64(len(a.Pix)*3/4); mean > mostOverall {
		t.Errorf("%s differs by %.1f levels a pixel", viewer, mean)
	}
	for i, sum := range sums {
		if worst := max(math.Abs(sum[0]), math.Abs(sum[1]), math.Abs(sum[2])); worst > mostInBlock {
			t.Fatalf("%s differs by %.0f levels at %d,%d", viewer, worst, i%columns*block, i/columns*block)
		}
	}
}
