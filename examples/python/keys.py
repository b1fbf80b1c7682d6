"""Keys and doors, searched from key to key. With walk=True, each long move is drawn along the floor."""
import heapq
from pathlib import Path
from string import ascii_letters, ascii_lowercase, ascii_uppercase

import tracing

grid = (Path(__file__).parent / "boards/keys.txt").read_text().split()
where = {tile: (x, y) for y, row in enumerate(grid) for x, tile in enumerate(row) if tile in "@" + ascii_lowercase}


def routes_from(start):
    """Yields each key, the steps to it, and the keys that it takes to get there."""
    queue, seen = [(*start, 0, frozenset())], {start}
    for x, y, steps, needs in queue:
        tile = grid[y][x]
        if tile.islower() and steps > 0:
            yield tile, steps, needs
        if tile.isalpha() and steps > 0:
            needs |= {tile.lower()}
        for ahead in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if grid[ahead[1]][ahead[0]] != "#" and ahead not in seen:
                seen.add(ahead)
                queue.append((*ahead, steps + 1, needs))


routes = {tile: list(routes_from(at)) for tile, at in where.items()}
tracing.begin(grid, title="Keys and Doors", algorithm="Dijkstra", rules="collect every key", walk=True,
              glyphs=ascii_letters, kinds={ascii_lowercase: "key", ascii_uppercase: "door"})
queue, best = [(0, "@", "")], {("@", ""): 0}
while queue:
    cost, here, held = heapq.heappop(queue)
    if cost > best[here, held]:
        continue
    state = (*where[here], held)
    tracing.settle(state)
    if len(held) == len(where) - 1:
        tracing.goal(state)
        break
    for key, steps, needs in routes[here]:
        if key in held or not needs.issubset(held):
            continue
        more, total = "".join(sorted(held + key)), cost + steps
        if total < best.get((key, more), total + 1):
            tracing.reach((*where[key], more), state, total)
            best[key, more] = total
            heapq.heappush(queue, (total, key, more))
