// Package option lets a message name the settings that bear on it, and leaves their
// spelling to whoever shows it: the command writes crop as --crop.
package option

import (
	"fmt"
	"slices"
)

// A Name is a rule or a picture option, in lower case with hyphens: "turn-cost".
type Name string

// A Speller is a message or an error that may name options.
type Speller interface {
	Spell(spell func(Name) string) string
}

// Plain spells an option for a program's log: the option "crop".
func Plain(n Name) string { return fmt.Sprintf("the option %q", string(n)) }

// A Text is a message whose arguments may be a [Name] or another [Speller].
type Text struct {
	format string
	args   []any
}

// Textf returns the text that fmt.Sprintf would format.
func Textf(format string, args ...any) Text { return Text{format, args} }

// Spell formats the text, with each name as spell writes it.
func (t Text) Spell(spell func(Name) string) string {
	args := slices.Clone(t.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Name:
			args[i] = spell(arg)
		case Speller:
			args[i] = arg.Spell(spell)
		}
	}
	return fmt.Sprintf(t.format, args...)
}

// String spells the text with [Plain].
func (t Text) String() string { return t.Spell(Plain) }

// Mentions reports whether a message names an option.
func Mentions(s Speller, name Name) (found bool) {
	s.Spell(func(n Name) string {
		found = found || n == name
		return ""
	})
	return found
}
