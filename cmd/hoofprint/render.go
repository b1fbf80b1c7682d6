package main

import (
	"github.com/spf13/cobra"

	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
	"example.com/hoofprint.git/cmd/hoofprint/internal/pipeline"
)

type renderCommand struct {
	picture pictureFlags
}

func newRenderCommand() *cobra.Command {
	c := new(renderCommand)
	cmd := &cobra.Command{
		Use:   "render INPUT [-o OUT]...",
		Short: "draw a board's search as a picture, an animation or a video",
		Long: `Solves INPUT and draws it. INPUT is a board or a trace: a file, - for standard input,
or --example NAME. With no -o it writes NAME.png and NAME.gif in the current folder.
An MP4 or a WebP needs ffmpeg.`,
		Example: `hoofprint render --example reindeer
hoofprint render --example trails -o trails.gif --palette paper --max-size 300KB
hoofprint render --example reindeer-141 --crop 0,110,31,31 --at 5% -o corner.png
hoofprint render --example reindeer --at 28..31 --show queue --note 5,7:here
hoofprint render --example reindeer -o frames/ --duration 3s`,
		Annotations: map[string]string{commonKey: "output example puzzle algorithm palette title size crop at show duration max-size"},
		RunE:        c.run,
	}
	c.picture.addFlags(cmd)
	return cmd
}

func (c *renderCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	src, err := c.picture.sources.one(args)
	if err != nil {
		return err
	}
	if err := c.picture.prepare(cmd); err != nil {
		return err
	}
	in, err := src.Read(ctx, c.picture.draw.rules)
	if err != nil {
		return err
	}
	stem := src.Stem()
	if in.IsPicture() {
		stem += output.SolvedSuffix
	}
	return c.picture.write(ctx, []pipeline.Panel{{Input: in}}, stem)
}
