package snippet

import (
	"image"
	"strings"
	"testing"

	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
)

// files describes outputs that were drawn at twice their logical size of 4 × 3.
func files(names string) (list []output.File) {
	for name := range strings.FieldsSeq(names) {
		format, _ := output.FormatOf(name)
		file := output.File{Path: name, Format: format, Bytes: 900, Width: 8, Height: 6, Logical: image.Pt(4, 3), Dark: name[0] == 'd'}
		if format.Name == "webp" {
			file.Bytes = 300
		}
		list = append(list, file)
	}
	return list
}

func TestSnippets(t *testing.T) {
	expand := strings.NewReplacer("SIZE", `width="4" height="3"`, "FLUID", fluid)
	for _, c := range []struct {
		kind        Kind
		files, want string
	}{
		{HTML, "frames/", ""},
		{HTML, "a.webp", `<img src="a.webp" alt="A*" SIZE FLUID>`},
		{HTML, "a.webp a.png a.gif", `<picture>
  <source srcset="a.png" media="(prefers-reduced-motion: reduce)" SIZE>
  <source srcset="a.webp" type="image/webp" SIZE>
  <img src="a.gif" alt="A*" SIZE FLUID>
</picture>`},
		{HTML, "a.png a.gif d.png d.gif", `<picture>
  <source srcset="d.gif" media="(prefers-color-scheme: dark) and (prefers-reduced-motion: no-preference)" SIZE>
  <source srcset="d.png" media="(prefers-color-scheme: dark)" SIZE>
  <source srcset="a.png" media="(prefers-reduced-motion: reduce)" SIZE>
  <img src="a.gif" alt="A*" SIZE FLUID>
</picture>`},
		{HTML, "a.gif a.mp4 a.png d.mp4 d.png", `<video controls playsinline preload="none" poster="a.png" aria-label="A*" SIZE FLUID>
  <source src="d.mp4" type="video/mp4" media="(prefers-color-scheme: dark)">
  <source src="a.mp4" type="video/mp4">
  <a href="a.mp4">A*</a>
</video>`},
		{Markdown, "a.png a.webp a.mp4 a.gif", "![A*](a.gif)"},
		{Markdown, "a.mp4 a.png", "[![A*](a.png)](a.mp4)"},
		{HTML, "a.png a.html", `<iframe src="a.html" title="Step through the search" SIZE loading="lazy" style="width: 100%; border: 0"></iframe>`},
		{Markdown, "a.html", "[Step through the search](a.html)"},
		{Markdown, "a.html a.png", "![A*](a.png)\n\n[Step through the search](a.html)"},
		{Markdown, "a.pdf a.svg", "![A*](a.svg)"},
		{Markdown, "a.pdf", "[A*](a.pdf)"},
		{HTML, "a.pdf d.pdf", `<a href="a.pdf">A*</a>`},
		{Markdown, "a.mp4", "[A*](a.mp4)"},
		{Markdown, "a.gif d.gif", `<picture>
  <source srcset="d.gif" media="(prefers-color-scheme: dark)" SIZE>
  <img src="a.gif" alt="A*" SIZE FLUID>
</picture>`},
	} {
		if got := strings.TrimSuffix(c.kind.Text("A*", files(c.files)), "\n"); got != expand.Replace(c.want) {
			t.Errorf("%s for %s: got\n%s", c.kind, c.files, got)
		}
	}
}

func TestMarkdownEscapesOnlyMarkup(t *testing.T) {
	for _, plain := range []string{
		"A*", "A* against A*, a grid (A*; step 1)", "my_big_maze", `Q&A: "fast" & 3 < 4 > 2!`, "2 * 3 * 4", "~5 steps for $1",
	} {
		if got := escapeMarkdown(plain); got != plain {
			t.Errorf("%s became %s", plain, got)
		}
	}
	for text, want := range map[string]string{
		"*a* _b_ `c` ~d~ $e$": "\\*a* \\_b_ \\`c` \\~d~ \\$e$",
		`](x) <i> &amp; | \`:  `\](x) \<i> \&amp; \| \\`,
		"{{x}} {% y %}":       "&#123;&#123;x}} &#123;% y %}",
	} {
		if got := escapeMarkdown(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}
