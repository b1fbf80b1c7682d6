package staged

import (
	"os"
	"path/filepath"
)

// A Folder stages a series of files that replaces an earlier series in the same folder.
type Folder struct {
	path, staging string
	owns          func(name string) bool
	written       map[string]bool
}

// Folder stages a series in the folder at path. On commit, any file there whose name
// owns accepts is replaced or removed. No other is touched.
func (s *Set) Folder(path string, owns func(name string) bool) (*Folder, error) {
	if err := s.makeFolder(path); err != nil {
		return nil, err
	}
	f := &Folder{path: path, staging: temporaryName(path), owns: owns, written: map[string]bool{}}
	// Find now what could not be replaced, while nothing has been changed.
	earlier, err := f.earlier()
	if err != nil {
		return nil, err
	}
	for _, name := range earlier {
		if _, err := replaceable(filepath.Join(path, name)); err != nil {
			return nil, describe(filepath.Join(path, name), err)
		}
	}
	if err := os.Mkdir(f.staging, 0o777); err != nil {
		return nil, describe(path, err)
	}
	s.temporary = append(s.temporary, f.staging)
	s.commits = append(s.commits, f.commit)
	return f, nil
}

// Write stages one file of the series.
func (f *Folder) Write(name string, data []byte) error {
	f.written[name] = true
	return describe(filepath.Join(f.path, name), os.WriteFile(filepath.Join(f.staging, name), data, 0o666))
}

func (f *Folder) earlier() (names []string, err error) {
	entries, err := os.ReadDir(f.path)
	for _, entry := range entries {
		if f.owns(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, describe(f.path, err)
}

func (f *Folder) commit() error {
	defer lock(f.path)()
	earlier, err := f.earlier()
	if err != nil {
		return err
	}
	for name := range f.written {
		if err := os.Rename(filepath.Join(f.staging, name), filepath.Join(f.path, name)); err != nil {
			return describe(filepath.Join(f.path, name), err)
		}
	}
	for _, name := range earlier {
		if f.written[name] {
			continue
		}
		if err := os.Remove(filepath.Join(f.path, name)); err != nil {
			return describe(filepath.Join(f.path, name), err)
		}
	}
	return nil
}
