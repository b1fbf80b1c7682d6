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
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A codec is one of ffmpeg's encoders.
type codec struct {
	format  string // as messages name it
	encoder string
	maxSide int
}

const installFFmpeg = "apt install ffmpeg, brew install ffmpeg or winget install Gyan.FFmpeg"

// check reports that ffmpeg is missing, or lacks the encoder.
func (k codec) check(ctx context.Context) error {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return fmt.Errorf("%s needs ffmpeg, which is not on the PATH; install it (%s), or write a GIF", k.format, installFFmpeg)
	}
	var list, log bytes.Buffer
	cmd := ffmpeg(ctx, &log, "-encoders")
	cmd.Stdout = &list
	if err := cmd.Run(); err != nil {
		return cmp.Or(ctx.Err(), failure(err, log.String()))
	}
	if !slices.Contains(strings.Fields(list.String()), k.encoder) {
		return fmt.Errorf("%s needs ffmpeg's encoder %s, which %s lacks; install a full build (%s), or write a GIF",
			k.format, k.encoder, path, installFFmpeg)
	}
	return nil
}

// A rawVideo turns frames into the bytes of one of ffmpeg's pixel formats.
type rawVideo struct {
	pixelFormat string
	// convert returns bytes that are valid until its next call.
	convert func(*image.Paletted) []byte
}

// encode pipes a frame for each period of the clip to ffmpeg, and returns the file that it makes.
func (k codec) encode(ctx context.Context, c Clip, raw rawVideo, options ...string) (file []byte, frames int, err error) {
	if max(c.Size.X, c.Size.Y) > k.maxSide {
		return nil, 0, fmt.Errorf("the picture is %d × %d px, and %s allows %d px a side", c.Size.X, c.Size.Y, k.format, k.maxSide)
	}
	// ffmpeg goes back to finish a file's header, which it cannot do in a pipe.
	dir, err := os.MkdirTemp("", software+"-")
	if err != nil {
		return nil, 0, failure(err, "it needs a temporary folder")
	}
	defer os.RemoveAll(dir)

	const name = "output"
	var log bytes.Buffer
	cmd := ffmpeg(ctx, &log, slices.Concat([]string{
		"-f", "rawvideo", "-pixel_format", raw.pixelFormat, "-video_size", fmt.Sprintf("%dx%d", c.Size.X, c.Size.Y),
		"-framerate", strconv.Itoa(c.FPS), "-i", "pipe:0", "-codec:v", k.encoder,
	}, options, []string{name})...)
	cmd.Dir = dir
	err = feed(cmd, func(w io.Writer) (err error) {
		frames, err = raw.write(w, c)
		return err
	})
	if err != nil {
		return nil, 0, cmp.Or(ctx.Err(), k.check(ctx), failure(err, log.String()))
	}
	if file, err = os.ReadFile(filepath.Join(dir, name)); err != nil {
		return nil, 0, failure(err, log.String())
	}
	return file, frames, nil
}

func (raw rawVideo) write(w io.Writer, c Clip) (frames int, err error) {
	for frame := range c.all {
		data := raw.convert(frame.Image)
		for range frame.Periods {
			if _, err := w.Write(data); err != nil {
				return frames, err
			}
			frames++
		}
	}
	return frames, nil
}

// ffmpeg returns a command that is killed when the context is done.
func ffmpeg(ctx context.Context, log io.Writer, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "ffmpeg", append([]string{"-hide_banner", "-loglevel", "error"}, args...)...)
	cmd.Stderr, cmd.WaitDelay = log, time.Second/2
	return cmd
}

// feed runs a command on what write gives it, and returns only when the command has ended.
func feed(cmd *exec.Cmd, write func(io.Writer) error) error {
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	err = write(stdin)
	_ = stdin.Close() // a broken pipe has been reported by write
	return cmp.Or(cmd.Wait(), err)
}

// failure quotes the first line of ffmpeg's log, since the rest are its consequences.
// It does not wrap err, which a caller could take for a fault of the file that it is writing.
func failure(err error, log string) error {
	if cause, _, _ := strings.Cut(strings.TrimSpace(log), "\n"); cause != "" {
		return fmt.Errorf("ffmpeg failed (%s): %s", err.Error(), strings.TrimSpace(cause))
	}
	return fmt.Errorf("ffmpeg failed: %s", err.Error())
}
