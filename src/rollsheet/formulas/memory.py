"""What is worth keeping when the same formulas are worked out for many positions."""

from rollsheet.formulas.arithmetic import Number
from rollsheet.formulas.tree import ACROSS_PLAYERS, Tree, places_in, supplied_in, uses

Results = dict[tuple[int | None, ...], Number]  # by the entries of `it`

_MOST_RESULTS = 20_000  # of one formula


class Memory:
    """Keeps the results inside `each`. A move changes only a few of an area's rows or groups."""

    def __init__(self) -> None:
        self.steps = 0  # all that were taken with it, as a measure of work
        # Trees are slow to hash, so they go by their ids. Keeping one keeps its id its own.
        self._known: dict[int, tuple[Tree, Results | None]] = {}

    def results_of(self, inside: Tree) -> Results | None:
        """Give None if the formula depends on more than `it`."""
        if id(inside) not in self._known:
            sees_more = (
                supplied_in(inside)
                or list(places_in(inside))
                or uses(inside, "players", *ACROSS_PLAYERS)
            )
            self._known[id(inside)] = inside, None if sees_more else {}
        results = self._known[id(inside)][1]
        if results and len(results) > _MOST_RESULTS:
            results.clear()
        return results
