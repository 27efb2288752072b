import json
import tomllib

import jsonschema
import pytest

from tests.support.programs import ROOT
from tools.schema import layout_schema

SHIPPED = json.loads((ROOT / "layouts" / "layout.schema.json").read_text())


def test_the_shipped_schema_is_the_models():
    assert layout_schema() == SHIPPED, "run `make schema`"


@pytest.mark.parametrize("path", sorted(ROOT.glob("[le]*/*.toml")), ids=lambda path: path.stem)
def test_it_takes_our_layouts_but_no_unknown_key(path):
    data = tomllib.loads(path.read_text("utf-8"))
    validator = jsonschema.Draft202012Validator(SHIPPED)
    assert validator.is_valid(data)
    assert not validator.is_valid(data | {"titel": "x"})
