"""Which plural form goes with a count.

A catalog's rule is turned into a table once, so no formula of a user's reaches a PDF or a page.
"""

import gettext
import re
from typing import NamedTuple

_HEADER = re.compile(r"\s*nplurals\s*=\s*([0-9]{1,3})\s*;\s*plural\s*=([^;]*);?\s*")
_LONGEST_HEADER = 1_000
_MOST_FORMS = 6
_COUNTS_TRIED = 10_000


class PluralRule(NamedTuple):
    forms: int
    table: str  # one digit for each count from 0, in whole hundreds

    def form_for(self, count: int) -> int:
        """Look up the form. Past the table, its last hundred repeats, as in runtime/words.js."""
        count = abs(count)
        if count >= len(self.table):
            count = len(self.table) - 100 + count % 100
        return int(self.table[count])


ENGLISH_RULE = PluralRule(2, "10" + "1" * 198)  # only the count 1 takes form 0


def parse_plural_rule(header: str) -> PluralRule:
    """Read the value of Plural-Forms. A ValueError says what is wrong with it."""
    if len(header) > _LONGEST_HEADER:
        raise ValueError(f"it is over {_LONGEST_HEADER:,} characters long")
    if not (parts := _HEADER.fullmatch(header)):
        raise ValueError("it must give nplurals and then plural")
    forms = int(parts[1])
    if not 1 <= forms <= _MOST_FORMS:
        raise ValueError(f"nplurals must be from 1 to {_MOST_FORMS}")
    try:
        formula = gettext.c2py(parts[2])  # this refuses all but arithmetic on n
        chosen = [formula(count) for count in range(_COUNTS_TRIED)]
    except ZeroDivisionError:
        raise ValueError("it divides by 0") from None
    except SyntaxError:
        raise ValueError("put each ! in brackets with what it negates") from None
    for count, form in enumerate(chosen):
        if form not in range(forms):
            raise ValueError(f"for n = {count} it gives form {form}, but the last is {forms - 1}")
    table = "".join(str(form) for form in chosen)
    while table[-100:] == table[-200:-100]:
        table = table[:-100]
    return PluralRule(forms, table)
