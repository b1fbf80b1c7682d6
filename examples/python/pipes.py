"""A loop of pipe among junk, and what it encloses. Tile events and a kind pick out that set of tiles."""
from pathlib import Path

import tracing

grid = (Path(__file__).parent / "boards/pipes.txt").read_text().split()
N, E, S, W = (0, -1), (1, 0), (0, 1), (-1, 0)
PIPES = {"|": (N, S), "-": (E, W), "L": (N, E), "J": (N, W), "7": (S, W), "F": (S, E)}
START = (68, 49)

tracing.begin(grid, title="Pipe Maze", kinds={"|-LJ7F": "junk pipe", "I": "enclosed"}, terms={"cost": "steps"})
steps, queue = {START: 0}, [START]
for x, y in queue:
    tracing.settle((x, y))
    for dx, dy in PIPES[grid[y][x]]:
        ahead = x + dx, y + dy
        if ahead not in steps:
            tracing.reach(ahead, (x, y))
            steps[ahead] = steps[x, y] + 1
            queue.append(ahead)

enclosed = 0
for y, row in enumerate(grid):
    inside = False
    for x, tile in enumerate(row):
        if (x, y) in steps:
            inside ^= tile in "|LJ"
        elif inside:
            tracing.tile((x, y), "I")
            enclosed += 1
            tracing.answer("enclosed", "tiles enclosed", enclosed)
tracing.answer("farthest", "steps to the far end", max(steps.values()))
