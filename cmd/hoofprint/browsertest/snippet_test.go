package browsertest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">`

func TestAPictureFollowsTheReadersPreferences(t *testing.T) {
	s := newSite(t, map[string]string{"a.txt": maze})
	s.put("post.html", head+s.hoofprint(0, "render", "a.txt", "-o", "a.png", "-o", "a.gif", "-o", "a.webp",
		"--palette", "paper,night", "--width", "400", "--duration", "1s", "--snippet", "html"))
	tab := s.open("post.html")
	tab.linksResolve(5)
	for _, c := range []struct{ scheme, motion, want string }{
		{"light", "no-preference", "a.webp"}, {"dark", "no-preference", "a-dark.webp"}, {"light", "reduce", "a.png"}, {"dark", "reduce", "a-dark.png"},
	} {
		tab.prefer(c.scheme, c.motion)
		tab.holds(fmt.Sprintf(`shows($("img"), %q) && $("img").width == 400`, c.want))
	}
}

func TestAVideoHasControlsAPosterAndTheStillsColours(t *testing.T) {
	s := newSite(t, map[string]string{"a.txt": maze})
	s.put("post.html", head+s.hoofprint(0, "render", "a.txt", "-o", "a.mp4", "--palette", "paper,blueprint", "--duration", "2s", "--snippet", "html"))
	for scheme, stem := range map[string]string{"light": "a", "dark": "a-dark"} {
		tab := s.newTab()
		tab.prefer(scheme, "")
		tab.visit("post.html")
		tab.linksResolve(3)
		tab.holds(`$("video").controls && $("video").paused && $("video").poster.endsWith("/a.png")`)
		tab.holds(fmt.Sprintf(`($("video").muted = true, $("video").play(), window.still ??= Object.assign(new Image, {src: "%s.png"}))`, stem))
		tab.holds(fmt.Sprintf(`shows($("video"), "%s.mp4") && $("video").duration == 2 && $("video").currentTime > 0 && still.complete`, stem))
		tab.holds(`(([a, b]) => a.every((value, i) => Math.abs(value - b[i]) <= 3))([$("video"), still].map(source => {
			const canvas = document.createElement("canvas").getContext("2d");
			canvas.drawImage(source, 0, 0);
			return canvas.getImageData(2, 2, 1, 1).data;
		}))`)
	}
}

func TestAnyTitleStaysTextInMarkdown(t *testing.T) {
	s, rng := newSite(t, map[string]string{"a.txt": "SE"}), rand.New(rand.NewPCG(1, 1))
	pieces := strings.Split("A|A|1| | |*|*|**|_|_|`|~|$|\\|[|]|(|)|!|<|>|<b>|&|&amp;|&#42;|{{|\"|;|,|é|×", "|")
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM))
	var page strings.Builder
	var want []string
	for range 60 {
		title := "A"
		for range 14 {
			title += pieces[rng.IntN(len(pieces))]
		}
		var report struct{ Alt, Snippet string }
		s.check(json.Unmarshal([]byte(s.hoofprint(0, "render", "a.txt", "-o", "a.png", "--title", title, "--snippet", "markdown", "--json")), &report))
		s.check(markdown.Convert([]byte(report.Snippet), &page))
		want = append(want, report.Alt)
	}
	s.put("post.html", head+page.String())
	alts, err := json.Marshal(want)
	s.check(err)
	s.open("post.html").holds(fmt.Sprintf(`document.body.textContent.trim() == "" && %s.every((alt, i) => $$("img")[i].alt == alt)`, alts))
}
