"""The table that tells a reader which character each two-byte code of a font stands for."""

from collections.abc import Mapping

_MOST_IN_A_BLOCK = 100
_CMAP = """\
/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""


def to_unicode(characters: Mapping[int, str]) -> bytes:
    pairs = [
        f"<{code:04X}> <{character.encode('utf-16-be').hex().upper()}>\n"
        for code, character in characters.items()
    ]
    blocks = (pairs[at : at + _MOST_IN_A_BLOCK] for at in range(0, len(pairs), _MOST_IN_A_BLOCK))
    listed = "".join(f"{len(each)} beginbfchar\n{''.join(each)}endbfchar\n" for each in blocks)
    return _CMAP.format(listed).encode("ascii")
