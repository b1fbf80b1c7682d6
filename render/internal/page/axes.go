package page

import (
	"image"
	"strconv"

	"example.com/hoofprint.git/render/internal/canvas"
)

// gutter is the room for a board's axis numbers, to its left and above it.
func (s setter) gutter(view image.Rectangle) image.Point {
	return image.Pt(s.typesetter.Width(s.plain(), strconv.Itoa(view.Max.Y-1))+s.px(0.4), lineHeight(s.plain())+s.px(0.1))
}

// RoundStep returns the least of 1, 2, 5, 10, 20 and so on for which so many units span a length.
func RoundStep(unit float64, length int) int {
	for step := 1; ; step *= 10 {
		for _, times := range []int{1, 2, 5} {
			if float64(step*times)*unit >= float64(length) {
				return step * times
			}
		}
	}
}

// axes numbers as many columns and rows as there is room for.
func (s setter) axes(view, board image.Rectangle) (items []Item) {
	style, gutter := s.plain(), s.gutter(view)
	across := float64(board.Dx()) / float64(view.Dx())
	down := float64(board.Dy()) / float64(view.Dy())
	widest := s.typesetter.Width(style, strconv.Itoa(max(view.Max.X, view.Max.Y)-1)) + s.px(0.4)
	number := func(n int) Item { return s.line(strconv.Itoa(n), style, canvas.Muted, image.Point{}, widest) }
	step := RoundStep(across, widest)
	for x := (view.Min.X + step - 1) / step * step; x < view.Max.X; x += step {
		item := number(x)
		left := board.Min.X + int((float64(x-view.Min.X)+0.5)*across) - item.Box.Dx()/2
		item.Box = item.Box.Add(image.Pt(left, board.Min.Y-gutter.Y))
		if item.Box.Max.X <= board.Max.X+s.em/2 {
			items = append(items, item)
		}
	}
	step = max(step, RoundStep(down, s.em))
	for y := (view.Min.Y + step - 1) / step * step; y < view.Max.Y; y += step {
		item := number(y)
		top := board.Min.Y + int((float64(y-view.Min.Y)+0.5)*down) - item.Box.Dy()/2
		item.Box = item.Box.Add(image.Pt(board.Min.X-s.px(0.4)-item.Box.Dx(), top))
		items = append(items, item)
	}
	return items
}
