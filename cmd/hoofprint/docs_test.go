package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
)

const root = "../.."

var (
	shellBlock   = regexp.MustCompile("(?s)```sh\n(.*?)```")
	goRunExample = regexp.MustCompile(`go run (\./examples/([\w-]+))`)
	markdownLink = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	anchorLink   = regexp.MustCompile(`\]\(([^)#:]*)#([^)]*)\)`)
	codeBlock    = regexp.MustCompile("(?ms)^```.*?^```")
	headingLine  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func docPages() []string {
	return append(must(filepath.Glob(root+"/docs/*.md")), root+"/README.md", root+"/examples/README.md")
}

func allDocs() string {
	var docs strings.Builder
	for _, page := range docPages() {
		docs.Write(must(os.ReadFile(page)))
	}
	return docs.String()
}

// linked returns the files that a page links to or shows.
func linked(page string) (paths []string) {
	for _, match := range markdownLink.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
		paths = append(paths, filepath.Join(filepath.Dir(page), match[1]))
	}
	return paths
}

func isDocPicture(path string) bool { return filepath.Base(filepath.Dir(path)) == "pictures" }

// TestDocs runs each page's commands, which must draw the pictures that the page shows.
func TestDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("draws every picture in the docs")
	}
	need(t, "sh")
	t.Parallel()
	for _, page := range docPages() {
		t.Run(strings.TrimPrefix(page, root+"/"), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			put(t, filepath.Join(dir, "input.txt"), must(examples.Read("reindeer-2")))
			if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(root+"/examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range shellBlock.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
				t.Run("", func(t *testing.T) { runBlock(t, dir, block[1]) })
			}
			for _, path := range linked(page) {
				if isDocPicture(path) {
					checkFresh(t, path, must(os.ReadFile(filepath.Join(dir, filepath.Base(path)))))
				} else if _, err := os.Stat(path); err != nil {
					t.Errorf("broken link: %v", err)
				}
			}
		})
	}
}

func runBlock(t *testing.T, dir, script string) {
	t.Helper()
	if strings.HasPrefix(script, "go test") {
		return // that is what is running
	}
	for word, program := range map[string]string{"ffmpeg": "ffmpeg", "mp4": "ffmpeg", "webp": "ffmpeg", "python3": "python3"} {
		if strings.Contains(script, word) {
			need(t, program)
		}
	}
	// The script runs outside the module, so its Go programs are built first.
	for _, match := range goRunExample.FindAllStringSubmatch(script, -1) {
		program := filepath.Join(dir, match[2])
		if _, err := os.Stat(program); err != nil {
			mustRun(t, root, "go", "build", "-ldflags=-s", "-o", program, match[1])
		}
	}
	script = strings.ReplaceAll(goRunExample.ReplaceAllString(script, "./$2"), "go run ./cmd/hoofprint", "hoofprint")
	mustRun(t, dir, "sh", "-ec", script)
}

func checkFresh(t *testing.T, path string, drawn []byte) {
	t.Helper()
	if *update {
		put(t, path, drawn)
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v; run go test ./cmd/hoofprint -update", err)
		return
	}
	// Other processors may round a few edges differently.
	if runtime.GOARCH != "amd64" || bytes.Equal(stored, drawn) {
		return
	}
	if !slices.EqualFunc(decodeFrames(stored), decodeFrames(drawn), func(a, b shot) bool { return a.delay == b.delay && bytes.Equal(a.Pix, b.Pix) }) {
		t.Errorf("%s is stale; run go test ./cmd/hoofprint -update", path)
	}
}

// A shot is what the screen shows, and for how many centiseconds.
type shot struct {
	*image.RGBA
	delay int
}

// decodeFrames composites a GIF, or gives a PNG as one frame.
func decodeFrames(file []byte) (shots []shot) {
	layers, delays := []image.Image{}, []int{0}
	if animation, err := gif.DecodeAll(bytes.NewReader(file)); err == nil {
		for _, frame := range animation.Image {
			layers = append(layers, frame)
		}
		delays = animation.Delay
	} else {
		layers = append(layers, must(png.Decode(bytes.NewReader(file))))
	}
	screen := image.NewRGBA(layers[0].Bounds())
	for i, layer := range layers {
		draw.Draw(screen, layer.Bounds(), layer, layer.Bounds().Min, draw.Over)
		shots = append(shots, shot{&image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect}, delays[i]})
	}
	return shots
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	prose := codeBlock.ReplaceAllString(string(must(os.ReadFile(page))), "")
	for _, match := range headingLine.FindAllStringSubmatch(prose, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestDocLinksFindTheirHeadings(t *testing.T) {
	for _, page := range append(docPages(), root+"/CHANGELOG.md") {
		for _, match := range anchorLink.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if !slices.Contains(anchors(target), match[2]) {
				t.Errorf("%s links to %s#%s, which is no heading", page, match[1], match[2])
			}
		}
	}
}

func TestDocPicturesAreAllShownAndSmall(t *testing.T) {
	var shown []string
	for _, page := range docPages() {
		shown = append(shown, linked(page)...)
	}
	total := 0
	for _, path := range must(filepath.Glob(root + "/docs/pictures/*")) {
		total += len(must(os.ReadFile(path)))
		if !slices.Contains(shown, path) {
			t.Errorf("no page shows %s", path)
		}
	}
	if total > 5_000_000 {
		t.Errorf("the pictures take %d bytes, over 5 MB", total)
	}
}

func TestDocsNameEveryFlagAndExample(t *testing.T) {
	docs := allDocs()
	var names []string
	for _, c := range newRootCommand().Commands() {
		names = append(names, regexp.MustCompile(`--[a-z-]+`).FindAllString(helpText(c), -1)...)
	}
	for _, name := range examples.Names() {
		names = append(names, "| `"+name+"` |")
	}
	for _, name := range names {
		if !strings.Contains(docs, name) {
			t.Errorf("the docs do not mention %s", name)
		}
	}
}

func TestHelpExamplesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("draws every example in the help")
	}
	need(t, "sh")
	t.Parallel()
	dir := t.TempDir()
	inDocs := strings.Join(shellBlock.FindAllString(allDocs(), -1), "")
	for _, c := range newRootCommand().Commands() {
		for line := range strings.SplitSeq(c.Example, "\n") {
			if !strings.Contains(inDocs, "\n"+line+"\n") { // else TestDocs runs it
				mustRun(t, dir, "sh", "-ec", line)
			}
		}
	}
}
