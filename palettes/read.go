package palettes

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/hoofprint.git/solver/grid"
)

const maxFileBytes = 64 << 10

// A file is a palette as it is written. Its fields are of types that check
// themselves, so that the TOML decoder can say where a wrong value stands.
type file struct {
	Extends     base   `toml:"extends"`
	Description string `toml:"description"`

	Background *Color   `toml:"background"`
	Text       *Color   `toml:"text"`
	Muted      *Color   `toml:"muted"`
	Wall       *Color   `toml:"wall"`
	Water      *Color   `toml:"water"`
	Terrain    *[]Color `toml:"terrain"`
	Ramp       *[]Color `toml:"ramp"`
	Frontier   *Color   `toml:"frontier"`
	Answer     *Color   `toml:"answer"`
	Turn       *Color   `toml:"turn"`
	Start      *Color   `toml:"start"`
	Goal       *Color   `toml:"goal"`
}

const keys = "extends, description, background, text, muted, wall, water, terrain, ramp, frontier, answer, turn, start, goal"

type base struct{ palette *Palette }

func (b *base) UnmarshalText(name []byte) (err error) {
	b.palette, err = Named(string(name))
	return err
}

// Read reads a palette in TOML. It may name a built-in one with extends, and must
// otherwise give every role. A fault in the text is a [*grid.Error].
func Read(r io.Reader) (*Palette, error) {
	text, err := io.ReadAll(io.LimitReader(grid.Decode(r), maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileBytes {
		return nil, &grid.Error{Line: 1, Column: 1, Cause: "a palette file is at most 64 KiB"}
	}
	var f file
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&f); err != nil {
		return nil, place(err, text)
	}
	p, missing := f.palette()
	if f.Extends.palette == nil && len(missing) > 0 {
		cause := fmt.Sprintf(`no colour for %s; give each, or add extends = "night"`, strings.Join(missing, ", "))
		return nil, &grid.Error{Line: 1, Column: 1, Cause: cause}
	}
	for key, colors := range map[string][]Color{"terrain": p.Terrain, "ramp": p.Ramp} {
		if len(colors) == 0 {
			return nil, &grid.Error{Line: lineOf(key, text), Column: 1, Cause: key + " needs at least one colour"}
		}
	}
	return p, nil
}

// palette lays the file's colours over its base, and lists the roles that it leaves out.
func (f *file) palette() (p *Palette, missing []string) {
	if p = f.Extends.palette; p == nil {
		p = new(Palette)
	}
	p.Description = f.Description
	take(&p.Background, f.Background, "background", &missing)
	take(&p.Text, f.Text, "text", &missing)
	take(&p.Muted, f.Muted, "muted", &missing)
	take(&p.Wall, f.Wall, "wall", &missing)
	take(&p.Water, f.Water, "water", &missing)
	take(&p.Terrain, f.Terrain, "terrain", &missing)
	take(&p.Ramp, f.Ramp, "ramp", &missing)
	take(&p.Frontier, f.Frontier, "frontier", &missing)
	take(&p.Answer, f.Answer, "answer", &missing)
	take(&p.Turn, f.Turn, "turn", &missing)
	take(&p.Start, f.Start, "start", &missing)
	take(&p.Goal, f.Goal, "goal", &missing)
	return p, missing
}

func take[T Color | []Color](role, given *T, key string, missing *[]string) {
	if given == nil {
		*missing = append(*missing, key)
		return
	}
	*role = *given
}

// place turns the decoder's error into one that names the line and shows it.
func place(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		line, column := first.Position()
		cause := fmt.Sprintf("%q is not a key; the keys are %s", strings.Join(first.Key(), "."), keys)
		return &grid.Error{Line: line, Column: column, Cause: cause}
	}
	fault := &grid.Error{Line: 1, Column: 1, Cause: strings.TrimPrefix(err.Error(), "toml: ")}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault.Line, fault.Column = wrong.Position()
		if strings.HasPrefix(fault.Cause, "cannot decode") {
			fault.Cause = `a value of the wrong kind: terrain and ramp take a list such as ["#000", "#fff"], and other keys one string`
		}
		if lines := bytes.Split(text, []byte("\n")); fault.Line <= len(lines) {
			fault.Cause += fmt.Sprintf(", in `%.80s`", bytes.TrimSpace(lines[fault.Line-1]))
		}
	}
	return fault
}

func lineOf(key string, text []byte) int {
	for i, line := range bytes.Split(text, []byte("\n")) {
		if bytes.HasPrefix(bytes.TrimSpace(line), []byte(key)) {
			return i + 1
		}
	}
	return 1
}
