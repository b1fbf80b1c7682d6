"""A search from both ends. Neither half knows the whole path, so the solver gives its own."""
import tracing

CAVE = """
#########################
#.......#.......#.......#
#.......#.......#.......#
#..###..#..###..#..###..#
#....#.......#.......#..#
#....#.......#.......#..#
#....#####...#####...#..#
#.S..#.......#.......#E.#
#....#...#####...#####..#
#....#.......#.......#..#
#..###..#....#..#....#..#
#.......#.......#.......#
#.......#..###..#..###..#
#.......#.......#.......#
#########################
""".split()
START, END = (2, 7), (22, 7)


def search():
    """Widens each side by one step in turn, and returns the two halves once they touch."""
    routes = [{START: [START]}, {END: [END]}]  # by side: a shortest route to each tile seen
    fronts, side = [[START], [END]], 0
    while fronts[side]:
        front, fronts[side] = fronts[side], []
        for x, y in front:
            tracing.settle((x, y, side))
            for to in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if CAVE[to[1]][to[0]] != "#" and to not in routes[side]:
                    tracing.reach((*to, side), (x, y, side))
                    routes[side][to] = routes[side][x, y] + [to]
                    fronts[side].append(to)
                    if to in routes[1 - side]:
                        return routes[0][to], routes[1][to]
        side = 1 - side
    raise SystemExit("no path")


tracing.begin(CAVE, title="Meeting in the Middle", algorithm="Two-way BFS", rules="one search from S, one from E",
              terms={"cost": "steps from an end", "path": "joined path"},
              answers=[{"measure": "score", "label": "steps"}, {"measure": "settled", "label": "tiles searched"}])
tracing.reach((*START, 0))
tracing.reach((*END, 1))
out, back = search()
tracing.mark(out[-1], f"meet: {len(out) - 1} + {len(back) - 1}")
tracing.path(out + back[-2::-1])
