package palettes

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 64 << 10

// An Error is a fault at a place in a palette file, counted from 1.
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause) }

// A file is a palette as it is written. Its fields are of types that check
// themselves, so that the TOML decoder can say where a wrong value stands.
type file struct {
	Extends     base   `toml:"extends"`
	Description string `toml:"description"`

	Background *hex   `toml:"background"`
	Text       *hex   `toml:"text"`
	Muted      *hex   `toml:"muted"`
	Wall       *hex   `toml:"wall"`
	Water      *hex   `toml:"water"`
	Terrain    *[]hex `toml:"terrain"`
	Ramp       *[]hex `toml:"ramp"`
	Frontier   *hex   `toml:"frontier"`
	Answer     *hex   `toml:"answer"`
	Turn       *hex   `toml:"turn"`
	Start      *hex   `toml:"start"`
	Goal       *hex   `toml:"goal"`
	Rival      *hex   `toml:"rival"`
	Card       *hex   `toml:"card"`
}

const keys = "extends, description, background, text, muted, wall, water, terrain, ramp, frontier, answer, turn, start, goal, rival, card"

type base struct{ palette *Palette }

func (b *base) UnmarshalText(name []byte) (err error) {
	if len(name) == 0 {
		return errors.New("extends needs the name of a palette")
	}
	b.palette, err = Named(string(name))
	return err
}

// A hex is a colour written "#rrggbb" or "#rgb". Its field is hidden so that no table can set it.
type hex struct{ color Color }

var hexPattern = regexp.MustCompile(`^(?:#?([[:xdigit:]]{6})|#([[:xdigit:]]{3}))$`)

func (h *hex) UnmarshalText(text []byte) error {
	parsed, err := colorful.Hex(hexPattern.ReplaceAllString(strings.TrimSpace(string(text)), "#$1$2"))
	if err != nil || !hexPattern.Match(bytes.TrimSpace(text)) {
		return fmt.Errorf(`%q is not a colour such as "#ffc53d"`, text)
	}
	h.color.R, h.color.G, h.color.B = parsed.RGB255()
	return nil
}

// Read reads a palette in TOML. It may name a built-in one with extends, and must
// otherwise give every role. A fault in the text is an [*Error].
func Read(r io.Reader) (*Palette, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileBytes {
		return nil, &Error{Line: 1, Column: 1, Cause: "a palette file is at most 64 KiB"}
	}
	f, err := decode(text)
	if err != nil {
		return nil, place(err, text)
	}
	p, missing := f.palette()
	if f.Extends.palette == nil && len(missing) > 0 {
		cause := fmt.Sprintf(`no colour for %s; give each, or add extends = "night"`, strings.Join(missing, ", "))
		return nil, &Error{Line: 1, Column: 1, Cause: cause}
	}
	return p, nil
}

func decode(text []byte) (f file, err error) {
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&f)
	switch {
	case err != nil:
		return f, err
	case f.Terrain != nil && len(*f.Terrain) == 0:
		return f, errors.New("terrain needs at least one colour")
	case f.Ramp != nil && len(*f.Ramp) == 0:
		return f, errors.New("ramp needs at least one colour")
	}
	var raw map[string]any         // of any shape, since the shape is what is checked
	_ = toml.Unmarshal(text, &raw) // it has been decoded once already
	for _, key := range slices.Sorted(maps.Keys(raw)) {
		if holdsTable(raw[key]) {
			return f, fmt.Errorf("%s: %s", key, wrongKind)
		}
	}
	return f, nil
}

const wrongKind = `a value of the wrong kind: terrain and ramp take a list such as ["#000", "#fff"], and other keys one string`

// holdsTable finds a table where a string belongs. The decoder takes an empty one for a zero value.
func holdsTable(value any) bool {
	list, _ := value.([]any)
	_, table := value.(map[string]any)
	return table || slices.ContainsFunc(list, holdsTable)
}

// palette lays the file's colours over its base, and lists the roles that it leaves out.
func (f *file) palette() (p *Palette, missing []string) {
	p = f.Extends.palette
	if p == nil {
		p = new(Palette)
	}
	p.Description = f.Description
	one := func(key string, role *Color, given *hex) {
		if given == nil {
			missing = append(missing, key)
			return
		}
		*role = given.color
	}
	list := func(key string, role *[]Color, given *[]hex) {
		if given == nil {
			missing = append(missing, key)
			return
		}
		*role = nil
		for _, h := range *given {
			*role = append(*role, h.color)
		}
	}
	one("background", &p.Background, f.Background)
	one("text", &p.Text, f.Text)
	one("muted", &p.Muted, f.Muted)
	one("wall", &p.Wall, f.Wall)
	one("water", &p.Water, f.Water)
	list("terrain", &p.Terrain, f.Terrain)
	list("ramp", &p.Ramp, f.Ramp)
	one("frontier", &p.Frontier, f.Frontier)
	one("answer", &p.Answer, f.Answer)
	one("turn", &p.Turn, f.Turn)
	one("start", &p.Start, f.Start)
	one("goal", &p.Goal, f.Goal)
	if f.Rival != nil {
		p.Rival = &f.Rival.color
	}
	if f.Card != nil {
		p.Card = &f.Card.color
	}
	return p, missing
}

// place turns the decoder's error into one that names the line and shows it.
func place(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		line, column := first.Position()
		cause := fmt.Sprintf("%q is not a key; the keys are %s", strings.Join(first.Key(), "."), keys)
		return &Error{Line: line, Column: column, Cause: cause}
	}
	fault := &Error{Line: 1, Column: 1, Cause: strings.TrimPrefix(err.Error(), "toml: ")}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault.Line, fault.Column = wrong.Position()
		if strings.HasPrefix(fault.Cause, "cannot decode") {
			fault.Cause = wrongKind
		}
		if lines := bytes.Split(text, []byte("\n")); fault.Line <= len(lines) {
			fault.Cause += fmt.Sprintf(", in `%.80s`", bytes.TrimSpace(lines[fault.Line-1]))
		}
	} else {
		fault.Line = lineOf(err, text)
	}
	return fault
}

// lineOf places an error that has no position: it is on the first line that is enough to cause it.
func lineOf(fault error, text []byte) int {
	number, end := 0, 0
	for line := range bytes.Lines(text) {
		number++
		end += len(line)
		if !bytes.ContainsAny(line, "=,]") {
			continue
		}
		if _, err := decode(text[:end]); err != nil && err.Error() == fault.Error() {
			break
		}
	}
	return number
}
