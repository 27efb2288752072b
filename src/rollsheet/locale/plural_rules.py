"""A catalog's plural rule: parsed into a tree, and never run as code.

runtime/words.js works out the same trees in a PDF.
"""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

# "n", a number, or an operator and its operands.
Tree = str | int | tuple["Tree", ...]

_LONGEST_RULE = 400  # Arabic's, the longest in use, has about 90 characters
_MOST_NESTED = 20
_MOST_FORMS = 6
_COUNTS_TRIED = range(1001)
_HEADER = re.compile(r"\s*nplurals\s*=\s*([0-9]{1,3})\s*;\s*plural\s*=([^;]*);?\s*")
_TOKEN = re.compile(r"[0-9]{1,9}|[=!<>]=|&&|\|\||[A-Za-z_]\w*|\S")
# From the loosest to the tightest. No language's rule needs any other arithmetic.
_LEVELS = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="), ("%",))
_OPERATIONS: dict[Tree, Callable[..., int]] = {
    "?": lambda condition, yes, no: yes if condition else no,
    "!": operator.not_,
    "||": lambda a, b: bool(a or b),
    "&&": lambda a, b: bool(a and b),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "%": operator.mod,
}


class PluralRule(NamedTuple):
    forms: int
    tree: Tree

    def form_for(self, count: int) -> int:
        return min(_value(self.tree, abs(count)), self.forms - 1)


ENGLISH_RULE = PluralRule(2, ("!=", "n", 1))


def parse_plural_rule(header: str) -> PluralRule:
    """From the value of Plural-Forms. A ValueError says what is wrong with it."""
    if len(header) > _LONGEST_RULE:
        raise ValueError(f"it is over {_LONGEST_RULE} characters long")
    if not (parts := _HEADER.fullmatch(header)):
        raise ValueError("it must give nplurals and then plural")
    if not 1 <= (forms := int(parts[1])) <= _MOST_FORMS:
        raise ValueError(f"nplurals must be from 1 to {_MOST_FORMS}")
    tree = _Parser(parts[2]).whole()
    for count in _COUNTS_TRIED:
        if (form := _value(tree, count)) >= forms:
            raise ValueError(f"for n = {count} it gives form {form}, but the last is {forms - 1}")
    return PluralRule(forms, tree)


def _value(tree: Tree, count: int) -> int:
    if isinstance(tree, tuple):
        return int(_OPERATIONS[tree[0]](*(_value(each, count) for each in tree[1:])))
    return tree if isinstance(tree, int) else count


class _Parser:
    def __init__(self, rule: str) -> None:
        self._tokens = ["", *reversed(_TOKEN.findall(rule))]  # the next is last; "" is the end

    def whole(self) -> Tree:
        tree = self._choice(0)
        self._expect("")
        return tree

    def _choice(self, depth: int) -> Tree:
        tree = self._operation(0, depth)
        if self._tokens[-1] != "?":
            return tree
        self._tokens.pop()
        yes = self._choice(depth + 1)
        self._expect(":")
        return "?", tree, yes, self._choice(depth + 1)

    def _operation(self, level: int, depth: int) -> Tree:
        if level == len(_LEVELS):
            return self._operand(depth)
        tree = self._operation(level + 1, depth)
        while self._tokens[-1] in _LEVELS[level]:
            sign, right = self._tokens.pop(), self._operation(level + 1, depth)
            if sign == "%" and not (isinstance(right, int) and right):
                raise ValueError("% must be followed by a number above 0")
            tree = sign, tree, right
        return tree

    def _operand(self, depth: int) -> Tree:
        if depth > _MOST_NESTED:
            raise ValueError("it is nested too deeply")
        token = self._tokens.pop()
        if token == "(":
            tree = self._choice(depth + 1)
            self._expect(")")
            return tree
        if token == "!":
            return "!", self._operand(depth + 1)
        if token.isascii() and token.isdigit():
            return int(token)
        if token != "n":
            raise _unexpected(token)
        return token

    def _expect(self, wanted: str) -> None:
        if (token := self._tokens.pop()) != wanted:
            raise _unexpected(token)


def _unexpected(token: str) -> ValueError:
    return ValueError(f"{token[:20]!r} can't stand where it does" if token else "it ends too soon")
