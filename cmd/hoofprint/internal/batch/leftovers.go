package batch

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/console"
	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/render"
)

// removeStale removes the pictures of this run's inputs that the earlier gallery listed and
// the new one does not. They would be published with it, and may show an answer that it hides.
// It only warns of one that was edited or never listed, since that is its user's own work.
func (b *Batch) removeStale(results []result, listed map[string]bool, inputs []fs.FileInfo) (removed int) {
	written := map[string]bool{output.Fold(b.pagePath()): true}
	for _, r := range results {
		for _, file := range r.report.Outputs {
			written[output.Fold(file.Path)] = true
		}
	}
	for _, r := range results {
		for _, t := range b.everyTarget(r.item) {
			info, err := os.Stat(t.Path)
			if err != nil || written[output.Fold(t.Path)] || output.IsAmong(info, inputs) {
				continue
			}
			if !listed[t.FirstFile()] {
				t.WarnIfLeftOver()
				continue
			}
			if err := t.Remove(); err != nil {
				console.Warn(t.Path + " is out of date, but was kept: " + err.Error())
				continue
			}
			removed++
		}
	}
	return removed
}

// everyTarget returns all that any run could write for an item.
func (b *Batch) everyTarget(it item) []output.Target {
	return output.WithDark(output.Named(filepath.Join(b.Dir, it.stem), render.Formats()))
}

// orphans lists the outputs of earlier runs that belong to none of this run's inputs.
func (b *Batch) orphans(results []result) (paths []string) {
	claimed := map[string]bool{output.Fold(b.pagePath()): true}
	for _, r := range results {
		for _, t := range b.everyTarget(r.item) {
			claimed[output.Fold(filepath.Clean(t.Path))] = true
		}
	}
	root := filepath.Clean(b.Dir) + string(filepath.Separator) // the separator follows a link
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == root {
			return nil // a folder that cannot be listed has nothing to name
		}
		if entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if !output.IsOurs(path) {
			return nil
		}
		if !claimed[output.Fold(path)] {
			paths = append(paths, path)
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths
}
