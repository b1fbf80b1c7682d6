"""Prints a hoofprint trace. Copy this file beside your solver. A state is (x, y, ...)."""
import json


def begin(grid, kinds=None, **header):
    """The header. kinds names sorts of tile by their characters, as in {"[]": "box"}."""
    if isinstance(kinds, dict):
        kinds = [{"chars": chars, "label": label} for chars, label in kinds.items()]
    print(json.dumps({"hoofprint": 3, "grid": ["".join(row) for row in grid], "kinds": kinds, **header}))


def emit(event, **fields):
    """Any event, by its name and fields."""
    print(json.dumps({"event": event, **fields}, default=sorted))  # sets become lists


def reach(state, source=None, cost=None, **more):
    """A way into state, at a total cost. A start has no source. Takes jump=True and estimate=N."""
    emit("reach", at=state, cost=cost, **{"from": source}, **more)


def settle(state):
    """The state leaves the queue."""
    emit("settle", at=state)


def goal(state):
    """The state is a goal. A bare (x, y) means any state on that tile."""
    emit("goal", at=state)


def fail():
    """There is no path."""
    emit("fail")


def search():
    """A new search begins, with its own states."""
    emit("search")


def path(states, cost=None, jumps=None):
    """Your own result, in place of the cheapest path."""
    emit("path", states=list(states), cost=cost, jumps=jumps)


def tile(at, char):
    """The board has this character here from now on."""
    emit("tile", at=at, char=char)


def tick():
    """A moment has passed. Ticks set the pace of the animation."""
    emit("tick")


def mark(at, label):
    """A callout on a tile, from now on."""
    emit("mark", at=at, label=label)


def unmark(at):
    emit("mark", at=at, clear=True)


def answer(key, label, value):
    """A headline figure, in place of any earlier one with its key."""
    emit("answer", key=key, label=label, value=value)
