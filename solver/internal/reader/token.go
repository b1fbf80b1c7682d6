package reader

import "bytes"

// A token is a piece of source code. JSON, Python and C agree on enough for a matrix.
type token struct {
	kind       tokenKind
	start, end int
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	openToken
	closeToken
	commaToken
	stringToken
	wordToken  // a number, a name or a bare tile
	otherToken // an operator, or a string that is never closed
)

// wordEnds marks the bytes that cannot be part of a word.
var wordEnds = func() (ends [256]bool) {
	for _, b := range []byte("[]{}(),\"':;=/ \t\r\n") {
		ends[b] = true
	}
	return ends
}()

// nextToken returns the first token at or after an offset.
func nextToken(code []byte, offset int) token {
	for {
		tok := nextItem(code, offset)
		if tok.kind != wordToken || code[tok.start] != '#' {
			return tok
		}
		offset = lineEnd(code, tok.start)
	}
}

// nextItem is nextToken within a row, where # starts no comment: Java prints [#, ., #].
func nextItem(code []byte, offset int) token {
	start := skipComments(code, offset)
	if start == len(code) {
		return token{endToken, start, start}
	}
	switch code[start] {
	case '[', '{', '(':
		return token{openToken, start, start + 1}
	case ']', '}', ')':
		return token{closeToken, start, start + 1}
	case ',':
		return token{commaToken, start, start + 1}
	case '"', '\'':
		return stringAt(code, start)
	case ':', ';', '=', '/':
		return token{otherToken, start, start + 1}
	}
	end := start
	for end < len(code) && !wordEnds[code[end]] && !bytes.HasPrefix(code[end:], noBreakSpace) {
		end++
	}
	return token{wordToken, start, end}
}

var noBreakSpace = []byte("\u00a0")

func stringAt(code []byte, start int) token {
	end := start + 1
	for ; end < len(code) && code[end] != '\n' && code[end] != '\r'; end++ {
		switch code[end] {
		case code[start]:
			return token{stringToken, start, end + 1}
		case '\\':
			end++
		}
	}
	return token{otherToken, start, min(end, len(code))}
}

func lineEnd(code []byte, offset int) int {
	if length := bytes.IndexAny(code[offset:], "\r\n"); length >= 0 {
		return offset + length
	}
	return len(code)
}

func skipComments(code []byte, offset int) int {
	for offset < len(code) {
		rest := code[offset:]
		switch {
		case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r' || rest[0] == '\n':
			offset++
		case bytes.HasPrefix(rest, noBreakSpace):
			offset += len(noBreakSpace)
		case bytes.HasPrefix(rest, []byte("/*")):
			_, after, _ := bytes.Cut(rest[2:], []byte("*/"))
			offset = len(code) - len(after)
		case bytes.HasPrefix(rest, []byte("//")):
			offset = lineEnd(code, offset)
		default:
			return offset
		}
	}
	return offset
}
