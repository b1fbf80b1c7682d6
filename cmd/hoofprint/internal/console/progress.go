package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A Progress bar appears only on a terminal, and only once the work has proved long.
type Progress struct {
	what    string
	enabled bool
	began   time.Time
	bar     *progressbar.ProgressBar
}

// NewProgress returns a bar that counts what: "frames".
func NewProgress(what string) *Progress {
	return &Progress{what: what, enabled: term.IsTerminal(int(os.Stderr.Fd())), began: time.Now()}
}

// Update moves the bar.
func (p *Progress) Update(done, total int) {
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
		p.Clear()
	}
}

// Clear takes the bar off the screen until the next update.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
