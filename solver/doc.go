// Package solver searches a grid for its cheapest paths and keeps what a picture
// needs: a [Log] of every step, and the [DAG] of every best way into each state.
//
// Define a puzzle over any comparable state with [Puzzle], or number the states
// yourself and implement [Problem] for the most speed. Either gives a [Solution].
// The package knows no particular puzzle and no pixel.
package solver
