package staged

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// listing gives each file below the working folder with its contents.
func listing(t *testing.T) string {
	t.Helper()
	var files []string
	check(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); !entry.IsDir() {
			files = append(files, filepath.ToSlash(path)+"="+string(data))
		}
		return err
	}))
	return strings.Join(files, " ")
}

// stageOverEarlier replaces, adds and removes files, in a series and outside it.
func stageOverEarlier(t *testing.T) *Set {
	t.Helper()
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("f", 0o777))
	for _, name := range []string{"a", "f/1", "f/9"} {
		check(t, os.WriteFile(name, []byte("old"), 0o666))
	}
	set := new(Set)
	folder, err := set.Folder("f", func(name string) bool { return len(name) == 1 })
	check(t, errors.Join(err, folder.Write("1", []byte("new")), folder.Write("2", []byte("new"))))
	for _, name := range []string{"a", "b", "c"} {
		check(t, set.File(name, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return err
		}))
	}
	return set
}

func TestACommitIsAllOrNothing(t *testing.T) {
	const before = "a=old f/1=old f/9=old"
	for obstacle, want := range map[string]string{"": "a=new b=new c=new f/1=new f/2=new", "f/2": before, "b": before, "c": before} {
		set := stageOverEarlier(t)
		if obstacle != "" {
			check(t, os.Mkdir(obstacle, 0o777))
		}
		err := set.Commit()
		set.Discard()
		if got := listing(t); got != want || (err == nil) != (obstacle == "") {
			t.Errorf("with a folder at %q: got %s and %v, want %s", obstacle, got, err, want)
		}
	}
}

func TestAbandonRemovesWhatIsStagedAndStopsTheRest(t *testing.T) {
	set := stageOverEarlier(t)
	t.Cleanup(func() { abandoned = false })
	abandon()
	if set.File("d", nil) == nil || set.Commit() == nil {
		t.Error("the set went on")
	}
	if got := listing(t); got != "a=old f/1=old f/9=old" {
		t.Errorf("got %s", got)
	}
}

func TestAbandonClosesAFileBeforeRemovingIt(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Cleanup(func() { abandoned = false })
	err := new(Set).File("a", func(w io.Writer) error {
		abandon()
		_, err := io.WriteString(w, "late")
		return err
	})
	if !errors.Is(err, fs.ErrClosed) || listing(t) != "" {
		t.Errorf("got %v, and %q was left", err, listing(t))
	}
}
