// Package snippet writes the HTML or Markdown that shows a picture in a post.
package snippet

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"path/filepath"
	"strings"

	"example.com/hoofprint.git/cmd/hoofprint/internal/output"
)

// A Kind is a snippet's language. The zero Kind gives no snippet.
type Kind string

// The kinds.
const (
	HTML     Kind = "html"
	Markdown Kind = "markdown"
)

// Text returns what to paste into a post: the animation if there is one, else the still.
func (kind Kind) Text(alt string, files []output.File) string {
	still, animation := first(files, false), first(files, true)
	shown := cmp.Or(animation, still)
	switch {
	case kind == "" || shown == nil:
		return ""
	case kind == Markdown:
		return fmt.Sprintf("![%s](%s)\n", escapeMarkdown(alt), Link(shown.Path))
	}
	img := fmt.Sprintf(`<img src="%s" alt="%s" width="%d" height="%d" style="max-width: 100%%; height: auto">`,
		Link(shown.Path), escapeHTML(alt), shown.Width, shown.Height)
	if still == nil || animation == nil {
		return img + "\n"
	}
	source := fmt.Sprintf(`<source srcset="%s" media="(prefers-reduced-motion: reduce)" width="%d" height="%d">`, Link(still.Path), still.Width, still.Height)
	return fmt.Sprintf("<picture>\n  %s\n  %s\n</picture>\n", source, img)
}

func first(files []output.File, animated bool) *output.File {
	for i, file := range files {
		if file.Format.Animated == animated && !file.Format.Folder && file.Path != output.Stdout {
			return &files[i]
		}
	}
	return nil
}

// Link encodes all but letters, digits and -._~, so that a name means nothing to
// HTML, srcset or Markdown, and can never pass for a scheme or a host.
func Link(path string) string {
	segments := strings.Split(filepath.ToSlash(filepath.Clean(path)), "/")
	for i, segment := range segments {
		segments[i] = strings.ReplaceAll(url.QueryEscape(segment), "+", "%20")
	}
	return strings.Join(segments, "/")
}

// escapeHTML covers braces too, which site generators would expand.
func escapeHTML(text string) string {
	return strings.NewReplacer("{", "&#123;", "}", "&#125;").Replace(html.EscapeString(text))
}

func escapeMarkdown(text string) string {
	var b strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_{}[]<>&!|~$\"", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
