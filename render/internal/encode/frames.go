package encode

import (
	"bytes"
	"context"
	"slices"
)

// PNGFrames hands write a PNG file for each period of the clip, numbered from 1.
// A repeated frame is encoded once.
func PNGFrames(ctx context.Context, c Clip, write func(number int, file []byte) error) error {
	produce := func(submit func(job) error) error {
		var previous []byte
		for frame := range c.all {
			for period := range frame.Periods {
				next := repeatFrame
				if period == 0 && !bytes.Equal(frame.Image.Pix, previous) {
					snapshot := *frame.Image
					snapshot.Pix = slices.Clone(snapshot.Pix)
					previous = snapshot.Pix
					next = func() ([]byte, error) {
						var file bytes.Buffer
						err := WritePNG(&file, &snapshot, c.Alt)
						return file.Bytes(), err
					}
				}
				if err := submit(next); err != nil {
					return err
				}
			}
		}
		return nil
	}
	var latest []byte
	number := 0
	return runOrdered(ctx, c.Workers, produce, func(file []byte) error {
		number++
		if file != nil {
			latest = file
		}
		return write(number, latest)
	})
}

// repeatFrame returns no bytes, which means that the previous file is written again.
func repeatFrame() ([]byte, error) { return nil, nil }
