package replay_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/hoofprint.git/render/internal/replay"
	"example.com/hoofprint.git/render/internal/testscene"
	"example.com/hoofprint.git/solver/puzzles"
)

func sceneOf(input string) *replay.Scene { return testscene.New(input, puzzles.Rules{}) }

// lit returns the columns of the first row that the search has just been on.
func lit(p *replay.Player, width int) (columns []int) {
	for x := range width {
		if p.Field.Tiles[p.Field.Index(image.Pt(x, 0))].Age > replay.Old {
			columns = append(columns, x)
		}
	}
	return columns
}

func TestTicksSetThePaceAndLightOnlyThePresent(t *testing.T) {
	scene, paced := sceneOf(testscene.Traffic), replay.Options{Paced: true}
	if ticks := replay.Beats(scene, paced); ticks != 3 {
		t.Fatalf("got %d ticks", ticks)
	}
	for tick, want := range map[int][]int{1: {0}, 2: {0, 1}, 3: {2}} {
		if got := lit(played(t, scene, paced, searching(tick)), 8); !slices.Equal(got, want) {
			t.Errorf("at tick %d, %v are lit", tick, got)
		}
	}
}

func TestChangesAlonePlayWithEachThingWhole(t *testing.T) {
	scene := sceneOf(testscene.Robot)
	if scene.Steps() != 3 {
		t.Fatalf("got %d steps", scene.Steps())
	}
	for step, want := range []string{"@....", ".@...", "..@..", "...@."} {
		p, row := played(t, scene, replay.Options{}, searching(step)), ""
		for x := range 5 {
			row += string(p.CharAt(image.Pt(x, 0)))
		}
		if row != want {
			t.Errorf("step %d is %s", step, row)
		}
	}
}

func TestRevisitsLightLittleOfTheBoard(t *testing.T) {
	p := played(t, sceneOf(testscene.Laps(200, 6)), shapes, searching(400))
	p.Advance(searching(1000))
	if n := len(lit(p, 200)); n == 0 || n > 20 {
		t.Errorf("%d of 200 tiles are lit", n)
	}
}

func TestOnlyARouteThatCrossesItselfOrCoversTheFloorIsAJourney(t *testing.T) {
	for input, want := range map[string]bool{
		testscene.Keys:                       true,
		"S" + strings.Repeat(".", 300) + "E": true,
		"S...E":                              false,
		"reindeer-141":                       false,
		testscene.Room(150, 2):               false,
	} {
		if got := sceneOf(input).Journey() != nil; got != want {
			t.Errorf("%.30q: got %v", input, got)
		}
	}
}

func TestAJourneyPlaysForwardsOverTheFloor(t *testing.T) {
	scene := sceneOf(testscene.Keys)
	p := played(t, scene, replay.Options{Track: replay.TrackShapes | replay.TrackJourney}, replay.Moment{Stage: replay.Reveal, Progress: 0.3})
	tile := func(x, y int) *replay.Tile { return &p.Field.Tiles[p.Field.Index(image.Pt(x, y))] }
	if !tile(1, 0).Is(replay.OnTrail) || tile(13, 2).Is(replay.OnTrail) {
		t.Error("it does not begin at the start")
	}
	p.Advance(answer)
	if tile(10, 0).Is(replay.OnTrail) || tile(1, 0).TrailShade >= tile(11, 0).TrailShade || tile(11, 0).TrailShade >= tile(0, 2).TrailShade {
		t.Error("it goes through the wall, or its shades do not rise")
	}
}

func TestOnlyMovesThatWouldFuseAreThreads(t *testing.T) {
	for input, want := range map[string]bool{testscene.Beams: true, testscene.Traffic: false, "reindeer": false} {
		if got := sceneOf(input).HasThreads(); got != want {
			t.Errorf("%.30q: got %v", input, got)
		}
	}
}

func TestSFollowsTheSearchesOfASeries(t *testing.T) {
	scene := sceneOf(`{"hoofprint":2,"story":"series","grid":["...."]}
		{"event":"reach","at":[1,0],"from":[0,0]}
		{"event":"search"}
		{"event":"reach","at":[2,0],"from":[3,0]}`)
	if got := played(t, scene, shapes, searching(1)).OtherStarts(); !slices.Equal(got, []replay.End{{At: image.Pt(0, 0)}}) {
		t.Errorf("the first search starts at %v", got)
	}
	if got := played(t, scene, shapes, answer).OtherStarts(); got != nil || scene.Board.Starts[0] != image.Pt(3, 0) {
		t.Errorf("the last starts at %v and %v", got, scene.Board.Starts)
	}
}

func TestASearchThroughTimeNeedsNoTicks(t *testing.T) {
	text := `{"hoofprint":2,"grid":["......"]}`
	for minute := range 10 {
		for x := range 4 {
			text += fmt.Sprintf("\n"+`{"event":"settle","at":[%d,0,%d]}`, x, minute)
		}
		text += fmt.Sprintf("\n"+`{"event":"tile","at":[%d,0],"char":">"}`, 4+minute%2)
		text += fmt.Sprintf("\n"+`{"event":"tile","at":[%d,0],"char":"."}`, 5-minute%2)
	}
	if ticks := sceneOf(text).Ticks; ticks != 10 {
		t.Errorf("got %d ticks", ticks)
	}
}

func TestObstaclesMoveWhileAJourneyPlays(t *testing.T) {
	scene := sceneOf(`{"hoofprint":3,"grid":["..<"]}
		{"event":"settle","at":[1,0,0]}
		{"event":"reach","at":[0,0,1],"from":[1,0,0]}
		{"event":"tile","at":[1,0],"char":"<"}
		{"event":"tick"}
		{"event":"settle","at":[0,0,1]}
		{"event":"reach","at":[1,0,2],"from":[0,0,1]}
		{"event":"tile","at":[1,0],"char":"."}
		{"event":"tick"}
		{"event":"settle","at":[1,0,2]}
		{"event":"goal","at":[1,0,2]}`)
	p := replay.NewPlayer(t.Context(), scene, replay.Options{Track: replay.TrackJourney})
	var seen []byte
	for _, part := range []float64{0.3, 0.6, 0.9} {
		p.Advance(replay.Moment{Stage: replay.Reveal, Progress: part})
		seen = append(seen, p.CharAt(image.Pt(1, 0)))
	}
	if string(seen) != ".<." {
		t.Errorf("the middle tile goes through %q", seen)
	}
}
