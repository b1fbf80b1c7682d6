package layer

import (
	"example.com/hoofprint.git/render/internal/canvas"
	"example.com/hoofprint.git/render/internal/replay"
)

// fadeInks are the steps by which the search dims behind the answer, and fade is the time for them.
func fadeInks() Layer { return Layer{Name: "fade inks", Ramps: canvas.FadeRamps} }

func fade() Layer {
	return Layer{Name: "fade", Stage: replay.Dim, Lasts: milliseconds(200), Extra: "the fade"}
}
