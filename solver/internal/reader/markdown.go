package reader

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"
)

// A board that is pasted from a chat, a forum or a mail brings their markup with it.

// removeMarkup strips block quotes and code fences, of which either may be inside the other.
func (t *Text) removeMarkup() {
	t.unfence()
	if t.unquote() {
		t.quoted = true
		t.unfence()
	}
	t.dropTildeFences()
}

// rewrite changes each line from one on, and drops those that are left blank.
func (t *Text) rewrite(from int, change func(line) line) {
	rest := t.lines[from:]
	t.lines = t.lines[:from]
	for _, l := range rest {
		t.add(change(l))
	}
}

// quoteMarks matches the marks before a quoted line, and the one space that they own.
var quoteMarks = regexp.MustCompile(`^ *>( ?>)*( |$)`)

// unquote removes the marks from a text that ends in a block quote, and reports whether it did.
func (t *Text) unquote() bool {
	if t.Len() == 0 {
		return false
	}
	marks := bytes.TrimRight(quoteMarks.Find(t.bytes(t.lines[t.Len()-1])), " ")
	isUnquoted := func(l line) bool { return !beginsWithWord(t.bytes(l), marks) }
	first := slices.IndexFunc(t.lines, func(l line) bool { return !isUnquoted(l) })
	if len(marks) == 0 || t.Len()-first < 2 || slices.ContainsFunc(t.lines[first:], isUnquoted) {
		return false
	}
	t.rewrite(first, func(l line) line {
		l.start += int32(min(len(marks)+1, len(t.untrimmed(l))))
		l.end = max(l.end, l.start)
		return l
	})
	return true
}

func beginsWithWord(text, word []byte) bool {
	rest, found := bytes.CutPrefix(text, word)
	return found && (len(rest) == 0 || rest[0] == ' ')
}

// Any other word after a fence is kept, to be judged as a title or a row.
const language = `(?i:text|txt|plain|plaintext|none|ascii|console|output|raw|csv|tsv|json|md|markdown|` +
	`sh|bash|shell|c|cpp|c\+\+|csharp|go|java|js|javascript|ts|typescript|py|python|ruby|rust)`

var (
	openingFence = regexp.MustCompile("^[ \t\"]*```( ?" + language + `[,;"]*$)?`)
	tildeFence   = regexp.MustCompile(`^~~~( ?` + language + `)?$`)
)

// unfence removes code fences. One may share a line with the first or the last row.
func (t *Text) unfence() {
	const fence = "```"
	t.rewrite(0, func(l line) line {
		if !bytes.Contains(t.bytes(l), []byte(fence)) {
			return l
		}
		// Blanks before a lone fence are kept, since they could be the last row.
		if len(t.untrimmed(l)) > len(t.bytes(l)) || string(bytes.TrimLeft(t.bytes(l), punctuation)) != fence {
			l.start += int32(len(openingFence.Find(t.bytes(l))))
		}
		if row, closed := bytes.CutSuffix(t.bytes(l), []byte(fence)); closed {
			l.end = l.start + int32(len(bytes.TrimRightFunc(row, isBlank)))
		}
		return l
	})
}

// dropTildeFences removes a pair of ~~~ lines, unless they are as wide as the rows and so could be two.
func (t *Text) dropTildeFences() {
	const fence = "~~~"
	last := t.Len() - 1
	if last < 2 || t.Line(last) != fence {
		return
	}
	opening := slices.IndexFunc(t.lines[:last-1], func(l line) bool { return tildeFence.Match(t.trimmed(l)) })
	isWider := func(l line) bool { return utf8.RuneCount(t.trimmed(l)) > len(fence) }
	if opening >= 0 && slices.ContainsFunc(t.lines[opening+1:last], isWider) {
		t.lines = slices.Delete(t.lines[:last], opening, opening+1)
	}
}
