// Package interrupt lets work that has temporary files remove them after Ctrl-C.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Guard runs work with a context that Ctrl-C cancels. At any other time the signal simply ends the process.
func Guard[T any](ctx context.Context, work func(context.Context) (T, error)) (T, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return work(ctx)
}
