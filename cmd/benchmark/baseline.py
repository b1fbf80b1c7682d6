"""The script that hoofprint is measured against: heapq, numpy and Pillow.

    baseline.py MAZE CELL FRAMES OUT.gif

It is as quick as such a script gets: flat squares of palette indices, with no
text, no paths and no optimising pass.
"""
import sys
from heapq import heappop, heappush

import numpy
from PIL import Image

FLOOR, WALL, FRONTIER, FIRST_SHADE, SHADES = 0, 1, 2, 3, 24
TURN_COST = 1000


def read_maze(path):
    with open(path, encoding="ascii") as file:
        rows = [line.rstrip() for line in file if line.startswith("#")]
    return "".join(rows), len(rows[0])


def search(maze, width):
    """Lists the (cell, cost) of each state as Dijkstra settles it."""
    ahead = (-width, 1, width, -1)
    heap, done, settled = [(0, maze.find("S"), 1)], set(), []
    while heap:
        cost, cell, heading = heappop(heap)
        state = cell * 4 + heading
        if state in done:
            continue
        done.add(state)
        settled.append((cell, cost))
        if maze[cell] == "E":
            return settled
        forward = cell + ahead[heading]
        if maze[forward] != "#":
            heappush(heap, (cost + 1, forward, heading))
        heappush(heap, (cost + TURN_COST, cell, (heading + 1) & 3))
        heappush(heap, (cost + TURN_COST, cell, (heading - 1) & 3))
    return settled


def draw(maze, width, settled, cell_px, frame_count):
    colours = [11, 15, 25, 65, 74, 99, 255, 255, 255]
    for shade in range(SHADES):
        colours += [130 - 4 * shade, 80 + 5 * shade, 238 - 2 * shade]
    cells, costs = numpy.array(settled).T
    cells, first = numpy.unique(cells, return_index=True)
    arrival = numpy.full(len(maze), frame_count)
    arrival[cells] = first * frame_count // len(settled)
    final = numpy.where(numpy.frombuffer(maze.encode(), numpy.uint8) == ord("#"), WALL, FLOOR).astype(numpy.uint8)
    bare = final.copy()
    final[cells] = FIRST_SHADE + costs[first] * (SHADES - 1) // max(costs[-1], 1)
    for frame in range(frame_count):
        indices = numpy.where(arrival < frame, final, bare)
        indices[arrival == frame] = FRONTIER
        image = Image.frombytes("P", (width, len(maze) // width), indices.tobytes())
        image = image.resize((image.width * cell_px, image.height * cell_px), Image.NEAREST)
        image.putpalette(colours)
        yield image


def main(path, cell_px, frame_count, out):
    maze, width = read_maze(path)
    frames = draw(maze, width, search(maze, width), int(cell_px), int(frame_count))
    next(frames).save(out, save_all=True, append_images=frames, duration=50, loop=0, optimize=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
