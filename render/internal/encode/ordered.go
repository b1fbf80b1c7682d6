package encode

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// A job makes the bytes of one result.
type job func() ([]byte, error)

// runOrdered calls produce, runs the jobs that it submits on at most workers goroutines, and
// gives their results to consume in the order of submission. Submit blocks while the
// workers are busy, so memory does not grow with the number of jobs. The first error
// stops everything, and no goroutine outlives the call.
func runOrdered(ctx context.Context, workers int, produce func(submit func(job) error) error, consume func([]byte) error) error {
	type task struct {
		run    job
		result chan []byte
	}
	group, ctx := errgroup.WithContext(ctx)
	// One task waits ready, so that a worker never idles while the next is produced.
	tasks := make(chan task, 1)
	// Results are small, and room for many lets quick jobs pass a slow one.
	results := make(chan chan []byte, 32*workers)

	for range workers {
		group.Go(func() error {
			for t := range tasks {
				data, err := t.run()
				if err != nil {
					return err
				}
				t.result <- data
			}
			return nil
		})
	}
	group.Go(func() error {
		for result := range results {
			select {
			case data := <-result:
				if err := consume(data); err != nil {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	group.Go(func() error {
		defer close(tasks)
		defer close(results)
		return produce(func(run job) error {
			t := task{run, make(chan []byte, 1)}
			if err := send(ctx, results, t.result); err != nil {
				return err
			}
			return send(ctx, tasks, t)
		})
	})
	return group.Wait()
}

func send[T any](ctx context.Context, to chan<- T, value T) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
