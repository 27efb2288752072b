"""Custom games for tests."""

import rollsheet


def custom(*areas, **keys):
    return rollsheet.load({"game": "custom", "areas": list(areas), **keys})


def hillside(**keys):
    """A grid with regions and a track, which both take the sum of two dice."""
    fields = {"id": "fields", "label": "Fields", "map": "aabb\na.bc", "takes": "sum(white)"}
    path = {"id": "path", "numbers": [2, 3, 4, 5, 6, 7, 8], "entry": "tick", "takes": "sum(white)"}
    rows = [
        {"label": "Full fields", "formula": "sum(each(regions(fields), if(full(it), max(it), 0)))"},
        {
            "id": "total",
            "label": "Total",
            "formula": "row1 + lookup(count(path), {1, 2, 3, 4}, {1, 3, 6, 10})",
        },
    ]
    usual = {"title": "Hillside", "dice": [{"id": "white", "count": 2}], "rows": rows}
    return custom(
        fields | {"rules": ["touching", "different-in-region"]},
        path | {"rules": ["in-order"]},
        **usual | keys,
    )
