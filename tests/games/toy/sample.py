from tests.support.samples import Sample

SAMPLE = Sample(
    keys={"rows": [{"label": "Apples", "times": 3}, {"label": "Pears", "examples": [1, 2]}]},
    moves={"r1c1": 2, "r2c1": 5},
    worse_moves={"r1c1": 9, "r2c1": 0},
    scored={"score": 11},
    checked={"max_score": 36},
    rules_pages=2,
)
