package option_test

import (
	"fmt"

	"example.com/hoofprint.git/solver/option"
)

func Example() {
	advice := option.Textf("use %s", option.Name("crop"))
	text := option.Textf("%q is too large; %v", "crop", advice)
	fmt.Println(text)
	fmt.Println(text.Spell(func(n option.Name) string { return "--" + string(n) }))
	fmt.Println(option.Mentions(text, "crop"), option.Mentions(text, "cell"))
	// Output:
	// "crop" is too large; use the option "crop"
	// "crop" is too large; use --crop
	// true false
}
