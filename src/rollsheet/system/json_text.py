"""Reading JSON from a stranger's file."""

import json
import re
from itertools import accumulate
from typing import Any

from rollsheet import limits

# The closing quote is optional so that broken text is still scanned in one pass.
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def parse_json(text: str) -> Any:
    """Raise a `ValueError` for deep nesting too, which would crash Python in a browser."""
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if max(accumulate(map(_STEPS.__getitem__, brackets), initial=0)) > limits.NESTING:
        raise ValueError("nested too deeply")
    return json.loads(text)
