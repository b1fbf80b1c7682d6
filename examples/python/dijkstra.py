"""Solves a reindeer maze, and prints a trace for hoofprint to draw.

    python3 dijkstra.py maze.txt | hoofprint render - -o mine.gif
"""
import heapq
import json
import sys

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def emit(**fields):
    print(json.dumps(fields))


with open(sys.argv[1], encoding="utf-8-sig") as file:
    rows = [line.strip() for line in file if line.strip() and not line.startswith(";")]
tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
start = next((x, y, "E") for (x, y), tile in tiles.items() if tile == "S")

emit(hoofprint=1, grid=rows, title="My Dijkstra")
emit(event="reach", at=start, cost=0)
queue, settled, best = [(0, start)], set(), None
while queue:
    cost, state = heapq.heappop(queue)
    if best is not None and cost > best:
        break
    if state in settled:
        continue
    settled.add(state)
    emit(event="settle", at=state)
    x, y, facing = state
    if tiles[x, y] == "E":
        best = cost
        emit(event="goal", at=state)
        continue
    for way, (dx, dy) in STEPS.items():
        if (x + dx, y + dy) in tiles:
            quarter_turns = 1 - dx * STEPS[facing][0] - dy * STEPS[facing][1]
            ahead, total = (x + dx, y + dy, way), cost + 1 + 1000 * quarter_turns
            # Print every offer: hoofprint keeps the cheapest, and those that tie with it.
            emit(event="reach", at=ahead, cost=total, **{"from": state})
            heapq.heappush(queue, (total, ahead))
if best is None:
    emit(event="fail")
