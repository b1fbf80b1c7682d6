package render

import (
	"context"
	"io"
)

type economy struct {
	noCooling bool
	rampSteps int
}

func (p *Picture) gifWithinBudget(ctx context.Context, w io.Writer) (Output, error) {
	return p.encodeGIF(ctx, w)
}
