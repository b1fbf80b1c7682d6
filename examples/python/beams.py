"""Beams and mirrors: a flood fill over (x, y, dx, dy). Kinds pick out the mirrors and splitters."""
import random
from collections import deque

import tracing

SIZE = 110
random.seed(2)
grid = [random.choices("./\\|-", weights=[90, 2.5, 2.5, 2.5, 2.5], k=SIZE) for _ in range(SIZE)]


def ways_out(tile, dx, dy):
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "\\":
        return [(dy, dx)]
    if tile == "|" and dx:
        return [(0, -1), (0, 1)]
    if tile == "-" and dy:
        return [(-1, 0), (1, 0)]
    return [(dx, dy)]


tracing.begin(grid, title="Beams and Mirrors", kinds={"/\\": "mirror", "|-": "splitter"},
              terms={"cost": "steps", "start": "lamp"})
start = (0, 0, 1, 0)
queue, seen = deque([start]), {start}
while queue:
    beam = x, y, dx, dy = queue.popleft()
    tracing.settle(beam)
    for dx, dy in ways_out(grid[y][x], dx, dy):
        ahead = (x + dx, y + dy, dx, dy)
        if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE and ahead not in seen:
            tracing.reach(ahead, beam)
            seen.add(ahead)
            queue.append(ahead)
tracing.answer("lit", "tiles lit", len({beam[:2] for beam in seen}))
