package stepper

import (
	"cmp"
	"context"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/caption"
	"example.com/hoofprint.git/render/internal/layer"
	"example.com/hoofprint.git/render/internal/page"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
)

// usualRows is how many of the queue's states a frame lists, unless the board marks those of a list of its own.
const usualRows = 8

// A frame is the words at one stop.
type frame struct {
	Beat         int          `json:"beat"`
	Address      string       `json:"address"`
	Label        string       `json:"label"`
	Milliseconds int64        `json:"milliseconds"`
	Legend       int          `json:"legend"`
	Panels       []panelWords `json:"panels"`
}

type panelWords struct {
	// Steps is how many the panel's search has taken, and Over whether it has ended.
	Steps   int      `json:"steps"`
	Over    bool     `json:"over"`
	Figures []figure `json:"figures"`
	Cards   []card   `json:"cards"`
	Text    string   `json:"text"`
	Queue   *table   `json:"queue"`
	Next    *next    `json:"next"`
}

type figure struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Tone  string `json:"tone"`
}

type card struct {
	Heading string `json:"heading"`
	Value   string `json:"value"`
	Detail  string `json:"detail"`
	Tone    string `json:"tone"`
}

type table struct {
	Heading string   `json:"heading"`
	Columns []column `json:"columns"`
	Rows    []row    `json:"rows"`
	Omitted string   `json:"omitted"`
}

type column struct {
	Title string `json:"title"`
	Chars int    `json:"chars"` // of its widest cell
}

type row struct {
	Node    solver.Node `json:"node"`
	Cells   []string    `json:"cells"`
	Change  string      `json:"change,omitempty"`
	Working string      `json:"working,omitempty"`
	Skipped int         `json:"skipped,omitempty"`
}

// toneClasses are the style sheet's names for the tones.
var toneClasses = map[canvas.Tone]string{canvas.Muted: "muted", canvas.Highlight: "answer", canvas.Alarm: "alarm", canvas.Rival: "rival"}

// narrate words every stop of a plan.
func narrate(ctx context.Context, boards *page.Page, p plan) []frame {
	frames := make([]frame, len(p.stops))
	for i, s := range p.stops {
		frames[i] = frame{Beat: s.beat, Address: s.address, Label: s.label, Milliseconds: s.stays.Milliseconds()}
	}
	for panel, stack := range boards.Stacks {
		n := newNarrator(ctx, stack, cmp.Or(boards.Layout.Panels[panel].Rows, usualRows))
		for i, s := range p.stops {
			words := n.tell(s.moments[panel])
			if p.stride == 1 {
				words.Next = n.rule.next(n.player)
			}
			if boards.Content.Panels[panel].Figures == nil {
				words.Figures = []figure{}
			}
			frames[i].Panels = append(frames[i].Panels, words)
		}
		// A guess can be judged only if the next frame is the next step.
		for i := range frames {
			words := &frames[i].Panels[panel]
			if i == len(frames)-1 || frames[i+1].Panels[panel].Steps != words.Steps+1 {
				words.Next = nil
			}
		}
	}
	return frames
}

// A narrator takes a panel's words from the layers that would write them beside the board with --show queue.
type narrator struct {
	board, told *layer.Stack
	player      *replay.Player
	rule        rule
	rows        int
}

func newNarrator(ctx context.Context, board *layer.Stack, rows int) *narrator {
	spec := *board.Spec
	if spec.Scene.HasSearch() {
		spec.Shown = append(slices.Clone(spec.Shown), layer.Queue)
	}
	track := replay.TrackQueue | board.Track()&(replay.TrackOneWalk|replay.TrackJourney)
	player := replay.NewPlayer(ctx, spec.Scene, replay.Options{Track: track, Resolution: image.Pt(1, 1)})
	return &narrator{board: board, told: layer.Choose(&spec, layer.Flat), player: player, rule: ruleOf(board.Spec), rows: rows}
}

func (n *narrator) tell(m replay.Moment) panelWords {
	p, captions := n.player, n.board.Spec.Captions
	p.Advance(m)
	words := panelWords{Steps: p.Totals.Steps, Over: m.Stage.Solved(), Figures: []figure{}, Cards: []card{}}
	for _, f := range captions.Figures(m.Stage, &p.Totals) {
		words.Figures = append(words.Figures, figure{f.Value, f.Label, toneClasses[f.Tone]})
	}
	for _, section := range n.told.Sections(p, n.rows) {
		words.addSection(section)
		if section.Table != nil {
			words.Queue = n.tableOf(section.Table)
		}
	}
	switch m.Stage {
	case replay.Puzzle:
		words.Text = captions.Describe(m.Stage, &p.Totals, false)
	case replay.Reveal:
		words.Text = walkBackText(n.board)
	case replay.Answer:
		explored := n.board.Spec.Shows(layer.Explored)
		words.Text = strings.TrimSpace(captions.Action(m.Stage, explored) + ". " + words.Text)
	}
	words.Text = position.ReplaceAllString(words.Text, "$1\u00a0$2")
	return words
}

// position matches one such as (2, 9), which should not be broken over two lines.
var position = regexp.MustCompile(`(\(\d+,) (\d+\))`)

func walkBackText(board *layer.Stack) string {
	c := board.Spec.Captions
	if playsForwards(board) {
		return "The path is drawn from the " + c.Terms.Start + " to the " + c.Terms.Goal + "."
	}
	subject := "The " + c.Terms.Path + " is"
	if c.Scene.MostPaths > 1 && !c.Scene.HasRival() {
		subject = "The " + caption.Plural(c.Terms.Path) + " are"
	}
	return subject + " traced back from the " + c.Terms.Goal + " to the " + c.Terms.Start + "."
}

func (w *panelWords) addSection(s layer.Section) {
	for _, c := range s.Plaques {
		repeats := func(f figure) bool { return c.Value == f.Value+" "+strings.TrimPrefix(f.Label, "states ") }
		// An ellipsis only keeps a place in a picture.
		if c.Value != "…" && !slices.ContainsFunc(w.Figures, repeats) {
			w.Cards = append(w.Cards, card{c.Heading, c.Value, c.Detail, toneClasses[c.Tone]})
		}
	}
	if s.Text != "" {
		w.Text = s.Text
	}
}

func (n *narrator) tableOf(t *layer.Table) *table {
	queue := &table{Heading: t.Heading, Rows: []row{}, Omitted: t.Omitted}
	for _, c := range t.Columns {
		queue.Columns = append(queue.Columns, column{c.Title, utf8.RuneCountInString(c.Widest)})
	}
	listed := n.player.Listed(n.rows)
	for i, r := range t.Rows {
		queue.Rows = append(queue.Rows, row{listed[i].State.Node, r.Cells, r.Change, r.Working, r.Skipped})
	}
	return queue
}
