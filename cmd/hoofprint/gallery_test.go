package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const oddName = `<b>&"#1 é?%41.txt`

func openBrowser(t *testing.T) context.Context {
	t.Helper()
	need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))
	ctx, stopTimer := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopTimer() })
	return ctx
}

func TestGalleryInChromium(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("starts a browser, on a file name that Windows forbids")
	}
	ctx, dir := openBrowser(t), t.TempDir()
	put(t, filepath.Join(dir, "in", oddName), []byte("; hoofprint --title '<script>alert(1)</script>'\nS.E"))
	put(t, filepath.Join(dir, "in", "sub folder", strings.Repeat("long", 30)+".txt"), []byte("0123456789"))
	put(t, filepath.Join(dir, "in", "z-bad.txt"), []byte("S.E\n.x."))
	if r := runIn(dir, "hoofprint", "batch", filepath.Join(dir, "in"), "-o", "out"); r.code != exitFailed {
		t.Fatalf("%+v", r)
	}
	if strings.Contains(string(must(os.ReadFile(filepath.Join(dir, "out", "index.html")))), dir) {
		t.Error("the page shows a path on this machine")
	}
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(dir, "out"))))
	defer server.Close()

	// holds runs the steps, then waits for a condition in the page.
	holds := func(condition string, steps ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		err := chromedp.Do(ctx, steps...)
		if err == nil {
			_, err = chromedp.Run(ctx, chromedp.Poll[bool](condition, chromedp.WithPollingTimeout(20*time.Second)))
		}
		if err != nil {
			t.Fatalf("%s: %v", condition, err)
		}
	}
	holds(`document.images.length == 2 && [...document.images].every(m => m.naturalWidth > 0 && m.src.endsWith(".png"))`,
		chromedp.EmulateViewport(1280, 900), chromedp.Navigate(server.URL))
	holds(`performance.getEntriesByType("resource").every(r => r.name.startsWith(location.origin) && r.name.endsWith(".png"))`)
	holds("document.querySelector('h2 span').textContent == `" + oddName + "` && !document.querySelector('b')")
	holds(`document.scripts.length == 1 && document.images[0].alt.startsWith("<script>alert(1)</script>, a grid")`)
	holds(`document.querySelector("dd").textContent == "2" && document.querySelector(".fault").textContent.includes("line 2")`)
	holds(`window.linked ??= (Promise.all([...document.links].map(a => fetch(a.href)))
		.then(all => window.linked = all.length == 4 && all.every(r => r.ok)), false)`)

	holds(`document.images[0].src.endsWith(".gif") && document.images[0].naturalWidth > 0 && document.activeElement.textContent == "Stop"`,
		chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	holds(`document.images[0].src.endsWith(".png")`, chromedp.KeyEvent(kb.Enter))
	holds(`innerWidth == 320 && document.documentElement.scrollWidth <= 320`, chromedp.EmulateViewport(320, 640))
	for scheme, condition := range map[string]string{"light": "> 200", "dark": "< 50"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		must(chromedp.Call(ctx, emulation.SetEmulatedMedia, media))
		holds(`getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] ` + condition)
	}
}
