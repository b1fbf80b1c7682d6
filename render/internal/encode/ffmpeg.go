package encode

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A codec is one of ffmpeg's encoders.
type codec struct {
	format  string // as messages name it
	encoder string
	maxSide int
	// onMacOS is how to get an ffmpeg that has the encoder.
	onMacOS string
}

// check reports that ffmpeg is missing, or lacks the encoder.
func (k codec) check(ctx context.Context) error {
	advice := "(Debian: apt install ffmpeg; Windows: winget install Gyan.FFmpeg; macOS: " + k.onMacOS + "), or write a GIF"
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return fmt.Errorf("%s needs ffmpeg, which is not on the PATH; install it %s", k.format, advice)
	}
	var list, log bytes.Buffer
	cmd := ffmpeg(ctx, &log, "-encoders")
	cmd.Stdout = &list
	if err := cmd.Run(); err != nil {
		return cmp.Or(ctx.Err(), failure(err, log.String()))
	}
	if !slices.Contains(strings.Fields(list.String()), k.encoder) {
		return fmt.Errorf("%s needs ffmpeg's encoder %s, which %s lacks; install a full build %s", k.format, k.encoder, path, advice)
	}
	return nil
}

// checkSize refuses a picture that the format cannot hold.
func (k codec) checkSize(size image.Point) error {
	if max(size.X, size.Y) > k.maxSide {
		return fmt.Errorf("the picture is %d × %d px, and %s allows %d px a side", size.X, size.Y, k.format, k.maxSide)
	}
	return nil
}

// run runs ffmpeg in a folder, with what feed writes as its standard input.
// It returns only when the process has ended.
func (k codec) run(ctx context.Context, dir string, args []string, feed func(io.Writer) error) error {
	var log bytes.Buffer
	cmd := ffmpeg(ctx, &log, args...)
	cmd.Dir = dir
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		fed := feed(stdin)
		_ = stdin.Close() // feed has reported any broken pipe
		err = cmp.Or(cmd.Wait(), fed)
	}
	if err != nil {
		return cmp.Or(ctx.Err(), k.check(ctx), failure(err, log.String()))
	}
	return nil
}

// ffmpeg returns a command that is killed when the context is done.
func ffmpeg(ctx context.Context, log io.Writer, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "ffmpeg", append([]string{"-hide_banner", "-loglevel", "error"}, args...)...)
	cmd.Stderr = log
	cmd.WaitDelay = time.Second / 2
	return cmd
}

// rawInput returns the options that make ffmpeg read bare pixels from a file or pipe.
func rawInput(name, pixelFormat string, size image.Point) []string {
	return []string{"-f", "rawvideo", "-pixel_format", pixelFormat, "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y), "-i", name}
}

// scratchFolder makes a folder for ffmpeg's files, which the caller must remove.
func scratchFolder() (string, error) {
	dir, err := os.MkdirTemp("", software+"-")
	if err != nil {
		return "", failure(err, "it needs a temporary folder")
	}
	return dir, nil
}

// failure quotes the first line of ffmpeg's log, since the rest are its consequences.
// It does not wrap err, which a caller could take for a fault of the file that it is writing.
func failure(err error, log string) error {
	if cause, _, _ := strings.Cut(strings.TrimSpace(log), "\n"); cause != "" {
		return fmt.Errorf("ffmpeg failed (%s): %s", err.Error(), strings.TrimSpace(cause))
	}
	return fmt.Errorf("ffmpeg failed: %s", err.Error())
}
