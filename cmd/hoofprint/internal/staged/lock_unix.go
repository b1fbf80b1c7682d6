//go:build linux || darwin || freebsd || netbsd || openbsd

package staged

import (
	"os"
	"syscall"
)

// lock makes two runs take turns to commit to one folder, so that their series
// do not mix. Where the file system has no locks, a run goes ahead without.
func lock(dir string) (unlock func()) {
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX)
	return func() { _ = folder.Close() }
}
