package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
)

// A floor is the part of a job that the standard library does, with all else done beforehand.

// onAllCores shares jobs among workers. Each worker is made on its own goroutine.
func onAllCores(jobs int, newWorker func() func(job int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			work := newWorker()
			for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
				work(job)
			}
		})
	}
	group.Wait()
}

type animation struct{ *gif.GIF }

// lastGIF reads the one that the command wrote last.
func lastGIF() animation {
	return animation{must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile("a.gif")))))}
}

func (a animation) encodedPixels() (n int) {
	for _, frame := range a.Image {
		n += len(frame.Pix)
	}
	return n
}

// floor encodes the animation's own delta frames again.
func (a animation) floor() {
	onAllCores(len(a.Image), func() func(int) {
		return func(i int) {
			check(gif.EncodeAll(io.Discard, &gif.GIF{Image: a.Image[i : i+1], Delay: a.Delay[i : i+1], Config: a.Config}))
		}
	})
}

type oneBuffer struct{ buffer *png.EncoderBuffer }

func (p *oneBuffer) Get() *png.EncoderBuffer  { return p.buffer }
func (p *oneBuffer) Put(b *png.EncoderBuffer) { p.buffer = b }

// framesFloor returns a function that encodes a folder's distinct frames again.
func framesFloor(dir string) func() {
	var frames []image.Image
	var previous []byte
	for _, path := range must(filepath.Glob(filepath.Join(dir, "frame-*.png"))) {
		if file := must(os.ReadFile(path)); !bytes.Equal(file, previous) {
			frames, previous = append(frames, must(png.Decode(bytes.NewReader(file)))), file
		}
	}
	return func() {
		onAllCores(len(frames), func() func(int) {
			encoder := png.Encoder{BufferPool: new(oneBuffer)}
			return func(i int) { check(encoder.Encode(io.Discard, frames[i])) }
		})
	}
}

// traceFloor decodes each line into the cheapest struct that holds it.
func traceFloor(trace []byte) {
	lines := bufio.NewScanner(bytes.NewReader(trace))
	lines.Buffer(nil, len(trace))
	var line struct {
		Event string          `json:"event"`
		At    json.RawMessage `json:"at"`
		From  json.RawMessage `json:"from"`
		Cost  float64         `json:"cost"`
	}
	for lines.Scan() {
		check(json.Unmarshal(lines.Bytes(), &line))
	}
}
