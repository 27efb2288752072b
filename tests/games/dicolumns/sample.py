from tests.support.samples import Sample

SAMPLE = Sample(
    keys={"board": {"columns": 3, "rows": 1, "rerolls": 0}, "scoring": {"2": 7, "3": 20}},
    moves={"r1c1": 4, "r1c2": 4, "r1c3": 1},
    worse_moves={"r1c1": 4, "r1c2": 1, "r1c3": 4},
    scored={"score": 7},
    checked={"max_score": 20},
)
