//go:build !(linux || darwin || freebsd || netbsd || openbsd)

package staged

// lock does nothing here: these systems cannot lock a folder.
func lock(string) (unlock func()) { return func() {} }
