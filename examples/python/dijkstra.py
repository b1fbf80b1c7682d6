"""Solves a reindeer maze, and prints a trace for hoofprint to draw.

    python3 dijkstra.py maze.txt | hoofprint render - -o mine.gif
"""
import heapq
import sys

import tracing

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

with open(sys.argv[1], encoding="utf-8-sig") as file:
    rows = [line.strip() for line in file if line.strip() and not line.startswith(";")]
tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
start = next((x, y, "E") for (x, y), tile in tiles.items() if tile == "S")
end = next(at for at, tile in tiles.items() if tile == "E")

tracing.begin(rows, title="My Dijkstra")
tracing.goal(end)
tracing.reach(start)
queue, settled, best = [(0, start)], set(), None
while queue:
    cost, state = heapq.heappop(queue)
    if best is not None and cost > best:
        break
    if state in settled:
        continue
    settled.add(state)
    tracing.settle(state)
    x, y, facing = state
    if (x, y) == end:
        best = cost
        continue
    for way, (dx, dy) in STEPS.items():
        if (x + dx, y + dy) in tiles:
            quarter_turns = 1 - dx * STEPS[facing][0] - dy * STEPS[facing][1]
            ahead, total = (x + dx, y + dy, way), cost + 1 + 1000 * quarter_turns
            # Print every move: hoofprint keeps the cheapest, and those that tie with it.
            tracing.reach(ahead, state, total)
            heapq.heappush(queue, (total, ahead))
