// Package snippet writes the HTML or Markdown that shows a picture in a post.
package snippet

import (
	"cmp"
	"fmt"
	"slices"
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

// Text returns what to paste into a post, or "" if none of the files can be shown in one.
func (kind Kind) Text(alt string, files []output.File) string {
	light, dark := Choose(files)
	page, darkPage := light.Page, dark.Page
	light.Page, dark.Page = nil, nil
	switch {
	case page != nil && kind == HTML:
		return iframes(page, darkPage)
	case page != nil && kind == Markdown: // many of whose hosts strip an <iframe>
		link := kind.link(pageTitle, *page)
		return strings.TrimPrefix(kind.pictureText(alt, light, dark)+"\n"+link, "\n")
	}
	if i := slices.IndexFunc(files, isDocument); i >= 0 && light == (Media{}) {
		return kind.link(alt, files[i])
	}
	return kind.pictureText(alt, light, dark)
}

func isDocument(file output.File) bool { return file.Format.Document && file.Path != output.Stdout }

// link is for a file that a post cannot show.
func (kind Kind) link(alt string, file output.File) string {
	switch kind {
	case HTML:
		return fmt.Sprintf(`<a href="%s">%s</a>`+"\n", Link(file.Path), escapeHTML(alt))
	case Markdown:
		return fmt.Sprintf("[%s](%s)\n", escapeMarkdown(alt), Link(file.Path))
	}
	return ""
}

func (kind Kind) pictureText(alt string, light, dark Media) string {
	switch {
	case kind == "" || light == Media{}:
		return ""
	case kind == HTML && light.Video != nil:
		return video(alt, light, dark)
	case kind == Markdown && light.Video != nil && light.Loop == nil:
		return markdownVideo(alt, light)
	case kind == Markdown && dark == Media{}:
		return markdownImage(alt, cmp.Or(light.Loop, light.Still)) + "\n"
	}
	// Markdown cannot choose by colour scheme, but it may hold HTML.
	return picture(alt, light, dark)
}

// Media are the files of one palette that a page can show. Any may be nil.
type Media struct {
	Still, Video *output.File
	// Loop is the animated image that is shown in most places, and Smallest the quickest to load.
	Loop, Smallest *output.File
	// Page steps through the search.
	Page *output.File
}

// Choose sorts files by palette and by how a page shows them. With one palette, dark is empty.
func Choose(files []output.File) (light, dark Media) {
	for i := range files {
		file := &files[i]
		m := &light
		if file.Dark {
			m = &dark
		}
		switch {
		case file.Path == output.Stdout:
		case file.Format.Interactive:
			m.Page = cmp.Or(m.Page, file)
		case file.Format.Folder || file.Format.Document:
		case file.Format.Video:
			m.Video = cmp.Or(m.Video, file)
		case file.Format.Animated:
			m.addLoop(file)
		default:
			m.Still = cmp.Or(m.Still, file)
		}
	}
	return light, dark
}

func (m *Media) addLoop(file *output.File) {
	if m.Loop == nil || file.Format == output.GIF && m.Loop.Format != output.GIF {
		m.Loop = file
	}
	if m.Smallest == nil || file.Bytes < m.Smallest.Bytes {
		m.Smallest = file
	}
}

const (
	darkScheme    = "(prefers-color-scheme: dark)"
	reducedMotion = "(prefers-reduced-motion: reduce)"
	anyMotion     = "(prefers-reduced-motion: no-preference)"
	fluid         = `style="max-width: 100%; height: auto"`
)

// picture lists the sources from the most particular, since the first that matches is shown.
func picture(alt string, light, dark Media) string {
	var sources []string
	add := func(file *output.File, attribute, value string) {
		if file != nil {
			sources = append(sources, fmt.Sprintf(`<source srcset="%s" %s="%s" %s>`, Link(file.Path), attribute, value, dimensions(file)))
		}
	}
	// For a reader who has chosen a theme, GitHub makes every query that names a scheme
	// true or false as a whole. So the dark animation must come before the dark still.
	if dark.Still != nil {
		add(dark.Smallest, "media", darkScheme+" and "+anyMotion)
	}
	add(cmp.Or(dark.Still, dark.Smallest), "media", darkScheme)
	if light.Loop != nil {
		add(light.Still, "media", reducedMotion)
	}
	if light.Smallest != light.Loop {
		add(light.Smallest, "type", "image/"+light.Smallest.Format.Name)
	}
	shown := cmp.Or(light.Loop, light.Still)
	img := fmt.Sprintf(`<img src="%s" alt="%s" %s %s>`, Link(shown.Path), escapeHTML(alt), dimensions(shown), fluid)
	if len(sources) == 0 {
		return img + "\n"
	}
	return element("picture", "", append(sources, img))
}

// video waits to be played, and so meets the rule that motion can be paused.
func video(alt string, light, dark Media) string {
	attributes := " controls playsinline"
	if light.Still != nil {
		attributes += fmt.Sprintf(` preload="none" poster="%s"`, Link(light.Still.Path))
	}
	attributes += fmt.Sprintf(` aria-label="%s" %s %s`, escapeHTML(alt), dimensions(light.Video), fluid)
	var children []string
	if dark.Video != nil {
		children = append(children, fmt.Sprintf(`<source src="%s" type="video/%s" media="%s">`, Link(dark.Video.Path), dark.Video.Format.Name, darkScheme))
	}
	return element("video", attributes, append(children,
		fmt.Sprintf(`<source src="%s" type="video/%s">`, Link(light.Video.Path), light.Video.Format.Name),
		fmt.Sprintf(`<a href="%s">%s</a>`, Link(light.Video.Path), escapeHTML(alt)))) // for sites that strip <video>
}

// pageTitle stands in for the alt text, which would give the answer away.
const pageTitle = "Step through the search"

// iframes shows the page that suits the reader's colour scheme. A site that strips <style> shows the light one.
func iframes(light, dark *output.File) string {
	const wide = "width: 100%; border: 0"
	if dark == nil {
		return iframe(light, `style="`+wide+`"`)
	}
	return "<style>@media " + darkScheme + " { .hoofprint-light { display: none } .hoofprint-dark { display: inline !important } }</style>\n" +
		iframe(light, `class="hoofprint-light" style="`+wide+`"`) +
		iframe(dark, `class="hoofprint-dark" style="`+wide+`; display: none"`)
}

func iframe(page *output.File, attributes string) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" %s loading="lazy" %s></iframe>`+"\n", Link(page.Path), pageTitle, dimensions(page), attributes)
}

func dimensions(file *output.File) string {
	return fmt.Sprintf(`width="%d" height="%d"`, file.Logical.X, file.Logical.Y)
}

func element(name, attributes string, children []string) string {
	return fmt.Sprintf("<%s%s>\n  %s\n</%[1]s>\n", name, attributes, strings.Join(children, "\n  "))
}

func markdownImage(alt string, file *output.File) string {
	return fmt.Sprintf("![%s](%s)", escapeMarkdown(alt), Link(file.Path))
}

// markdownVideo links to the video from its poster, since Markdown has no player.
func markdownVideo(alt string, m Media) string {
	text := escapeMarkdown(alt)
	if m.Still != nil {
		text = markdownImage(alt, m.Still)
	}
	return fmt.Sprintf("[%s](%s)\n", text, Link(m.Video.Path))
}
