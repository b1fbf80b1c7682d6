// Package browsertest opens the command's galleries, snippets and animations in Chromium.
//
// It is a module of its own, which builds and runs the command, so that users of the
// library do not download a browser driver. Run go test -count=1 in this
// folder, since the test cache cannot see that the command has changed.
package browsertest
