package browsertest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var (
	command string          // the path of hoofprint, freshly built
	browser context.Context // shared by the tests, each of which opens a tab
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	if runtime.GOOS == "windows" {
		return errors.New("these tests use file names that Windows forbids")
	}
	dir, err := os.MkdirTemp("", "hoofprint-browsertest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	command = filepath.Join(dir, "hoofprint")
	if log, err := exec.Command("go", "build", "-C", "..", "-o", command, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, log)
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	ctx, closeBrowser := chromedp.NewContext(ctx)
	defer closeBrowser()
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		return fmt.Errorf("these tests need Chromium or Chrome: %w", err)
	}
	browser = ctx
	m.Run()
	return nil
}

// A site is a folder that the command runs in, and a static host serves.
type site struct {
	*testing.T
	dir, url string
}

func newSite(t *testing.T, files map[string]string) site {
	t.Helper()
	s := site{T: t, dir: t.TempDir()}
	for name, text := range files {
		s.put(name, text)
	}
	// Like most static hosts, it does not list folders.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := filepath.Join(s.dir, filepath.FromSlash(r.URL.Path))
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		r.URL.Path = "/file" // or ServeFile would redirect index.html to its folder
		http.ServeFile(w, r, path)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) put(name, text string) {
	s.Helper()
	path := filepath.Join(s.dir, name)
	s.check(errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
}

// hoofprint runs the command, checks its exit code and returns its standard output.
func (s site) hoofprint(code int, args ...string) string {
	s.Helper()
	var complaint strings.Builder
	cmd := exec.Command(command, args...)
	cmd.Dir, cmd.Stderr = s.dir, &complaint
	out, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != code {
		s.Fatalf("%q: %v, want exit code %d\n%s", args, err, code, &complaint)
	}
	return string(out)
}

type step = chromedp.Action[chromedp.Void]

type tab struct {
	site
	ctx context.Context
}

// open opens a page of the site at a desktop's size.
func (s site) open(page string) tab {
	s.Helper()
	t := s.newTab()
	t.visit(page)
	return t
}

func (s site) newTab() tab {
	s.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	ctx, stopTimer := context.WithTimeout(ctx, 2*time.Minute)
	s.Cleanup(func() { closeTab(); stopTimer() })
	s.check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 900)))
	return tab{s, ctx}
}

func (t tab) visit(page string) {
	t.Helper()
	t.check(chromedp.Do(t.ctx, chromedp.Navigate(t.url+"/"+page)))
}

func (t tab) prefer(scheme, motion string) {
	t.Helper()
	_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion}},
	})
	t.check(err)
}

// helpers are in scope in each condition.
const helpers = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
	const seen = s => $$(s).filter(e => e.checkVisibility({visibilityProperty: true})), words = s => seen(s).map(e => e.textContent).join("|");
	const shows = (e, name) => e.currentSrc.endsWith("/" + name) && (e.naturalWidth || e.videoWidth) > 0;
	const onScreen = e => (box => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)(e.getBoundingClientRect());`

// holds runs the steps, then waits for a condition. It polls from outside the page, whose scripts may be off.
func (t tab) holds(condition string, steps ...step) {
	t.Helper()
	t.check(chromedp.Do(t.ctx, steps...))
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		ok, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("{"+helpers+"Boolean("+condition+")}"))
		if ok {
			return
		}
		if time.Now().After(deadline) {
			shown, _ := chromedp.Run(t.ctx, chromedp.Evaluate[string](`document.body.innerText + "\nfocus: " + document.activeElement.className`))
			t.Fatalf("%s does not hold (%v) in:\n%s", condition, err, shown)
		}
	}
}

// linksResolve fetches every address in the page, and finds the target of every fragment.
func (t tab) linksResolve(atLeast int) {
	t.Helper()
	addresses, err := chromedp.Run(t.ctx, chromedp.Evaluate[[]string](`[...new Set(["href", "src", "srcset", "poster", "data-dark"].flatMap(name =>
		[...document.querySelectorAll("body [" + name + "]")].map(e => e.getAttribute(name))))]
		.filter(link => !(link[0] == "#" && document.getElementById(decodeURIComponent(link.slice(1)))))
		.map(link => new URL(link, location).href)`))
	t.check(err)
	if len(addresses) < atLeast {
		t.Errorf("the page links only to %q", addresses)
	}
	for _, address := range addresses {
		if !strings.HasPrefix(address, t.url+"/") || strings.Contains(address, "#") {
			t.Fatalf("%s is elsewhere, or names no part of the page", address)
		}
		response, err := http.Get(address)
		t.check(err)
		if response.Body.Close(); response.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", address, response.Status)
		}
	}
}

func click(selector string) step { return chromedp.Click(chromedp.CSS(selector)) }

func press(keys ...string) step { return chromedp.KeyEvent(strings.Join(keys, "")) }
