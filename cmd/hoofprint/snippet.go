package main

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"path/filepath"
	"strings"
)

type snippetKind string

const (
	htmlSnippet     snippetKind = "html"
	markdownSnippet snippetKind = "markdown"
)

// snippet returns what to paste into a post: the GIF if there is one, else the still.
func (kind snippetKind) snippet(alt string, outputs []outputReport) string {
	still, animation := firstOf(pngFormat, outputs), firstOf(gifFormat, outputs)
	shown := cmp.Or(animation, still)
	switch {
	case kind == "" || shown == nil:
		return ""
	case kind == markdownSnippet:
		return fmt.Sprintf("![%s](%s)\n", escapeMarkdown(alt), link(shown.Path))
	}
	img := fmt.Sprintf(`<img src="%s" alt="%s" width="%d" height="%d" style="max-width: 100%%; height: auto">`,
		link(shown.Path), escapeHTML(alt), shown.Width, shown.Height)
	if still == nil || animation == nil {
		return img + "\n"
	}
	source := fmt.Sprintf(`<source srcset="%s" media="(prefers-reduced-motion: reduce)" width="%d" height="%d">`, link(still.Path), still.Width, still.Height)
	return fmt.Sprintf("<picture>\n  %s\n  %s\n</picture>\n", source, img)
}

func firstOf(f format, outputs []outputReport) *outputReport {
	for i := range outputs {
		if outputs[i].format == f && outputs[i].Path != "-" {
			return &outputs[i]
		}
	}
	return nil
}

// link encodes all but letters, digits and -._~, so that a name means nothing to
// HTML, srcset or Markdown, and can never pass for a scheme or a host.
func link(path string) string {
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
