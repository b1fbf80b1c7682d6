package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress bar appears only on a terminal, and only once the work has proved long.
type progress struct {
	what    string
	enabled bool
	began   time.Time
	bar     *progressbar.ProgressBar
}

func newProgress(what string) *progress {
	return &progress{what: what, enabled: term.IsTerminal(int(os.Stderr.Fd())), began: time.Now()}
}

func (p *progress) update(done, total int) {
	const patience, redraw = 500 * time.Millisecond, 80 * time.Millisecond
	if !p.enabled || time.Since(p.began) < patience {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(p.what),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(redraw), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
	if done == total {
		p.clear()
	}
}

// clear takes the bar off the screen until the next update.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
