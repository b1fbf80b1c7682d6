// Package testscene solves boards and reads traces for the tests of the renderer's packages.
package testscene

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"strings"

	"example.com/hoofprint.git/examples"
	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/solver"
	"example.com/hoofprint.git/solver/puzzles"
	"example.com/hoofprint.git/solver/trace"
)

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Solve takes an example's name, a board's text or a trace.
func Solve(input string, rules puzzles.Rules) *solver.Solution {
	if strings.HasPrefix(input, "{") {
		return Must(trace.Read(context.Background(), strings.NewReader(input)))
	}
	text, err := examples.Read(input)
	if err != nil {
		text = []byte(input)
	}
	return Must(Must(puzzles.Read(bytes.NewReader(text), rules)).Solve(context.Background()))
}

// New is the whole scene of what Solve takes.
func New(input string, rules puzzles.Rules) *replay.Scene {
	return replay.NewScene(Solve(input, rules), image.Rectangle{})
}

// Room is a board with no walls, crossed from corner to corner.
func Room(width, height int) string {
	rows := strings.Repeat(strings.Repeat(".", width)+"\n", height)
	return "S" + rows[1:len(rows)-2] + "E"
}

// Laps is the trace of a search that goes along one row again and again, in new states.
func Laps(length, laps int) string {
	lines := []string{fmt.Sprintf(`{"hoofprint":1,"grid":[%q]}`, strings.Repeat(".", length))}
	from := `"cost":0`
	for i := range length * laps {
		x := i % length
		if i/length%2 == 1 {
			x = length - 1 - x
		}
		at := fmt.Sprintf("[%d,0,%d]", x, i/length)
		lines = append(lines, fmt.Sprintf(`{"event":"reach","at":%s,%s}`, at, from), fmt.Sprintf(`{"event":"settle","at":%s}`, at))
		from = fmt.Sprintf(`"from":%s,"cost":%d`, at, i+1)
	}
	return strings.Join(lines, "\n")
}

// Portal is a trace that uses each kind of event: a jump, a tile that changes, a mark and an answer.
const Portal = `{"hoofprint":2,"glyphs":"a","grid":["Sa###aE","..#...."]}
{"event":"reach","at":[0,0],"cost":0}
{"event":"settle","at":[0,0]}
{"event":"reach","at":[1,0],"from":[0,0]}
{"event":"reach","at":[0,1],"from":[0,0]}
{"event":"mark","at":[1,1],"label":"about to close"}
{"event":"settle","at":[1,0]}
{"event":"tile","at":[1,1],"char":"#"}
{"event":"reach","at":[5,0],"from":[1,0],"jump":true}
{"event":"settle","at":[0,1]}
{"event":"mark","at":[1,1],"clear":true}
{"event":"settle","at":[5,0]}
{"event":"reach","at":[6,0],"from":[5,0]}
{"event":"settle","at":[6,0]}
{"event":"goal","at":[6,0]}
{"event":"answer","key":"portals","label":"portals taken","value":1}`

// Keys is a trace that walks from key to key, goes back over its own way, and ends with a jump.
const Keys = `{"hoofprint":3,"walk":true,"glyphs":"abD","grid":["S.........#a#.",".########.#.#.","bD..........#E"]}
{"event":"reach","at":[11,0],"from":[0,0],"cost":15}
{"event":"reach","at":[0,2],"from":[11,0],"cost":28}
{"event":"reach","at":[13,2],"from":[0,2],"cost":29,"jump":true}
{"event":"goal","at":[13,2]}`

// Beams is a flood whose one line turns back beside itself, and then crosses itself.
const Beams = `{"hoofprint":3,"grid":["........","........","........"]}
{"event":"reach","at":[1,1],"from":[0,1]}
{"event":"reach","at":[2,1],"from":[1,1]}
{"event":"reach","at":[7,1],"from":[2,1],"cost":7}
{"event":"reach","at":[7,0],"from":[7,1]}
{"event":"reach","at":[1,0],"from":[7,0],"cost":14}
{"event":"reach","at":[1,2],"from":[1,0],"cost":16}`

// Robot is a trace with no search and no ticks, in which one thing takes three steps.
const Robot = `{"hoofprint":2,"glyphs":"@","grid":["@...."]}
{"event":"tile","at":[0,0],"char":"."}
{"event":"tile","at":[1,0],"char":"@"}
{"event":"tile","at":[1,0],"char":"."}
{"event":"tile","at":[2,0],"char":"@"}
{"event":"tile","at":[3,0],"char":"@"}
{"event":"tile","at":[2,0],"char":"."}`

// Traffic is a search with ticks, which waits beside a car that comes and goes.
const Traffic = `{"hoofprint":3,"kinds":[{"chars":">","label":"car"}],"grid":["S...>..."]}
{"event":"settle","at":[0,0,0]}
{"event":"reach","at":[1,0,1],"from":[0,0,0]}
{"event":"reach","at":[0,0,1],"from":[0,0,0]}
{"event":"tile","at":[4,0],"char":"."}
{"event":"tick"}
{"event":"settle","at":[0,0,1]}
{"event":"settle","at":[1,0,1]}
{"event":"reach","at":[2,0,2],"from":[1,0,1]}
{"event":"tile","at":[4,0],"char":">"}
{"event":"tick"}
{"event":"settle","at":[2,0,2]}
{"event":"tick"}`
