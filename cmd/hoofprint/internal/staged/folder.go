package staged

import (
	"os"
	"path/filepath"
)

// A Folder stages a series of files that replaces an earlier series in the same folder.
type Folder struct {
	set                     *Set
	path, resolved, staging string
	owns                    func(name string) bool
	written                 []string
}

// Folder stages a series in the folder at path. On commit, any file there whose name
// owns accepts is replaced or removed. No other is touched.
func (s *Set) Folder(path string, owns func(name string) bool) (*Folder, error) {
	f := &Folder{set: s, path: path, staging: temporaryName(path), owns: owns}
	if err := s.locked(f.create); err != nil {
		return nil, err
	}
	// Find now what could not be replaced, before the work of the series.
	earlier, err := f.changes()
	for _, c := range earlier {
		if _, err := replaceable(c.target); err != nil {
			return nil, describe(c.path, err)
		}
	}
	return f, err
}

func (f *Folder) create() error {
	if err := f.set.makeFolder(f.path); err != nil {
		return err
	}
	f.resolved, _ = filepath.Abs(f.path)
	f.resolved, _ = filepath.EvalSymlinks(f.resolved) // it only orders the locks
	f.set.temporary = append(f.set.temporary, f.staging)
	f.set.folders = append(f.set.folders, f)
	return describe(f.path, os.Mkdir(f.staging, 0o777))
}

// Write stages one file of the series.
func (f *Folder) Write(name string, data []byte) error {
	f.written = append(f.written, name)
	err := f.set.locked(func() error { return os.WriteFile(filepath.Join(f.staging, name), data, 0o666) })
	return describe(filepath.Join(f.path, name), err)
}

// changes removes the earlier series, as the folder now holds it, and adds this one.
func (f *Folder) changes() (changes []change, err error) {
	entries, err := os.ReadDir(f.path)
	for _, entry := range entries {
		if path := filepath.Join(f.path, entry.Name()); f.owns(entry.Name()) {
			changes = append(changes, change{path: path, target: path})
		}
	}
	for _, name := range f.written {
		path := filepath.Join(f.path, name)
		changes = append(changes, change{path, path, filepath.Join(f.staging, name)})
	}
	return changes, describe(f.path, err)
}
