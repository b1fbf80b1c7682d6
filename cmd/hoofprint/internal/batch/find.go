package batch

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
	"example.com/hoofprint.git/examples"
)

// The extensions of the files that a batch reads in a folder.
var (
	Extensions        = []string{".txt", ".in", ".input", ".csv", ".tsv", ".map", ".lay", ".maze", ".mz", ".json", ".jsonl"}
	PictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"}
)

func isPicture(path string) bool {
	return slices.Contains(PictureExtensions, strings.ToLower(filepath.Ext(path)))
}

// namesHoofprint reports a picture whose metadata says that hoofprint made it. The
// signature would not do: a picture that has since been cropped or optimised is still no maze.
func namesHoofprint(path string) bool {
	const window = 2048 // room for a GIF's colour table
	file, err := os.Open(path)
	if err != nil {
		return false // reading it as an input will say why
	}
	defer file.Close()
	size, _ := file.Seek(0, io.SeekEnd)
	for _, offset := range []int64{0, max(size-window, 0)} {
		part, _ := io.ReadAll(io.NewSectionReader(file, offset, window))
		if bytes.Contains(part, []byte("hoofprint")) {
			return true
		}
	}
	return false
}

// An item is one input of a batch.
type item struct {
	source   pipeline.Source
	relative string // its path below the folder that the inputs share
	stem     string // its outputs' path below DIR, less the extension
	err      error  // why it cannot be read, if that is known already
}

type findings struct {
	items   []item
	skipped int
	named   []fs.FileInfo // the pictures and the files given by name, which alone may have an output's extension
	own     []fs.FileInfo // the output folder, and any file that takes what the run prints
	seen    map[string]bool
}

func findInputs(paths []string, withExamples bool, outputDir string) *findings {
	f := &findings{seen: map[string]bool{}}
	dir, _ := os.Stat(outputDir) // nil until the first run
	stdout, _ := os.Stdout.Stat()
	stderr, _ := os.Stderr.Stat()
	f.own = []fs.FileInfo{dir, stdout, stderr}
	var roots []string
	for _, path := range paths {
		root := output.Absolute(path)
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			f.walk(path)
		} else {
			root = filepath.Dir(root)
			f.named = append(f.named, info)
			f.add(path, nil)
		}
		roots = append(roots, root)
	}
	shared := sharedFolder(roots)
	for i := range f.items {
		below := strings.TrimPrefix(output.Absolute(f.items[i].source.Name), shared)
		f.items[i].relative = strings.TrimLeft(below[len(filepath.VolumeName(below)):], string(filepath.Separator))
	}
	if withExamples {
		for _, name := range examples.Names() {
			f.items = append(f.items, item{source: pipeline.Source{Name: name, Example: true}, relative: name})
		}
	}
	return f
}

func (f *findings) add(path string, err error) {
	if abs := output.Absolute(path); !f.seen[abs] {
		f.seen[abs] = true
		f.items = append(f.items, item{source: pipeline.Source{Name: path}.Rereadable(), err: err})
	}
}

func (f *findings) walk(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		f.add(dir, console.Cannot(console.Read, dir, err))
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		ext := strings.ToLower(filepath.Ext(entry.Name()))
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(entry.Name(), ".") || err == nil && output.IsAmong(info, f.own):
			f.skipped++
		case entry.IsDir(): // but not a link to one, which could lead round in a circle
			f.walk(path)
		case (err != nil || info.Mode().IsRegular()) && (ext == "" || slices.Contains(Extensions, ext)):
			f.add(path, nil)
		case err == nil && info.Mode().IsRegular() && isPicture(path) && !namesHoofprint(path):
			f.named = append(f.named, info)
			f.add(path, nil)
		default:
			f.skipped++
		}
	}
}

// sharedFolder returns the deepest folder that holds every root, or "" if none does.
func sharedFolder(roots []string) string {
	if len(roots) == 0 {
		return ""
	}
	shared := roots[0]
	for _, root := range roots {
		for {
			if rel, err := filepath.Rel(shared, root); err == nil && filepath.IsLocal(rel) {
				break
			}
			if shared == filepath.Dir(shared) {
				return ""
			}
			shared = filepath.Dir(shared)
		}
	}
	return shared
}

// nameOutputs gives each item a stem of its own. Inputs that differ only by extension
// keep it, and any clash that remains is numbered.
func nameOutputs(items []item, withDark, withPages bool) {
	claims := map[string]int{}
	taken := map[string]bool{"index": withPages} // which is the gallery's name
	for _, it := range items {
		claims[output.Fold(pipeline.TrimExtension(it.relative))]++
	}
	for i, it := range items {
		base := pipeline.TrimExtension(it.relative)
		if claims[output.Fold(base)] > 1 {
			base = it.relative
		}
		if isPicture(it.relative) {
			base += output.SolvedSuffix
		}
		stem := base
		for n := 2; taken[output.Fold(stem)] || withDark && taken[output.Fold(stem+output.DarkSuffix)]; n++ {
			stem = fmt.Sprintf("%s-%d", base, n)
		}
		items[i].stem = stem
		taken[output.Fold(stem)] = true
		if withDark {
			taken[output.Fold(stem+output.DarkSuffix)] = true
		}
	}
}
