package snippet

import (
	"html"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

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

// escapeMarkdown escapes only what would be read as markup, since some sites show the
// backslashes in alt text. "A* & BFS" stays as it is.
func escapeMarkdown(text string) string {
	var b strings.Builder
	before := ' '
	for rest := text; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
		switch {
		case r == '{': // a site generator runs first, and knows no backslashes
			b.WriteString("&#123;")
		case isMarkup(before, r, rest):
			b.WriteString(`\` + string(r))
		default:
			b.WriteRune(r)
		}
		before = r
	}
	return b.String()
}

var entityEnd = regexp.MustCompile(`^#?\w+;`)

// isMarkup reports whether r, between before and rest, could open something in GitHub's Markdown.
func isMarkup(before, r rune, rest string) bool {
	after, _ := utf8.DecodeRuneInString(rest)
	closed := strings.ContainsRune(rest, r)
	switch r {
	case '\\', '[', ']', '|':
		return true
	case '<':
		return after != ' '
	case '&':
		return entityEnd.MatchString(rest)
	case '`':
		return closed
	case '$', '~':
		return closed && after != ' '
	case '*':
		endsWord := isAlphanumeric(before) && after < utf8.RuneSelf && (unicode.IsPunct(after) || unicode.IsSymbol(after))
		return closed && after != ' ' && !endsWord
	case '_':
		return closed && after != ' ' && !isAlphanumeric(before)
	}
	return false
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
