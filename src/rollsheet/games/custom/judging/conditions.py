"""An area's `allow` taken apart, so that each part sees few entries. order.js agrees."""

from collections.abc import Iterator

from rollsheet.formulas.evaluate import Supply, evaluate
from rollsheet.formulas.tree import IT, Call, Chain, Supplied, Tree, parts_of
from rollsheet.games.custom.names import OF_THE_ENTRY


def holds(test: Tree, supply: Supply) -> bool:
    return bool(evaluate(test, [], [], supply=supply).number)


def conditions_of(allow: Tree, supply: Supply | None = None) -> Iterator[Tree]:
    """Yield tests that must all hold. With an entry's `supply`, leave out those that it settles."""
    if isinstance(allow, Call) and allow.name == "and":
        for operand in allow.operands:
            yield from conditions_of(operand, supply)
    elif not (supply and isinstance(allow, Call) and _is_settled(allow, supply)):
        yield Call("and", (allow,))  # it may be a list


def names_read(tree: Tree, supply: Supply) -> set[str]:
    """Give the names of the spaces that it reads for this entry. An `if` may pass some by."""
    match tree:
        case Supplied(name):
            return {name} - {*OF_THE_ENTRY, IT}
        case Call("if", (test, if_so, if_not)) if _is_about_the_entry(test):
            return names_read(if_so if holds(test, supply) else if_not, supply)
        case Call(_, operands) | Chain(_, operands):
            return {name for operand in operands for name in names_read(operand, supply)}
    return set()


def _is_settled(call: Call, supply: Supply) -> bool:
    own = tuple(filter(_is_about_the_entry, call.operands))
    return call.name == "or" and bool(own) and holds(Call("or", own), supply)


def _is_about_the_entry(tree: Tree) -> bool:
    return all(each.name in OF_THE_ENTRY for each in parts_of(tree) if isinstance(each, Supplied))
