package examples_test

import (
	"strings"
	"testing"

	"example.com/hoofprint.git/examples"
)

func TestEveryExampleIsDescribedInPlainText(t *testing.T) {
	for _, name := range examples.Names() {
		if text := examples.Description(name); !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "`[\n") {
			t.Errorf("%s: README.md describes it as %q", name, text)
		}
	}
	if text := examples.Description("nothing"); text != "" {
		t.Errorf("no example is described as %q", text)
	}
}
