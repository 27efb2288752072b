"""Makes RollsheetFields.ttf, the font of what is typed into a PDF, from Liberation Sans 2.1.5.

    python tools/make_field_font.py LiberationSans-Regular.ttf

Debian has that file in fonts-liberation2. Every PDF with a form carries all of the result, so it
has only the letters of living alphabets. Its licence doesn't let a changed font keep its name.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

NAME = "RollsheetFields"
CHARACTERS = [
    "20-7e,a0-17f",  # Latin, for most of Europe
    "18f,259,218-21b",  # Azerbaijani and Romanian
    "1a0-1a1,1af-1b0,1ea0-1ef9",  # Vietnamese and Yoruba
    "384-3ce",  # Greek
    "400-45f,490-493,496-49b,4a2-4a3,4ae-4b3,4b6-4b7,4ba-4bb",  # Cyrillic, with Central Asia's
    "4d8-4d9,4e2-4e3,4e8-4e9,4ee-4ef",
    "2bb-2bc,2013-2014,2018-201e,2020-2022,2026,2030,2039-203a,20ac,2116,2122,2212",  # signs
    "192,2c6-2c7,2d8-2dd,2015",  # the rest of Windows' code pages for those alphabets
]
COPYRIGHT, LICENCE = 0, 13
FAMILY, FULL_NAME, POSTSCRIPT_NAME = 1, 4, 6
WINDOWS_ENGLISH = (3, 1, 0x409)


def main(source: str) -> None:
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[COPYRIGHT, LICENCE])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "FFTM", "kern"]
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(",".join(CHARACTERS)))
    subsetter.subset(font)
    for kind in (FAMILY, FULL_NAME, POSTSCRIPT_NAME):
        font["name"].setName(NAME, kind, *WINDOWS_ENGLISH)
    font.save(Path(__file__).parents[1] / "fonts" / f"{NAME}.ttf")


if __name__ == "__main__":
    main(sys.argv[1])
