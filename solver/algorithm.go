package solver

// An Algorithm decides the order in which states leave the queue.
type Algorithm uint8

// The algorithms. Dijkstra and A* find every best path. The others keep the first
// way into a state, even when a cheaper one turns up; see [Solution.Unproven].
const (
	Dijkstra Algorithm = iota // lowest cost first
	AStar                     // lowest cost plus estimate first; needs an [Estimator]
	BFS                       // first in, first out
	DFS                       // last in, first out
	Greedy                    // lowest estimate first; needs an [Estimator]

	// Observed is the order of a trace that follows no known rule. It cannot be searched with.
	Observed
)

var algorithmNames = [...]struct{ name, title string }{
	Dijkstra: {"dijkstra", "Dijkstra"},
	AStar:    {"astar", "A*"},
	BFS:      {"bfs", "BFS"},
	DFS:      {"dfs", "DFS"},
	Greedy:   {"greedy", "Greedy"},
	Observed: {"observed", "Observed"},
}

// Algorithms lists those that [Search] can run.
func Algorithms() []Algorithm { return []Algorithm{Dijkstra, AStar, BFS, DFS, Greedy} }

// Name returns the name that people type, such as "astar".
func (a Algorithm) Name() string { return algorithmNames[min(a, Observed)].name }

// String returns the name that pictures show, such as "A*".
func (a Algorithm) String() string { return algorithmNames[min(a, Observed)].title }

// NeedsEstimate reports whether the order depends on an estimate of the cost to a goal.
func (a Algorithm) NeedsEstimate() bool { return a == AStar || a == Greedy }

// improves reports whether a cheaper way into a state replaces the first.
func (a Algorithm) improves() bool { return a == Dijkstra || a == AStar }

// Ties is the rule for which of the states with equal keys leaves the queue first.
// A state whose cost falls counts as queued at that moment.
type Ties string

// The rules for ties.
const (
	Oldest  Ties = "oldest"  // the first queued
	Newest  Ties = "newest"  // the last queued
	Nearest Ties = "nearest" // the lowest estimate, and then the oldest
)
