"""Moving obstacles: a state is a tile and a time, and the board changes at every tick."""
import tracing

ROAD = """
#####################
#S..................#
######.##############
>>>>>>...>>>>>...>>>>
.<<<<...<<<...<<<<<..
######.##############
#...................#
##############.######
>>>...>>>>>>>>>...>>>
<<...<<<<<<...<<<<..<
##############.######
#..................E#
#####################
""".split()
START, END = (1, 1), (19, 11)
TILES = [(x, y) for y, row in enumerate(ROAD) for x in range(len(row))]


def tile(x, y, time):
    """Each lane of cars slides one tile a tick, and wraps round."""
    row = ROAD[y]
    speed = (">" in row) - ("<" in row)
    return row[(x - speed * time) % len(row)]


tracing.begin(ROAD, title="Crossing the Road", algorithm="BFS", kinds={"<>": "car"},
              terms={"cost": "ticks", "path": "route"}, rules="cars move a tile a tick; step or wait")
time, routes = 0, {START: [START]}  # one way to each tile that can be held at this time
while END not in routes:
    ahead = {}
    for x, y in routes:
        tracing.settle((x, y, time))
    for dx, dy in (0, 0), (0, 1), (1, 0), (-1, 0), (0, -1):
        for (x, y), route in routes.items():
            to = x + dx, y + dy
            # The tile must be clear both before and after the cars move.
            if to in TILES and to not in ahead and {tile(*to, time), tile(*to, time + 1)} <= set(".SE"):
                tracing.reach((*to, time + 1), (x, y, time))
                ahead[to] = route + [to]
    time, routes = time + 1, ahead
    for at in TILES:
        if tile(*at, time) != tile(*at, time - 1):
            tracing.tile(at, tile(*at, time))
    tracing.tick()

route = routes[END]
tracing.goal(END)
for at in dict.fromkeys(route):
    if waits := sum(a == b == at for a, b in zip(route, route[1:])):
        tracing.mark(at, f"wait {waits}")
