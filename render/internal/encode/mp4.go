package encode

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

var h264 = codec{format: "MP4", encoder: "libx264", maxSide: 16384, onMacOS: "brew install ffmpeg"}

// CheckMP4 reports that [MP4] cannot work on this machine.
func CheckMP4(ctx context.Context) error { return h264.check(ctx) }

// MP4Warning says that a video is beyond H.264's level 5.1, where Windows' own decoder ends, or is empty.
func MP4Warning(c Clip) string {
	// The level's limits are in macroblocks, which are 16 px square.
	const mostInFrame, mostInSecond, mostOnSide = 36864, 983040, 543
	wide, high := (c.Size.X+15)/16, (c.Size.Y+15)/16
	if wide*high <= mostInFrame && wide*high*c.FPS <= mostInSecond && max(wide, high) <= mostOnSide {
		return ""
	}
	return fmt.Sprintf("a video of %d × %d px at %d frames a second is beyond H.264 level 5.1, so Windows and some phones may not play it; "+
		"3840 × 2160 at 30 is within it", c.Size.X, c.Size.Y, c.FPS)
}

// MP4 writes the clip as H.264 video that can play while it downloads, and returns how
// many frames it has. Its sides must be even.
func MP4(ctx context.Context, w io.Writer, c Clip) (frames int, err error) {
	if err := h264.checkSize(c.Size); err != nil {
		return 0, err
	}
	// ffmpeg goes back to finish a file's header, which it cannot do in a pipe.
	dir, err := scratchFolder()
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)

	const name = "output"
	args := slices.Concat([]string{"-framerate", strconv.Itoa(c.FPS)}, rawInput("pipe:0", "yuv420p", c.Size), []string{
		"-codec:v", h264.encoder, "-preset", "veryfast", "-tune", "animation", "-crf", "20",
		"-threads", "4", // their number changes the bytes, so it must not follow the machine's cores
		"-x264-params", "chromaloc=1", // yuv420 takes chroma from the centre of four pixels
		"-vf", "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
		"-metadata", "encoding_tool=" + software, "-metadata", "description=" + c.Alt,
		"-movflags", "+faststart", "-f", "mp4", name,
	})
	err = h264.run(ctx, dir, args, func(stdin io.Writer) (err error) {
		frames, err = writeRawVideo(stdin, c)
		return err
	})
	if err != nil {
		return 0, err
	}
	file, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil || !isWholeMP4(file, frames) {
		return 0, errors.New("ffmpeg wrote an MP4 that is incomplete")
	}
	return frames, writeSigned(w, mp4Ending, file)
}

// writeRawVideo writes a frame for each period of the clip, and returns how many.
func writeRawVideo(w io.Writer, c Clip) (frames int, err error) {
	var video yuv420
	for frame := range c.all {
		data := video.convert(frame.Image)
		for range frame.Periods {
			if _, err := w.Write(data); err != nil {
				return frames, err
			}
			frames++
		}
	}
	return frames, nil
}

// An MP4 is a tree of boxes, each of which starts with its length and its four-letter type.
const boxHeaderBytes = 8

// mp4Ending is a box of free space.
func mp4Ending(signature string) []byte {
	box := binary.BigEndian.AppendUint32(nil, uint32(boxHeaderBytes+len(signature)))
	return append(box, "free"+signature...)
}

// isWholeMP4 reports whether a file has all its video data, and an index of so many frames.
func isWholeMP4(file []byte, frames int) bool {
	sizes := findBox(file, "moov", "trak", "mdia", "minf", "stbl", "stsz")
	const countOffset = 8
	if len(sizes) < countOffset+4 || len(findBox(file, "mdat")) == 0 {
		return false
	}
	return int(binary.BigEndian.Uint32(sizes[countOffset:])) == frames
}

// findBox returns the contents of the box at a path, or nil if it is missing or cut short.
func findBox(data []byte, path ...string) []byte {
	if len(path) == 0 {
		return data
	}
	for len(data) >= boxHeaderBytes {
		length := int(binary.BigEndian.Uint32(data))
		if length < boxHeaderBytes || length > len(data) {
			return nil
		}
		if string(data[4:boxHeaderBytes]) == path[0] {
			return findBox(data[boxHeaderBytes:length], path[1:]...)
		}
		data = data[length:]
	}
	return nil
}
