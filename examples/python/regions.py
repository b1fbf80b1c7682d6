"""Regions: a flood fill from each tile that no earlier one has reached."""
import tracing

GARDEN = """
AAAAAABBBBBBBBCCCCCC
AAAAABBBBBBBBCCCCCCC
AAAABBBDDBBBBCCCAACC
AAAABBDDDDBBCCCAAAAC
AAABBBDDDDBBCCCCAACC
CAABBBBDDBBBBCCCCCCC
CCCCBBBBBBBBBBDDCCCC
CCCCCCBBBBBBBDDDDDCC
CCCCCAAABBBBDDDDDDDD
CCCCAAAAAABBDDDBBDDD
DDCCAAAAAAADDDBBBBDD
DDDDDAAAAAACCDDBBDDD
DDDDDDAAAACCCCDDDDDD
DDDDDDDAACCCCCCDDDDD
""".split()
crops = {(x, y): crop for y, row in enumerate(GARDEN) for x, crop in enumerate(row)}

tracing.begin(GARDEN, title="Garden Plots", algorithm="Flood fill", glyphs="ABCD",
              rules="a region is touching tiles of one letter")
regions, seen = [], set()
for first in crops:
    if first in seen:
        continue
    tracing.search()
    seen.add(first)
    region = [first]
    for x, y in region:
        tracing.settle((x, y))
        for side in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if side not in seen and crops.get(side) == crops[first]:
                tracing.reach(side, (x, y))
                seen.add(side)
                region.append(side)
    regions.append(region)

largest = max(regions, key=len)
inside = [(x, y) for x, y in largest if all((x + dx, y + dy) in largest for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
tracing.mark(max(inside), "largest")
tracing.answer("largest", "tiles in the largest", len(largest))
