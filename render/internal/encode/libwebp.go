package encode

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/image/riff"
)

var libwebp = codec{
	format: "WebP", encoder: "libwebp", maxSide: 16383,
	onMacOS: "brew install ffmpeg-full, and put $(brew --prefix ffmpeg-full)/bin first on the PATH",
}

// A patchGroup is the patches that one run of ffmpeg compresses.
// Starting ffmpeg takes longer than most patches do.
type patchGroup []webpPatch

// isFull limits the files that ffmpeg opens, and the pixels that it holds.
func (g patchGroup) isFull() bool {
	const mostPatches, mostPixels = 64, 6_000_000
	pixels := 0
	for _, patch := range g {
		pixels += len(patch.pal8)
	}
	return len(g) >= mostPatches || pixels >= mostPixels
}

func (g patchGroup) job(ctx context.Context) job {
	return func() ([]byte, error) { return g.compress(ctx) }
}

// compress returns a frame's chunk for each patch. A stream's frames must all be of
// one size, so each patch is an input of its own, with an output of its own.
func (g patchGroup) compress(ctx context.Context) (chunks []byte, err error) {
	dir, err := scratchFolder()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	args := []string{"-filter_threads", "1"}
	var outputs []string
	for i, patch := range g {
		name := strconv.Itoa(i)
		if err := os.WriteFile(filepath.Join(dir, name), patch.pal8, 0o600); err != nil {
			return nil, failure(err, "it needs room in the temporary folder")
		}
		args = append(args, rawInput(name, "pal8", patch.box.Size())...)
		outputs = append(outputs, "-map", name, "-codec:v", libwebp.encoder, "-pix_fmt", "bgra", "-lossless", "1",
			"-compression_level", "3", "-q:v", "50", // more effort saves nothing, and less costs a tenth more bytes
			"-f", "webp", name+".webp")
	}
	if err := libwebp.run(ctx, dir, append(args, outputs...), func(io.Writer) error { return nil }); err != nil {
		return nil, err
	}
	for i, patch := range g {
		vp8l, err := readLosslessChunk(filepath.Join(dir, strconv.Itoa(i)+".webp"))
		if err != nil {
			return nil, errors.New("ffmpeg wrote a WebP that is incomplete")
		}
		chunks = append(chunks, patch.frameChunk(vp8l)...)
	}
	return chunks, nil
}

// readLosslessChunk returns the chunk that holds a still WebP's pixels.
func readLosslessChunk(path string) ([]byte, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	for {
		id, length, contents, err := chunks.Next()
		if err != nil {
			return nil, err
		}
		if string(id[:]) == "VP8L" {
			data := make([]byte, length)
			_, err := io.ReadFull(contents, data)
			return riffChunk("VP8L", data), err
		}
	}
}

// pal8 returns an image as ffmpeg takes a paletted one: the indexes, then 256 colours
// as ARGB words. Index 0 is transparent.
func pal8(m *image.Paletted) []byte {
	colours := make([]byte, 256*4)
	for i := 1; i < len(m.Palette); i++ {
		r, g, b, _ := m.Palette[i].RGBA()
		binary.NativeEndian.PutUint32(colours[4*i:], 0xff<<24|r>>8<<16|g>>8<<8|b>>8)
	}
	return slices.Concat(m.Pix, colours)
}
