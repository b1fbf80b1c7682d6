package staged

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// grace is how long interrupted work has to stop by itself.
const grace = 600 * time.Millisecond

// signals leaves out any that was ignored when the process began, as nohup arranges.
var signals = slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}, signal.Ignored)

// Guard runs work with a context that Ctrl-C cancels. At any other time the signal simply ends the process.
// Work that does not stop in time, such as a write to a full pipe, is abandoned, and the caller must exit.
func Guard[T any](ctx context.Context, work func(context.Context) (T, error)) (T, error) {
	ctx, stop := signal.NotifyContext(ctx, signals...)
	defer stop()
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work(ctx)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return result, err
	case <-time.After(grace):
		abandon()
		var none T
		return none, ctx.Err()
	}
}
