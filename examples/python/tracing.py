"""Prints a hoofprint trace. Copy this file beside your solver. A state is (x, y, ...)."""
import json


def begin(grid, **header):
    print(json.dumps({"hoofprint": 2, "grid": ["".join(row) for row in grid], **header}))


def emit(event, **fields):
    """Any event, such as emit("goal", at=state) or emit("tile", at=(x, y), char="#")."""
    print(json.dumps({"event": event, **fields}, default=sorted))  # sets become lists


def reach(state, source=None, cost=None, **more):
    """A way into state, at a total cost. A start has no source."""
    emit("reach", at=state, cost=cost, **{"from": source}, **more)


def settle(state):
    emit("settle", at=state)


def mark(at, label):
    emit("mark", at=at, label=label)


def path(states, cost=None):
    """Your own result, in place of the cheapest path."""
    emit("path", states=states, cost=cost)


def answer(key, label, value):
    emit("answer", key=key, label=label, value=value)
