package batch

import (
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/render"
)

// orphans lists the outputs of earlier runs that belong to none of this run's inputs.
func (b *Batch) orphans(results []result) (paths []string) {
	claimed := map[string]bool{}
	for _, r := range results {
		for _, t := range output.WithDark(output.Named(filepath.Join(b.Dir, r.item.stem), render.Formats())) {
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
