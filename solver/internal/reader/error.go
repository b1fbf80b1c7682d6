package reader

import (
	"fmt"
	"strings"

	"example.com/hoofprint.git/solver/option"
)

// An Error is a fault at a place in the input, counted from 1. Line is 0 for a
// fault that has no place, such as a missing start.
type Error struct {
	Line, Column int
	Cause        string
	// Quote is the input's own text at that place, or empty. Cause calls it "this
	// text", and the message shows it there. Clear it to keep the input private.
	Quote string

	text option.Speller // Cause, before the options in it were spelled
}

// Errorf returns an error at a place. Its arguments may include an [option.Name].
func Errorf(line, column int, format string, args ...any) *Error {
	text := option.Textf(format, args...)
	return &Error{Line: line, Column: column, Cause: text.String(), text: text}
}

// Quoting sets Quote to the start of a text, and returns e.
func (e *Error) Quoting(text string) *Error {
	e.Quote = fmt.Sprintf("%.60s", text)
	return e
}

func (e *Error) Error() string { return e.Spell(option.Plain) }

// Spell implements [option.Speller].
func (e *Error) Spell(spell func(option.Name) string) string {
	cause := e.Cause
	if e.text != nil {
		cause = e.text.Spell(spell)
	}
	if e.Quote != "" {
		cause = strings.Replace(cause, "this text", fmt.Sprintf("%q", e.Quote), 1)
	}
	if e.Line == 0 {
		return cause
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, cause)
}
