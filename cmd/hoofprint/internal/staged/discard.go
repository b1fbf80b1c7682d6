package staged

import (
	"context"
	"os"
	"slices"
	"sync"
)

// A signal concerns the whole process, so every set that has something on the disk is listed here.
var (
	mu        sync.Mutex
	live      = map[*Set]bool{}
	abandoned bool
)

// locked makes a change on the disk, which [abandon] will wait for and then remove.
func (s *Set) locked(change func() error) error {
	mu.Lock()
	defer mu.Unlock()
	if abandoned {
		return context.Canceled
	}
	live[s] = true
	return change()
}

// Discard removes whatever was not committed.
func (s *Set) Discard() {
	mu.Lock()
	defer mu.Unlock()
	s.discard()
}

// abandon discards every set, and fails all further work, so that the process can exit at once.
func abandon() {
	mu.Lock()
	defer mu.Unlock()
	abandoned = true
	for s := range live {
		s.discard()
	}
}

func (s *Set) discard() {
	// Windows cannot remove an open file, and abandoned work may still be writing one.
	for _, file := range s.opened {
		_ = file.Close()
	}
	for _, name := range s.temporary {
		_ = os.RemoveAll(name)
	}
	for _, dir := range slices.Backward(s.created) {
		_ = os.Remove(dir) // fails, as it should, if anything else has come to be there
	}
	delete(live, s)
}
