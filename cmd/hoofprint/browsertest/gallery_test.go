package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	oddName = `<b>&"#1 é?%41.txt`
	maze    = "S..\n.#.\n..E\n"
)

// mixedGallery is a batch with odd names, folders and two inputs that fail.
func mixedGallery(t *testing.T) site {
	t.Helper()
	s := newSite(t, map[string]string{
		"in/" + oddName:           "; hoofprint --title '<script>alert(1)</script>'\nS.E",
		"in/week 2/seed-10.txt":   maze,
		"in/week 2/seed-2.txt":    maze,
		"in/week 10/no-end.txt":   "S..\n...\n",
		"in/week 10/typo.txt":     "S.E\n.x.",
		"in/week 10/" + long(120): "0123456789",
	})
	s.hoofprint(1, "batch", filepath.Join(s.dir, "in"), "-o", filepath.Join(s.dir, "out"), "--duration", "1s", "--fps", "5")
	return s
}

func long(n int) string { return strings.Repeat("w", n) + ".txt" }

func TestTheGrid(t *testing.T) {
	s := mixedGallery(t)
	if page, _ := os.ReadFile(filepath.Join(s.dir, "out", "index.html")); strings.Contains(string(page), s.dir) {
		t.Error("the page shows a path on this machine")
	}
	tab := s.open("out/index.html")
	tab.holds(`words("header p") == "4 pictures · 2 inputs failed" && words("h2") == "week 2|week 10"`)
	tab.holds("words('.caption strong') == `" + oddName + "|seed-2.txt|seed-10.txt|no-end.txt|typo.txt|" + long(120) + "`")
	tab.holds(`/^[^|\d]*no E[^|]*\|line 2, column 2: "x"/.test(words(".failure"))`)
	tab.holds(`document.scripts.length == 1 && !$("strong b") && $("img").alt.startsWith("<script>alert(1)</script>")`)
	tab.holds(`seen("img").length == 4 && seen("img").every(m => m.naturalWidth > 0)`)
	tab.holds(`performance.getEntriesByType("resource").every(r => r.name.startsWith(location.origin) && r.name.endsWith(".png"))`)
	tab.linksResolve(8)

	tab.holds(`words(".caption strong") == "seed-10.txt" && words("h2") == "week 2" && words(".matches") == "Showing 1 of 6"`,
		press(kb.Tab, "WEEK seed-1"))
	tab.holds(`words("h2") == "week 2/seed-10.txt"`, press(kb.Tab, kb.Enter))
	tab.holds(`words("h2") == "week 2/seed-2.txt"`, press(kb.ArrowLeft))
	tab.holds(`seen(".card").length == 6 && document.activeElement.textContent.includes("seed-2.txt")`, press(kb.Escape))

	tab.holds(`innerWidth == 320 && document.documentElement.scrollWidth <= 320 && seen(".card")[1].offsetTop == seen(".card")[2].offsetTop`,
		chromedp.EmulateViewport(320, 640))
	tab.holds(`$(".detail:target") && document.documentElement.scrollWidth <= 320`, click(".group:last-of-type li:last-child a"))
	for scheme, condition := range map[string]string{"light": "> 200", "dark": "< 50"} {
		tab.prefer(scheme, "")
		tab.holds(`getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] ` + condition)
	}
}

func TestOnePictureByKeyboard(t *testing.T) {
	tab := mixedGallery(t).open("out/index.html")
	_, err := chromedp.Call(tab.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.check(err)
	_, err = chromedp.Call(tab.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "clipboard-read"}, Setting: cdpbrowser.PermissionSettingGranted})
	tab.check(err)

	tab.holds(`seen("img").length == 1 && words("dd") == "2|3|1" && words("header p") == "<script>alert(1)</script>"`,
		chromedp.EmulateViewport(360, 640), press(kb.Tab, kb.Tab, kb.Tab, kb.Tab, kb.Enter))
	tab.holds(`words(".play") == "Stop" && seen("img").length == 1 && seen("img")[0].src.endsWith(".gif") && seen("img, .play").every(onScreen)`,
		press(kb.Tab, kb.Tab, kb.Tab, kb.Enter))
	tab.holds(`words(".play") == "Play" && seen("img").length == 1 && seen("img")[0].src.endsWith(".png")`, press(" "))
	tab.holds(`words(".copy") == "Copied|Copy|Copy"`, press(kb.Tab, kb.Tab, kb.Tab, kb.Enter))
	tab.holds(`(navigator.clipboard.readText().then(text => window.pasted = text), window.pasted == $("img").alt)`)
	tab.holds(`words(".play") == "Stop"`, click(":target .stage img"))
	tab.holds(`words("h2") == "week 2/seed-2.txt" && !$("img[src$='.gif']")`, press(kb.ArrowRight))
}

func TestWithoutJavaScript(t *testing.T) {
	tab := mixedGallery(t).newTab()
	_, err := chromedp.Call(tab.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.check(err)
	tab.visit("out/index.html")
	tab.holds(`seen(".card").length == 6 && seen("input, button").length == 0`)
	tab.holds(`seen(".card, button").length == 0 && seen("pre").length == 3 && words("dd") == "2|3|1"`, press(kb.Tab, kb.Tab, kb.Tab, kb.Enter))
	tab.holds(`words("h2") == "week 2/seed-2.txt"`, press(kb.Tab, kb.Tab, kb.Enter))
	tab.holds(`seen(".card").length == 6 && document.activeElement.textContent.includes("seed-2.txt")`, press(kb.Tab, kb.Enter))
	tab.holds(`words(".play") == "Play"`, press(kb.Enter))
	tab.holds(`location.pathname.endsWith("/seed-2.gif")`, press(kb.Tab, kb.Tab, kb.Tab, kb.Tab, kb.Enter))
}

func TestEachFormatInLightAndDark(t *testing.T) {
	for _, format := range []string{"png", "gif", "webp", "mp4", "frames"} {
		t.Run(format, func(t *testing.T) {
			s := newSite(t, map[string]string{"in/a.txt": maze})
			args := []string{"batch", "in", "-o", "out", "--format", format, "--palette", "paper,night", "--width", "400"}
			plays := format != "png" && format != "frames"
			if plays {
				args = append(args, "--duration", "1s")
			}
			if plays && format != "mp4" {
				args = append(args, "--once")
			}
			s.hoofprint(0, args...)
			tab := s.open("out/index.html")
			tab.linksResolve(2)
			for scheme, stem := range map[string]string{"light": "a", "dark": "a-dark"} {
				tab.prefer(scheme, "")
				tab.holds(fmt.Sprintf(`shows(seen(".card img")[0], "%s.png")`, stem))
				tab.holds(fmt.Sprintf(`shows(seen(".stage img")[0], "%s.png") && seen(".play").length == %t`, stem, plays), click(".card"))
				if plays {
					tab.holds(fmt.Sprintf(`shows(seen("img, video")[0], "%s.%s") && words(".play") == "Stop"`, stem, format), click(".play"))
				}
				if plays && format != "mp4" {
					tab.holds(`words(".play") == "Play"`) // when it has played once
				}
				tab.holds(`seen(".card").length == 1 && !$("video")`, click("[rel=up]"))
			}
		})
	}
}

func TestUnsolvedExamplesAreDescribedAndGiveNoAnswers(t *testing.T) {
	s := newSite(t, nil)
	s.hoofprint(0, "batch", "--examples", "-o", "out", "--at", "0")
	if page, _ := os.ReadFile(filepath.Join(s.dir, "out", "index.html")); strings.Contains(string(page), "7,036") {
		t.Error("the page gives an answer away")
	}
	s.open("out/index.html#reindeer").holds(`words("h2") == "reindeer" && words(".about p").includes("first worked example") && !$("dd")`)
}

func TestMissingFilesAreExplained(t *testing.T) {
	s := newSite(t, map[string]string{"in/a.txt": maze})
	s.hoofprint(0, "batch", "in", "-o", "out", "--duration", "1s")
	s.check(os.Remove(filepath.Join(s.dir, "out", "a.png")))
	s.check(os.Remove(filepath.Join(s.dir, "out", "a.gif")))
	tab := s.open("out/index.html")
	tab.holds(`$("img").complete && getComputedStyle($("img"), "::after").content.includes("did not load")`)
	tab.holds(`$(".detail:target")`, click(".card"))
	tab.holds(`words(".about [role=status]") == "The animation did not load." && words(".play") == "Play"`, click(".play"))
}
