package render

import "example.com/hoofprint.git/solver/option"

// An OptionError is an option that is wrong in itself, or wrong for the board.
type OptionError struct {
	Option string // its name, such as "max-size"
	Cause  string
	text   option.Text
}

func (e *OptionError) Error() string { return e.Spell(option.Plain) }

// Spell implements [option.Speller].
func (e *OptionError) Spell(spell func(option.Name) string) string {
	return spell(option.Name(e.Option)) + " " + e.text.Spell(spell)
}

func optionErrorf(name option.Name, format string, args ...any) error {
	text := option.Textf(format, args...)
	return &OptionError{Option: string(name), Cause: text.String(), text: text}
}

// An adviceError blames no option, but names those that would help.
type adviceError struct{ text option.Text }

func (e adviceError) Error() string { return e.text.String() }

// Spell implements [option.Speller].
func (e adviceError) Spell(spell func(option.Name) string) string { return e.text.Spell(spell) }

func advisef(format string, args ...any) error { return adviceError{option.Textf(format, args...)} }
