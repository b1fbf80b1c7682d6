package encode_test

import (
	"bytes"
	"context"
	"image"
	"io"
	"os"
	"os/exec"
	"slices"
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

func markup(_ context.Context, w io.Writer, c encode.Clip) (int, error) {
	return 1, encode.WriteMarkup(w, []byte("<p>"+c.Alt+"</p>\n"))
}

func isSigned(file []byte) bool { return encode.IsSigned(bytes.NewReader(file), int64(len(file))) }

// Each kind of file has the commands that must accept it, and one that edits it and keeps its metadata.
// They are given the file's path as their last argument.
var kinds = map[string]struct {
	write      encoder
	validators []string
	editor     string
}{
	"PNG":    {encode.PNG, []string{"pngcheck -q"}, "optipng -quiet -force"},
	"frame":  {lastFrameFile, []string{"pngcheck -q"}, ""},
	"GIF":    {encode.GIF, []string{"gifsicle --info"}, "gifsicle --batch --crop 0,0+8x8"},
	"MP4":    {encode.MP4, []string{"ffprobe -v warning -count_frames"}, ""},
	"WebP":   {encode.WebP, []string{"webpinfo -diag -bitstream_info", "webpmux -info"}, ""},
	"markup": {markup, nil, ""},
}

func TestEveryKindOfFileIsValidAndSignedUntilItChanges(t *testing.T) {
	const ending = "3 × 3 → é."
	for name, kind := range kinds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, "ffmpeg")
			// The lengths are odd and even, and one is more than a GIF's block holds.
			for i, alt := range []string{"", " " + ending, strings.Repeat("long ", 300) + ending} {
				frames := flatFrames(image.Pt(32, 16), 1+2*i)
				frames[len(frames)-1].Pix[33] = 6
				clip := clipOf(frames, 20)
				clip.Alt, clip.Once = alt, i == 1
				file := encoded(t, kind.write, clip)
				if alt != "" && !bytes.Contains(file, []byte(ending)) {
					t.Errorf("file %d lacks its alt text", i)
				}
				checkSignature(t, file)
				path := saved(t, file)
				for _, validator := range kind.validators {
					runOn(t, validator, path)
				}
				if kind.editor == "" {
					continue
				}
				runOn(t, kind.editor, path)
				if edited, err := os.ReadFile(path); err != nil || isSigned(edited) {
					t.Errorf("file %d is still signed after %s, or %v", i, kind.editor, err)
				}
			}
		})
	}
}

func checkSignature(t *testing.T, file []byte) {
	t.Helper()
	if !isSigned(file) {
		t.Fatal("the file is not signed")
	}
	if isSigned(append(slices.Clone(file), '\n')) {
		t.Error("it is still signed with a byte added")
	}
	for i := range file {
		changed := slices.Clone(file)
		changed[i] ^= 1
		if isSigned(changed) || isSigned(file[:i]) {
			t.Fatalf("it is still signed when changed or cut at byte %d of %d", i, len(file))
		}
	}
}

// runOn runs a command on a file, and fails if it has any complaint.
func runOn(t *testing.T, command, path string) {
	t.Helper()
	words := strings.Fields(command)
	need(t, words[0])
	out, err := exec.CommandContext(t.Context(), words[0], append(words[1:], path)...).CombinedOutput()
	said := strings.ToLower(strings.ReplaceAll(string(out), path, ""))
	if err != nil || strings.Contains(said, "warning") || words[0] == "ffprobe" && said != "" {
		t.Errorf("%s: %v\n%s", command, err, out)
	}
}
