from tests.support.samples import Sample

SAMPLE = Sample(
    keys={
        "dice": [{"id": "white", "count": 1}],
        "areas": [{"id": "path", "map": "###", "takes": "white", "rules": ["ascending"]}],
        "rows": [{"id": "total", "label": "Total", "formula": "sum(path)"}],
        "rules": [{"heading": "Climbing", "text": "Each number is worth as many points."}],
    },
    moves={"path_r1c1": 2, "path_r1c2": 4, "path_r1c3": 5},
    worse_moves={"path_r1c1": 1, "path_r1c2": 2, "path_r1c3": 4},
    scored={"score": 11},
    checked={},
)
