// Falling drops rocks on a field until one cuts the last way across. It searches again
// whenever a rock lands on its route, and prints a trace of a board that changes.
package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/trace"
)

const seed = 50

var (
	field       = image.Rect(0, 0, 19, 15)
	start, goal = field.Min, field.Max.Sub(image.Pt(1, 1))
)

func main() {
	t := &trace.Tracer[image.Point]{
		Grid: slices.Repeat([]string{strings.Repeat(".", field.Dx())}, field.Dy()),
		At:   func(p image.Point) image.Point { return p },
		Caption: solver.Caption{
			Title: "Falling Rocks", Algorithm: "BFS", Rules: "search again when a rock hits the route",
			Terms:   solver.Terms{Cost: "steps", Path: "last route"},
			Figures: []solver.Figure{{Key: "score", Label: "steps", Measure: solver.Score}},
		},
	}
	rocks := map[image.Point]bool{}
	route := search(t, rocks)
	for _, cell := range rand.New(rand.NewPCG(seed, 0)).Perm(field.Dx() * field.Dy()) {
		rock := image.Pt(cell%field.Dx(), cell/field.Dx())
		if rock == start || rock == goal {
			continue
		}
		rocks[rock] = true
		t.Tile(rock, '#')
		t.Answer("rocks", "rocks fallen", float64(len(rocks)))
		if slices.Contains(route, rock) {
			route = search(t, rocks)
		}
		if route == nil {
			t.Mark(rock, "this one blocks the way")
			t.AnswerText("blocker", "blocking rock", fmt.Sprintf("%d,%d", rock.X, rock.Y))
			break
		}
	}

	solution, err := t.Solution(context.Background())
	if err == nil {
		err = trace.Write(context.Background(), os.Stdout, solution)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// search returns a shortest route, or nil.
func search(t *trace.Tracer[image.Point], rocks map[image.Point]bool) []image.Point {
	t.Search()
	routes := map[image.Point][]image.Point{start: {start}}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		at, route := queue[0], routes[queue[0]]
		t.Settle(at)
		if at == goal {
			t.Path(route, float64(len(route)-1))
			return route
		}
		for way := solver.North; way <= solver.West; way++ {
			if next := at.Add(way.Step()); next.In(field) && !rocks[next] && routes[next] == nil {
				t.Reach(next, at, float64(len(route)))
				routes[next], queue = append(slices.Clip(route), next), append(queue, next)
			}
		}
	}
	t.Fail()
	return nil
}
