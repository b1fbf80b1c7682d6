package replay

// Tracking is what a replay records beyond each tile's age and shade. Each costs time.
type Tracking uint16

// What can be tracked.
const (
	TrackShapes    Tracking = 1 << iota // how lines pass through tiles, and which neighbours a change reshapes
	TrackStates                         // each tile's states, by facing
	TrackEdges                          // every edge of the DAG
	TrackQueue                          // the queue in order, and what each step did to it
	TrackAfterglow                      // the age between fresh and old
	TrackStep                           // only the tile of the latest step is fresh, though the search has been there before
	TrackOneWalk                        // one best path alone, on a cleared board, in place of them all
	TrackCrowd                          // the climbs of more than a few of a crowd of searches
	TrackBand                           // tied paths as a band, with one of them as the path
	TrackMiddle                         // that one keeps to the middle of the band
	TrackAlone                          // the tiles that no other compared search explores
	TrackThreads                        // every move of the search, and not only the first into each tile
	TrackJourney                        // the scene's journey, in place of its best paths
	TrackSpills                         // the tiles around any that changes, for layers that paint across them

	statesTracked = TrackStates | TrackEdges | TrackQueue
)
