package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// checkSpelling catches the typing mistakes that pflag would silently read as something else.
func checkSpelling(flags *pflag.FlagSet, args []string) error {
	given := map[*pflag.Flag]bool{}
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		if err := checkDashes(flags, arg); err != nil {
			return err
		}
		flag := lookUp(flags, arg)
		if flag == nil {
			continue
		}
		if given[flag] && !mayRepeat(flag) {
			return fmt.Errorf("--%s is given twice, but applies to the whole command; give it once, or run the command once for each value", flag.Name)
		}
		given[flag] = true
		if strings.Contains(arg, "=") || i+1 == len(args) {
			continue
		}

		next := args[i+1]
		isSwitch := flag.NoOptDefVal != ""
		switch {
		case isSwitch && (next == "true" || next == "false"):
			return fmt.Errorf("%s takes no separate value; write %s=%s", arg, arg, next)
		case !isSwitch && lookUp(flags, next) != nil:
			return fmt.Errorf("%s needs a value, but is followed by %s", arg, next)
		case !isSwitch:
			i++ // skip the value, which may begin with a dash
		}
	}
	return nil
}

// checkDashes refuses a long flag that has one dash.
func checkDashes(flags *pflag.FlagSet, arg string) error {
	word, dashed := strings.CutPrefix(arg, "-")
	name, _, _ := strings.Cut(word, "=")
	if name == "out" {
		name = "output"
	}
	switch {
	case dashed && flags.Lookup(name) != nil:
		return fmt.Errorf("%s needs two dashes: --%s", arg, name)
	case strings.HasPrefix(arg, "-o") && name != "o": // pflag would take the rest for the file's name
		return fmt.Errorf("%s is not a flag; write -o NAME or --output NAME", arg)
	}
	return nil
}

// lookUp returns the flag that an argument names, or nil.
func lookUp(flags *pflag.FlagSet, arg string) *pflag.Flag {
	spelt, _, _ := strings.Cut(arg, "=")
	if name, long := strings.CutPrefix(spelt, "--"); long {
		return flags.Lookup(name)
	}
	if len(spelt) == 2 && spelt[0] == '-' {
		return flags.ShorthandLookup(spelt[1:])
	}
	return nil
}
