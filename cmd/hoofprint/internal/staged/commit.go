package staged

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
)

// A change puts a staged file at target or, with none, removes the file that is there.
type change struct {
	path   string // as the user knows it
	target string
	staged string
}

// Commit puts everything in place. If any step fails, it undoes those before it.
func (s *Set) Commit() error {
	return s.locked(func() error {
		// In one order, so that two runs cannot each wait for the other.
		slices.SortFunc(s.folders, func(a, b *Folder) int { return cmp.Compare(a.resolved, b.resolved) })
		var changes []change
		for _, f := range s.folders {
			defer lock(f.path)()
			series, err := f.changes()
			if err != nil {
				return err
			}
			changes = append(changes, series...)
		}
		changes = append(changes, s.files...)

		var j journal
		for i, c := range changes {
			if err := j.apply(c, i == len(changes)-1); err != nil {
				return cmp.Or(j.undo(), describe(c.path, err))
			}
		}
		s.temporary = append(s.temporary, j.backups...)
		s.created = nil
		return nil
	})
}

// A journal is the renames that a commit has made so far.
type journal struct {
	renames [][2]string // from, to
	backups []string    // where the earlier files wait
}

// apply makes one change. The last needs no backup, so a lone file is replaced in one atomic step.
func (j *journal) apply(c change, last bool) error {
	old, err := replaceable(c.target)
	if err != nil {
		return err
	}
	if old != nil && (!last || c.staged == "") {
		backup := temporaryName(filepath.Dir(c.target))
		if err := j.rename(c.target, backup); err != nil {
			return err
		}
		j.backups = append(j.backups, backup)
	}
	if c.staged == "" {
		return nil
	}
	return j.rename(c.staged, c.target)
}

func (j *journal) rename(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		j.renames = append(j.renames, [2]string{from, to})
	}
	return err
}

// undo reverses the renames. A backup that it cannot move back stays, and the error names it.
func (j *journal) undo() (err error) {
	for _, r := range slices.Backward(j.renames) {
		err = cmp.Or(os.Rename(r[1], r[0]), err)
	}
	return err
}
