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
_LARGEST_FAMILY = 8  # if more names share a word, only neighbors are compared

Words = tuple[str, ...]  # those of one name, sorted


def name_key(name: str) -> str:
    """Names have the same key if they differ only in letter case, spacing or Unicode form."""
    if name.isascii():
        return " ".join(name.replace("`", "'").lower().split())
    visible = (c for c in name.translate(_APOSTROPHES) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", "".join(visible)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def plain_words(text: str) -> list[str]:
    """Split a text into words in lower case, without accents or punctuation."""
    apart = unicodedata.normalize("NFD", name_key(text))
    return re.findall(r"[^\W_]+", "".join(c for c in apart if not unicodedata.combining(c)))


def told_apart(names: Sequence[str]) -> list[str]:
    """Number the namesakes: a second Anna is Anna (2), unless the list has an Anna (2)."""
    taken = {name_key(name) for name in names}
    unused_numbers: dict[str, Iterator[int]] = {}
    distinct = []
    for name in names:
        key = name_key(name)
        if key in unused_numbers:
            candidates = (f"{name} ({number})" for number in unused_numbers[key])
            distinct.append(next(each for each in candidates if name_key(each) not in taken))
        else:
            unused_numbers[key] = count(2)
            distinct.append(name)
    return distinct


def near_matches(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Find pairs that may be one person. Numbers tell people apart, as in Anna and Anna (2)."""
    groups: dict[tuple[str, ...], dict[Words, list[str]]] = {}  # by numbers, and then by words
    for name in names:
        plain = " ".join(plain_words(name[:_LONGEST_COMPARED]))
        numbers, words = re.findall(r"\d+", plain), re.findall(r"[^\d ]+", plain)
        groups.setdefault(tuple(numbers), {}).setdefault(tuple(sorted(words)), []).append(name)
    for by_words in groups.values():
        for alike in by_words.values():
            yield from pairwise(alike)
        for first, second in _near_pairs(sorted(by_words)):
            yield by_words[first][0], by_words[second][0]


def _near_pairs(names: Sequence[Words]) -> Iterator[tuple[Words, Words]]:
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
    # Anna and Anna L. are short forms of Anna Lee.
    initials = [word[0] for word in more]
    is_short_form = all(word in more or word in initials for word in fewer)
    if is_short_form or sorted("".join(first)) == sorted("".join(second)):
        return bool(fewer)
    # A last name that they share is no likeness, but makes a smaller one worth a look.
    shared = set(first) & set(second)
    one = "".join(word for word in first if word not in shared)
    other = [word for word in second if word not in shared]
    least = _LIKENESS_OF_THE_REST if shared else _LIKENESS
    # A slip in a first letter can change the order of the words.
    matchers = (SequenceMatcher(None, one, "".join(words)) for words in (other, other[::-1]))
    return any(each.quick_ratio() >= least and each.ratio() >= least for each in matchers)
