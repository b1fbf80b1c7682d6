//go:build unix

package main

import (
	"bytes"
	"image"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/render"
)

// contents maps every file and folder below dir to its bytes.
func contents(dir string) map[string]string {
	found := map[string]string{}
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path)
		found[strings.TrimPrefix(path, dir)] = string(data)
		return nil
	})
	return found
}

// withEarlierOutputs returns a folder that holds a board, and outputs worth keeping.
func withEarlierOutputs(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	put(t, filepath.Join(dir, "in", "big.txt"), must(examples.Read("reindeer-141")))
	var earlier bytes.Buffer
	if err := render.WritePNG(&earlier, image.NewGray(image.Rect(0, 0, 1, 1)), "earlier"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"big.png", "big.gif", "frames/frame-0001.png", "frames/frame-0900.png"} {
		put(t, filepath.Join(dir, name), earlier.Bytes())
	}
	return dir
}

func checkUnchanged(t *testing.T, dir string, before map[string]string) {
	t.Helper()
	if after := contents(dir); !maps.Equal(after, before) {
		t.Errorf("the folder changed, and holds %q", slices.Sorted(maps.Keys(after)))
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"render in/big.txt", "render in/big.txt -o frames/", "render in/big.txt -o new/frames/", "palettes -o big.png"} {
		dir := withEarlierOutputs(t)
		before := contents(dir)
		// A limit on file size fails a write as a full disk does.
		if r := runIn(dir, "sh", "-c", "trap '' XFSZ; ulimit -f 32; exec hoofprint "+line); r.code != exitFailed || !strings.Contains(r.stderr, "cannot write") {
			t.Errorf("%s: got %+v", line, r)
		}
		checkUnchanged(t, dir, before)
	}
}

func TestABatchThatCannotWriteKeepsItsGallery(t *testing.T) {
	t.Parallel()
	dir := withEarlierOutputs(t)
	mustRun(t, dir, "hoofprint", "batch", "in", "-o", "site", "--format", "png")
	before := contents(dir)
	r := runIn(dir, "sh", "-c", "trap '' XFSZ; ulimit -f 100; exec hoofprint batch in -o site")
	if r.code != exitFailed || !strings.Contains(r.stdout, "kept the earlier site/index.html") {
		t.Errorf("got %+v", r)
	}
	checkUnchanged(t, dir, before)
}

func TestABatchReadsAPipeUnderItsFlags(t *testing.T) {
	t.Parallel()
	out := mustRun(t, t.TempDir(), "sh", "-c", "echo S.E | hoofprint batch /dev/stdin --examples -o . --format png --bare --cell 1 --goal 3,1")
	if !regexp.MustCompile(`/dev/stdin .*score 2 .*without --goal`).MatchString(out) {
		t.Error(out)
	}
}

// startWriting starts a shell line, and waits until the command has staged something in dir.
func startWriting(t *testing.T, dir, line string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir = dir
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if len(must(filepath.Glob(dir+"/.hoofprint-*")))+len(must(filepath.Glob(dir+"/*/.hoofprint-*"))) > 0 {
			break
		}
	}
	return cmd
}

func TestAnInterruptLosesNothing(t *testing.T) {
	t.Parallel()
	if signal.Ignored(os.Interrupt) {
		t.Skip("runs in the background of a shell, where Ctrl-C is ignored")
	}
	for _, line := range []string{"render in/big.txt -o big.gif", "render in/big.txt -o frames/", "batch in -o ."} {
		dir := withEarlierOutputs(t)
		before := contents(dir)
		cmd := startWriting(t, dir, "exec hoofprint "+line+" --duration 400s")
		_ = cmd.Process.Signal(os.Interrupt)
		if code := exitCodeOf(cmd.Wait()); code != exitInterrupted {
			t.Errorf("%s: exit %d", line, code)
		}
		checkUnchanged(t, dir, before)
	}
}

func TestNohupProtectsARun(t *testing.T) {
	t.Parallel()
	need(t, "nohup")
	dir := t.TempDir()
	cmd := startWriting(t, dir, "exec nohup hoofprint render --example reindeer-141 -o new.gif")
	_ = cmd.Process.Signal(syscall.SIGHUP)
	if err := cmd.Wait(); err != nil || len(contents(dir)["/new.gif"]) == 0 {
		t.Errorf("the run did not finish: %v", err)
	}
}

func TestAStalledPipeCanBeInterrupted(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("hoofprint", "render", "--example", "reindeer-141", "-o", "-", "--format", "gif")
	pipe := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	must(pipe.Read(make([]byte, 1)))
	_ = cmd.Process.Signal(syscall.SIGTERM)
	if code := exitCodeOf(cmd.Wait()); code != exitInterrupted {
		t.Errorf("exit %d", code)
	}
}

func TestAClosedPipeIsAFailedWrite(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"render in/big.txt -o big.png -o - --format gif", "trace in/big.txt", "solve in/big.txt", "generate maze"} {
		dir := withEarlierOutputs(t)
		before := contents(dir)
		reader, writer, _ := os.Pipe()
		_ = reader.Close()
		cmd := exec.Command("hoofprint", strings.Fields(line)...)
		cmd.Dir, cmd.Stdout = dir, writer
		if code := exitCodeOf(cmd.Run()); code != exitFailed {
			t.Errorf("%s: exit %d", line, code)
		}
		_ = writer.Close()
		checkUnchanged(t, dir, before)
	}
}

func TestLinksDevicesAndModesSurvive(t *testing.T) {
	t.Parallel()
	dir := withEarlierOutputs(t)
	mustRun(t, dir, "sh", "-ec", `ln -s big.png link.png; ln -s frames/new.png dangling.png; ln -s in/big.txt input.png; ln -s gone.gif unborn.png; chmod 640 big.png
		umask 022; hoofprint render --example tie -o link.png -o dangling.png -o /dev/null
		test -L link.png -a -L dangling.png -a -c /dev/null; cmp big.png frames/new.png; chmod 444 big.gif`)
	for name, want := range map[string]fs.FileMode{"big.png": 0o640, "frames/new.png": 0o644} {
		if got := must(os.Stat(filepath.Join(dir, name))).Mode(); got != want {
			t.Errorf("%s has the mode %v, want %v", name, got, want)
		}
	}
	before := contents(dir)
	for line, want := range map[string]string{
		"render in/big.txt -o input.png":                    "also an input",
		"render - -o input.png < in/big.txt":                "also an input",
		"render in/big.txt -o - --format gif >> in/big.txt": "also an input",
		"render in/big.txt -o unborn.png -o gone.gif":       "twice",
		"render in/big.txt":                                 "read-only",
	} {
		if r := runIn(dir, "sh", "-c", "hoofprint "+line); r.code == 0 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: got %+v", line, r)
		}
	}
	checkUnchanged(t, dir, before)
}

func TestTwoRunsLeaveOneWholeResult(t *testing.T) {
	t.Parallel()
	draw := func(dir, example, duration string) {
		if r := runIn(dir, "hoofprint", "render", "--example", example, "--cell", "4", "--duration", duration, "-o", "f/"); r.code != 0 {
			t.Errorf("%+v", r)
		}
	}
	one, other, shared := t.TempDir(), t.TempDir(), t.TempDir()
	draw(one, "tie", "3s")
	draw(other, "u-turn", "4s")
	for range 3 {
		var both sync.WaitGroup
		both.Go(func() { draw(shared, "tie", "3s") })
		both.Go(func() { draw(shared, "u-turn", "4s") })
		both.Wait()
		if got := contents(shared); !maps.Equal(got, contents(one)) && !maps.Equal(got, contents(other)) {
			t.Fatal("the folder mixes the two runs")
		}
	}
}

func TestAnEndlessPipeIsRefused(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("reads hundreds of megabytes")
	}
	for _, source := range []string{"yes '#.#.#.#.'", "cat /dev/zero", `echo '{"hoofprint":1,"grid":["."]}'; yes ''`, "printf '{'; cat /dev/zero"} {
		if r := runIn("", "sh", "-c", "("+source+") | hoofprint solve -"); r.code != exitFailed || !strings.Contains(r.stderr, "<stdin>:") {
			t.Errorf("%s: got %+v", source, r)
		}
	}
}

// withFFmpeg returns a setting of PATH on which ffmpeg lists its encoders, and otherwise runs a script.
func withFFmpeg(t *testing.T, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ffmpeg")
	put(t, path, []byte("#!/bin/sh\ncase $* in *-encoders*) echo libx264; exit; esac\n"+script))
	if err := os.Chmod(path, 0o755); err != nil {
		t.Fatal(err)
	}
	return "PATH=" + filepath.Dir(path) + ":$PATH"
}

func TestAVideoThatCannotBeMadeLeavesNothing(t *testing.T) {
	t.Parallel()
	broken := withFFmpeg(t, "echo out of luck >&2; exit 1")
	for line, want := range map[string]string{
		"PATH= $h render absent.txt -o a.png -o a.mp4":                "install it",
		"PATH= $h compare absent.txt absent.txt -o a.webp":            "install it",
		"PATH= $h batch in -o out --format png,mp4":                   "install it",
		broken + " $h render absent.txt -o a.webp":                    "libwebp",
		broken + " TMPDIR=. $h render in/big.txt -o big.png -o a.mp4": "out of luck",
	} {
		dir := withEarlierOutputs(t)
		before := contents(dir)
		if r := runIn(dir, "sh", "-c", "h=$(command -v hoofprint); "+line); r.code != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: got %+v", line, r)
		}
		checkUnchanged(t, dir, before)
	}
}

func TestAnInterruptEndsTheEncoder(t *testing.T) {
	t.Parallel()
	dir, pidFile := t.TempDir(), filepath.Join(t.TempDir(), "pid")
	stalled := withFFmpeg(t, "echo $$ > '"+pidFile+"'; exec sleep 60")
	cmd := startWriting(t, dir, "export TMPDIR=. "+stalled+"; exec hoofprint render --example tie -o a.mp4")
	pid := 0
	for deadline := time.Now().Add(time.Minute); pid == 0 && time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		text, _ := os.ReadFile(pidFile)
		pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
	}
	_ = cmd.Process.Signal(syscall.SIGTERM)
	if code := exitCodeOf(cmd.Wait()); code != exitInterrupted || syscall.Kill(pid, 0) == nil {
		t.Errorf("exit %d, or the encoder is still running", code)
	}
	checkUnchanged(t, dir, map[string]string{"": ""})
}
