"""The versions of the layout format.

A later format only adds keys, games and room, so a file means the same whichever format it names,
or if it names none. Rollsheet reads them all, and writes the newest.
"""

FIRST = 1
NEWEST = 3


def is_known(version: object) -> bool:
    return type(version) is int and FIRST <= version <= NEWEST


def is_newer(version: object) -> bool:
    return type(version) is int and version > NEWEST
