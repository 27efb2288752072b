"""When two spellings are one name, and when they are so near that someone should look."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, count, pairwise

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))
_LIKENESS = 0.75  # Lena and Leni
_LIKENESS_OF_THE_REST = 0.66  # Tim Fox and Tom Fox
_LONGEST_COMPARED = 60
_LARGEST_FAMILY = 8  # of more names with one word, only neighbors are compared


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    if name.isascii():
        return " ".join(name.replace("`", "'").lower().split())
    visible = (c for c in name.translate(_APOSTROPHES) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", "".join(visible)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def plain_words(text: str) -> list[str]:
    """In lower case, and without accents or punctuation."""
    apart = unicodedata.normalize("NFD", name_key(text))
    return re.findall(r"[^\W_]+", "".join(c for c in apart if not unicodedata.combining(c)))


def told_apart(names: Sequence[str]) -> Iterator[str]:
    """A second Anna is Anna (2), unless the list has one."""
    taken = set(map(name_key, names))
    numbers: dict[str, Iterator[int]] = {}
    for name in names:
        if (key := name_key(name)) in numbers:
            name = next(x for n in numbers[key] if name_key(x := f"{name} ({n})") not in taken)
        numbers.setdefault(key, count(2))
        yield name


def near_matches(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pairs that may be one person. Numbers tell people apart, as in Anna and Anna (2)."""
    groups: dict[tuple[str, ...], dict[tuple[str, ...], list[str]]] = {}
    for name in names:
        plain = " ".join(plain_words(name[:_LONGEST_COMPARED]))
        numbers, words = re.findall(r"\d+", plain), re.findall(r"[^\d ]+", plain)
        groups.setdefault(tuple(numbers), {}).setdefault(tuple(sorted(words)), []).append(name)
    for by_words in groups.values():
        yield from (pair for alike in by_words.values() for pair in pairwise(alike))
        yield from ((by_words[a][0], by_words[b][0]) for a, b in _near(sorted(by_words)))


def _near(names: Sequence[tuple[str, ...]]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Only names that share a word, or all their letters but one, are compared."""
    index: dict[str, list[int]] = {}
    for place, words in enumerate(names):
        letters = "".join(sorted("".join(words)))
        shorter = (letters[:n] + letters[n + 1 :] for n in range(len(letters) + 1))
        for key in {*words, *shorter}:
            index.setdefault(key, []).append(place)
    pairs: set[tuple[int, int]] = set()
    for alike in index.values():
        pairs.update(combinations(alike, 2) if len(alike) <= _LARGEST_FAMILY else pairwise(alike))
    for first, second in sorted(pairs):
        if _is_near(names[first], names[second]):
            yield names[first], names[second]


def _is_near(first: Sequence[str], second: Sequence[str]) -> bool:
    fewer, more = sorted((first, second), key=lambda words: (len(words), len("".join(words))))
    # Anna or Anna L., for Anna Lee.
    is_short_form = all(
        word in more or (len(word) == 1 and any(each[0] == word for each in more)) for word in fewer
    )
    if is_short_form or sorted("".join(first)) == sorted("".join(second)):
        return bool(fewer)
    # A last name that they share is no likeness, but makes a smaller one worth a look.
    shared = {*first} & {*second}
    one, other = ([word for word in words if word not in shared] for words in (first, second))
    least = _LIKENESS_OF_THE_REST if shared else _LIKENESS
    # A slip in a first letter can change the order of the words.
    matchers = (SequenceMatcher(None, "".join(one), "".join(x)) for x in (other, other[::-1]))
    return any(each.quick_ratio() >= least and each.ratio() >= least for each in matchers)
