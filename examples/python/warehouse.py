"""A robot that pushes boxes. There is no search: tile events change the board, and ticks pace them."""
import random

import tracing

SIZE = 50
random.seed(15)
grid = [["#" if {x, y} & {0, SIZE - 1} else random.choices(".O#", weights=[69, 26, 5])[0]
         for x in range(SIZE)] for y in range(SIZE)]
x = y = SIZE // 2
grid[y][x] = "@"
moves = random.choices([(0, -1), (1, 0), (0, 1), (-1, 0)], k=20_000)


def put(x, y, char):
    grid[y][x] = char
    tracing.tile((x, y), char)


tracing.begin(grid, title="Warehouse Woes", kinds={"@": "robot", "O": "box"}, terms={"cost": "moves"})
pushes = 0
for dx, dy in moves:
    run = 1
    while grid[y + run * dy][x + run * dx] == "O":
        run += 1
    if grid[y + run * dy][x + run * dx] == ".":
        if run > 1:
            put(x + run * dx, y + run * dy, "O")
            pushes += 1
            tracing.answer("pushes", "pushes", pushes)
        put(x, y, ".")
        x, y = x + dx, y + dy
        put(x, y, "@")
    tracing.tick()
