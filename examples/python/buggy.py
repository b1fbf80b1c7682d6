"""A reindeer solver with a bug, for `hoofprint compare` to find. docs/own-solver.md gives it away."""
import sys
from heapq import heappop, heappush
from pathlib import Path

import tracing

grid = Path(sys.argv[1]).read_text(encoding="utf-8-sig").split()
where = {tile: (r, c) for r, row in enumerate(grid) for c, tile in enumerate(row)}
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north

tracing.begin(grid, order="row,col", title="My solver")
tracing.goal(where["E"])
heap, done = [(0, *where["S"], 0)], set()
while heap:
    score, r, c, way = heappop(heap)
    if (r, c, way) in done:
        continue
    done.add((r, c, way))
    tracing.settle((r, c, *WAYS[way]))
    if grid[r][c] == "E":
        break
    for new_way, (dr, dc) in enumerate(WAYS):
        if grid[r + dr][c + dc] != "#":
            total = score + 1 + 1000 * abs(new_way - way)
            tracing.reach((r + dr, c + dc, dr, dc), (r, c, *WAYS[way]), total)
            heappush(heap, (total, r + dr, c + dc, new_way))
