from tests.support.samples import Sample

SAMPLE = Sample(
    keys={"map": "S<>[]F\n.^....\n.v....", "par": 4},
    moves={"r1c2": 1, "r1c3": 2, "r1c4": 2, "r1c5": 2},
    worse_moves={"r1c2": 1, "r1c3": 2, "r1c4": 2, "r1c5": 2, "r2c2": 1, "r3c2": 6},
    scored={"dominoes": 2, "turns": 2, "par": 4, "route": ["r1c2", "r1c3", "r1c4", "r1c5"]},
    checked={"dominoes": 3, "doubles": 1, "route_length": 2},
)
